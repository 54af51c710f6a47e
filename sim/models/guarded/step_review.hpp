#pragma once

#include <vector>

#include "models/guarded/steering.hpp"
#include "models/kit/surroundings.hpp"

namespace carrysim::models::guarded {

/// Reviews what the physics step did with each body that a `guarded` carrier took, and steers a path that
/// went deep into something. A body is watched until it is at rest again, so through a throw or a fall, and
/// so is any loose body that it stirs up.
class StepReview {
 public:
  explicit StepReview(const Surroundings& world);

  const BodyShape& shape(EntityId id) const { return shapes_[id]; }

  void add(EntityId body);

  void before_step();
  void after_step();
  void end_tick();  ///< Once the players have come to rest.

 private:
  struct Watched {
    EntityId id;
    Tick last_steered = -2;
  };

  void update_watched();
  Path path_as_met(EntityId other, const Path& body) const;
  bool review(Watched& watched);
  void stop_at(EntityId body, const Touch& touch);

  Surroundings world_;
  std::vector<BodyShape> shapes_;  ///< Of every entity, for paths to point to.
  std::vector<Watched> watched_;
  std::vector<Path> paths_;   ///< Of every entity through this tick, while a body is watched.
  std::vector<Aabb> bounds_;  ///< At the start of those paths.
  double most_travel_ = 0;    ///< Of any of them.
  std::vector<Vec3> feet_;    ///< Of each player, before it walked in this tick.
  Steering steering_;
};

}  // namespace carrysim::models::guarded
