#pragma once

#include <vector>

#include "scene/world.hpp"

namespace carrysim::props {

/// The remedies for a falling box that overlaps what it lands on: `ray_support`, `grid_snap` and
/// `kinematic_at_rest`.
class Landing {
 public:
  explicit Landing(const Scene& scene);

  /// Before the physics step: stops a fall at the surface that it would pass in this tick.
  void catch_falls(World& world);

  /// After it: snaps and fixes the bodies that have landed.
  void settle(World& world);

 private:
  struct Lander {
    EntityId id;
    bool airborne = true;
  };

  void catch_fall(World& world, EntityId id) const;
  bool touches_ground(const World& world, EntityId id);

  Vec3 down_;
  std::vector<EntityId> ray_casters_;
  std::vector<Lander> landers_;  ///< Those that are snapped or fixed.
  std::vector<EntityId> near_;
};

/// `pose` with its X and Z on multiples of `size`, and its axes along the world's.
Pose snapped_to_grid(const Pose& pose, double size);

}  // namespace carrysim::props
