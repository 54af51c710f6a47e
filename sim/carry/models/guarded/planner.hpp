#pragma once

#include <map>
#include <vector>

#include "carry/model.hpp"
#include "carry/models/guarded/pressure.hpp"
#include "carry/models/guarded/steering.hpp"
#include "carry/models/guarded/step_review.hpp"

namespace carrysim::carry::guarded {

/// The motion of `surface` if it is a deck, and otherwise none.
Motion deck_motion(const World& world, EntityId surface);

/// What one carrier wants of a body in one tick.
struct Wish {
  Vec3 linear;  ///< The velocity of the grip.
  Vec3 angular;
  Vec3 grip;            ///< In the world.
  double strength;      ///< N.
  bool holds_rotation;  ///< Whether to resist being turned by what the body meets.
  bool is_still;        ///< Whether the hand wants the same as in the last tick.
  EntityId surface;     ///< What the carrier stands on.
};

/// Turns the wishes of a body's carriers into a velocity that takes the body into nothing.
class Planner {
 public:
  /// The props that are pushed are handed to `review`.
  Planner(World& world, StepReview& review) : world_(world), review_(review) {}

  /// Before the physics step: sets the body's velocity, and pushes the loose props that are in its way.
  command::Velocity carry(EntityId body, const std::vector<Wish>& wishes);

 private:
  void find_obstacles(EntityId body, const Motion& deck);
  void push_props(EntityId body, const Wish& wish, const Motion& deck);

  World& world_;
  StepReview& review_;
  std::vector<EntityId> near_;
  Steering steering_;
  std::map<EntityId, Pressure> pressures_;
};

}  // namespace carrysim::carry::guarded
