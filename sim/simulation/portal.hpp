#pragma once

#include <span>

#include "player/avatar.hpp"

namespace carrysim::simulation {

/// Teleports `player` as `entry` says, along with its load, all that is jointed to that, and whoever else
/// holds any of it. All keep their place, rotation and speed relative to the player.
void pass_portal(World& world, carry::Carriers& carriers, std::span<player::Avatar> avatars, EntityId player,
                 const Incident& entry);

}  // namespace carrysim::simulation
