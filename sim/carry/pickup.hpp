#pragma once

#include "carry/model.hpp"

// Whether a player may pick a body up, and which.
namespace carrysim::carry {

struct Pickup {
  EntityId body = no_entity;
  Reason refused = Reason::none;
};

/// Whether `player` can take hold of `body` from where both are.
Pickup judge_pickup(const World& world, EntityId player, EntityId body);

/// The body that can be picked up straight ahead, else the nearest that can.
Pickup find_pickup(const World& world, EntityId player, const Hand& hand);

}  // namespace carrysim::carry
