#pragma once

#include <array>
#include <vector>

#include "route/obstacles.hpp"

// One square of a navigation mesh, made by Recast.
namespace carrysim::route {

/// The flags of a polygon.
inline constexpr unsigned short open_ground = 1;
inline constexpr unsigned short cluttered_ground = 2;

using Floats = std::array<float, 3>;
using TileIndex = std::array<int, 2>;  ///< Along X and Z.

/// How space is cut into voxels and tiles for one player. Recast works in floats, so it sees every point from
/// `origin`, which is near the player.
struct Grid {
  Grid(const Player& walker, bool crouched, Vec3 feet);

  Floats to_local(Vec3 point) const;
  Vec3 to_world(const float* local) const;
  TileIndex tile_at(Vec3 point) const;

  /// What bears on a tile: itself and a rim.
  Aabb surroundings(TileIndex tile) const;

  const Player& player;
  double height;       ///< Of its capsule as it is now, in meters.
  double cell_width;   ///< m.
  double cell_height;  ///< m.
  double tile_width;   ///< m.
  int radius;          ///< In cells, as are the next two.
  int headroom;
  int climb;
  Vec3 origin;
};

/// Detour's data for a tile. Empty if there is no ground in it.
std::vector<unsigned char> build_tile(const Grid& grid, TileIndex tile, const Obstacles& obstacles);

}  // namespace carrysim::route
