#pragma once

#include "scene/world.hpp"

// Whether a wall stands between a player and a body. A wall is a static or kinematic body that the player
// collides with, or a door: a body on a joint that cannot be carried.
namespace carrysim::inline scene {

/// Whether a straight line from the hip meets the nearest point of `body` before any wall.
bool is_open_to_push(const World& world, EntityId player, EntityId body);

/// Whether any part of `body` can be reached from the eye or the hip, or from above over something low.
bool is_open_to_grab(const World& world, EntityId player, EntityId body);

/// Whether the part of `body` that is nearest to the eye could be reached if the player stood at `feet`.
/// Where it could, a grab is open.
bool is_in_plain_reach(const World& world, EntityId player, Vec3 feet, EntityId body);

}  // namespace carrysim::inline scene
