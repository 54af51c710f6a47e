#pragma once

#include <array>
#include <vector>

#include "scene/world.hpp"

namespace carrysim::route {

using Triangle = std::array<Vec3, 3>;

/// What a player meets in some region.
struct Obstacles {
  std::vector<Triangle> floors;
  std::vector<Triangle> walls;  ///< And ceilings, and slopes that are too steep.
  std::vector<Aabb> clutter;    ///< What gives way or moves on: light bodies, swinging doors, other players.
  bool is_plain = true;         ///< There is nothing but level boxes, each of which spans the region.
};

/// Whether `player` collides with `other`, and cannot shove it aside.
bool is_barrier(const World& world, EntityId player, EntityId other);

Obstacles find_obstacles(const World& world, EntityId player, const Aabb& region);

}  // namespace carrysim::route
