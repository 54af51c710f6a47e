#pragma once

#include <map>
#include <vector>

#include "models/blend.hpp"
#include "models/guarded/pressure.hpp"
#include "models/guarded/steering.hpp"
#include "models/guarded/step_review.hpp"
#include "models/kit/model.hpp"

namespace carrysim::models::guarded {

/// What one carrier wants of a body in one tick.
struct Wish : Pull {
  bool holds_rotation = false;   ///< Whether to resist being turned by what the body meets.
  bool is_still = false;         ///< Whether the hand wants the same as in the last tick.
  EntityId surface = no_entity;  ///< What the carrier stands on.
};

/// What came of the wishes.
struct Grant {
  Vec3 velocity;
  bool blocked = false;
};

/// Turns the wishes of a body's carriers into a velocity that takes the body into nothing.
class Planner {
 public:
  /// The props that are pushed are handed to `review`.
  Planner(const Surroundings& world, StepReview& review) : world_(world), review_(review) {}

  /// Before the physics step: sets the body's velocity, and pushes the loose props that are in its way.
  Grant carry(EntityId body, const std::vector<Wish>& wishes);

 private:
  void find_obstacles(EntityId body, const Motion& deck);
  void push_props(EntityId body, const Wish& wish, const Motion& deck);

  Surroundings world_;
  StepReview& review_;
  Steering steering_;
  std::map<EntityId, Pressure> pressures_;
};

}  // namespace carrysim::models::guarded
