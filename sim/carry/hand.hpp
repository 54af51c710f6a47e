#pragma once

#include "core/ids.hpp"
#include "core/math.hpp"

namespace carrysim::carry {

/// Where a player holds from. The player keeps this up to date.
struct Hand {
  Vec3 eye;
  Quat facing;  ///< The yaw alone.
  Vec3 view;    ///< A unit vector.
  Vec3 hold_point;
  bool grounded = true;
  EntityId surface = no_entity;  ///< What the player stands on, or last stood on.
};

}  // namespace carrysim::carry
