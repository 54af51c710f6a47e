#pragma once

#include <optional>
#include <vector>

#include "scene/world.hpp"

namespace carrysim::player {

/// A player's capsule, moved by sweep-and-slide. It only reads the world.
class Mover {
 public:
  Mover(const World& world, EntityId id);

  Vec3 feet() const { return feet_; }
  const std::optional<EntityHit>& ground() const { return ground_; }

  /// What stopped or turned the last walk.
  const std::vector<EntityHit>& bumps() const { return bumps_; }

  /// Its velocity through the air, apart from walking. Zero on the ground.
  Vec3 flight() const { return flight_; }

  /// Puts the capsule at `feet`, clear of solids. With no `flight`, it stands on the ground if that is near.
  void warp(Vec3 feet, Vec3 flight);

  /// Whether the capsule could grow by `rise` meters.
  bool has_headroom(double rise);

  /// False if there is no ground to jump from.
  bool jump(double speed);

  /// One tick at a horizontal `velocity` over the ground, climbing, snapping down or falling as needed.
  void walk(Vec3 velocity);

  /// After the physics step: goes along with the ground, or in the air with the deck that it left.
  void ride(Vec3 ground_motion);

  /// Gets out of whatever has moved into the capsule.
  void give_way();

 private:
  struct Slide {
    Vec3 end;
    std::vector<EntityHit> bumps;
  };

  Aabb bounds_at(Vec3 feet) const;
  void gather(double reach);
  std::optional<EntityHit> sweep(Vec3 from, Vec3 motion, EntityId skipped = no_entity) const;
  void stride(Vec3 motion);
  Slide slide(Vec3 from, Vec3 motion) const;
  std::optional<Slide> step_up(Vec3 from, Vec3 motion, Vec3 to_beat);
  bool snap_down();
  void fall();
  void leave_ground();
  void stand_on(const EntityHit& hit, double foothold);
  bool can_stand(const EntityHit& hit, double foothold) const;
  bool has_ledge(const EntityHit& hit, double ceiling) const;
  void displace(Vec3 by);
  void get_out_of(EntityId other);

  const World& world_;
  EntityId id_;
  const Player& settings_;
  Vec3 feet_;
  Vec3 flight_;  ///< In the air: the vertical velocity, and the horizontal one inherited from a deck.
  std::optional<EntityHit> ground_;
  double foothold_ = 0;  ///< The height that steps are measured from. On an edge, the feet hang below it.
  std::vector<EntityId> near_;  ///< What sweeps can meet.
  std::vector<EntityHit> bumps_;
};

}  // namespace carrysim::player
