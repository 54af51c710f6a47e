#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "dynamics/definitions.hpp"
#include "geometry/solid.hpp"
#include "scenario/scenario.hpp"
#include "scene/snapshot.hpp"

namespace carrysim::inline scene {

/// What never changes about a body or a player.
struct Entity {
  const Body* body = nullptr;      ///< Null for a player.
  const Player* player = nullptr;  ///< Null for a body.
  geometry::MassProperties mass;
  geometry::Solid solid;  ///< Around the center of mass. A player's is that of standing.
  std::optional<geometry::Solid> crouched_solid;
  std::uint64_t layers = 0;
  std::uint64_t collides_with = 0;
  std::uint64_t ignores_when_carried = 0;

  const std::string& name() const { return body != nullptr ? body->name : player->name; }
  const Location& where() const { return body != nullptr ? body->where : player->where; }
  const Limits& limits() const { return body != nullptr ? body->limits : player->limits; }
  double gravity_scale() const { return body != nullptr ? body->gravity_scale : 1; }
  bool is(BodyType type) const { return body != nullptr && body->type == type; }

  const geometry::Solid& solid_in(const State& state) const {
    return state.crouched && crouched_solid ? *crouched_solid : solid;
  }

  // A state holds the pose of the center of mass. Users state and read that of the origin.
  Pose centered(const Pose& origin) const { return {origin * mass.center, origin.rotation}; }
  Pose origin_of(const Pose& pose) const { return {pose * -mass.center, pose.rotation}; }
  State as_reported(State state) const {
    state.pose = origin_of(state.pose);
    return state;
  }
  Pose start() const { return body != nullptr ? centered(body->start()) : Pose{player->position}; }

  /// The point that a carrier holds, from the center of mass.
  Vec3 grip_of(const CarrySettings& carry) const { return carry.grip ? *carry.grip - mass.center : Vec3{}; }

  /// Dynamic bodies and players: what can go wrong, and so what is checked.
  bool is_checked() const { return player != nullptr || is(BodyType::dynamic); }
};

/// A scenario's entities with their geometry, shared by the simulation and the checks.
class Scene {
 public:
  /// `scenario` must outlive the scene.
  explicit Scene(const Scenario& scenario);
  explicit Scene(Scenario&&) = delete;

  const Scenario& scenario() const { return scenario_; }
  const WorldSettings& world() const { return scenario_.world; }

  EntityId size() const { return static_cast<EntityId>(entities_.size()); }
  EntityId first_player() const { return static_cast<EntityId>(scenario_.bodies.size()); }
  const Entity& operator[](EntityId id) const { return entities_[id]; }

  Vec3 gravity_on(EntityId id) const { return world().gravity * entities_[id].gravity_scale(); }

  /// For reports: the bodies in name order, and then the players.
  const std::vector<EntityId>& by_name() const { return by_name_; }

  /// no_entity if there is none.
  EntityId find(std::string_view name) const;

  dynamics::Collision collision_of(const Snapshot& snapshot, EntityId id) const;  ///< Points into `snapshot`.
  bool may_collide(const Snapshot& snapshot, EntityId a, EntityId b) const;

  /// Held with `disable_collision_when_carried`.
  bool is_intangible(const Snapshot& snapshot, EntityId id) const;

 private:
  const Scenario& scenario_;
  std::vector<Entity> entities_;
  std::vector<EntityId> by_name_;
};

/// A player's capsule, standing on the origin. Nothing for a bodiless player.
Shape shape_of(const Player& player, bool crouched = false);

}  // namespace carrysim::inline scene
