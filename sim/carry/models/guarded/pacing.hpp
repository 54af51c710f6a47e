#pragma once

#include <vector>

#include "carry/models/guarded/steering.hpp"
#include "scene/world.hpp"

namespace carrysim {

/// Reviews what the physics step did with each body that a `guarded` carrier took, and steers a path that
/// went deep into something. A body is escorted until it is at rest again, so through a throw or a fall, and
/// so is any loose body that it stirs up.
class Escort {
 public:
  explicit Escort(World& world);

  void add(EntityId body);

  void before_step();
  void after_step();
  void end_tick();  ///< Once the players have come to rest.

 private:
  struct Ward {
    EntityId id;
    Tick last_steered = -2;
  };

  void update_wards();
  Path path_as_met(EntityId other, const Path& ward) const;
  bool review(Ward& ward);
  void stop_at(EntityId body, const Touch& touch);

  World& world_;
  std::vector<Ward> wards_;
  std::vector<Path> paths_;   ///< Of every entity through this tick, while there are wards.
  std::vector<Aabb> bounds_;  ///< At the start of those paths.
  double most_travel_ = 0;    ///< Of any of them.
  std::vector<Vec3> feet_;    ///< Of each player, before it walked in this tick.
  std::vector<EntityId> near_;
  Steering steering_;
};

}  // namespace carrysim
