#pragma once

#include "scenario/player.hpp"
#include "scene/snapshot.hpp"

// The leash changes where a player means to go, never a force. `from_body` runs from the held body to the
// player; only its horizontal part counts.
namespace carrysim::player {

Vec3 leashed_velocity(const LeashSettings& settings, Vec3 from_body, Vec3 velocity);
LeashZone leash_zone(const LeashSettings& settings, Vec3 from_body);
bool leash_breaks(const LeashSettings& settings, Vec3 from_body);

}  // namespace carrysim::player
