#pragma once

#include "carry/model.hpp"

// Whether a player may pick a body up, and which.
namespace carrysim {

/// Why `player` cannot take hold of `body` wherever it is, or Reason::none.
Reason refusal(const World& world, EntityId player, EntityId body);

bool is_in_range(const World& world, EntityId player, EntityId body);

/// The body that can be picked up straight ahead, else the nearest in range, else no_entity.
EntityId find_pickup(const World& world, EntityId player, const Hand& hand);

}  // namespace carrysim
