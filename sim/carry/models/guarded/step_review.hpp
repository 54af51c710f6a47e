#pragma once

#include <map>
#include <vector>

#include "carry/models/guarded/pacing.hpp"
#include "carry/model.hpp"
#include "carry/models/guarded/pressure.hpp"
#include "carry/models/guarded/steering.hpp"

namespace carrysim {

/// The motion of `surface` if it is a deck, and otherwise none.
Motion deck_motion(const World& world, EntityId surface);

/// Turns the wishes of `guarded` carriers into a velocity that takes the body into nothing.
class Guard {
 public:
  /// The props that are pushed are handed to `escort`.
  Guard(World& world, Escort& escort) : world_(world), escort_(escort) {}

  /// Before the physics step: sets the body's velocity, and pushes the loose props that are in its way.
  /// `surface` is what the first carrier stands on.
  command::Velocity carry(EntityId body, const std::vector<command::Follow>& wishes, EntityId surface);

 private:
  void find_obstacles(EntityId body, const Motion& deck);
  void push_props(EntityId body, const command::Follow& wish, const Motion& deck);

  World& world_;
  Escort& escort_;
  std::vector<EntityId> near_;
  Steering steering_;
  std::map<EntityId, Pressure> pressures_;
};

}  // namespace carrysim
