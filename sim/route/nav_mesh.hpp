#pragma once

#include <exception>
#include <map>
#include <memory>
#include <vector>

#include "route/tile.hpp"

class dtNavMesh;
class dtNavMeshQuery;

namespace carrysim::route {

using Polygon = unsigned int;

/// With caps::route_tiles, all that Detour can number.
inline constexpr int most_tile_polygons = 4096;

/// A route needs more tiles than its limit, or a tile is too intricate.
class OverLimit : public std::exception {};

/// A place to stand. Its height is that of the voxels, and so only near the floor's.
struct Spot {
  Polygon polygon = 0;
  Vec3 point;
};

/// The edge across which a polygon is entered.
struct Portal {
  Polygon into = 0;
  Vec3 left;
  Vec3 right;
};

/// Where one player can stand in the world as it is now. Tiles are built when a query first touches them, so
/// the size of the level costs nothing. Any query may throw OverLimit.
class NavMesh {
 public:
  /// The world must not change while the mesh is in use.
  NavMesh(const World& world, EntityId player, Vec3 feet);

  /// Of each polygon that meets `region`, the point nearest to its middle.
  std::vector<Spot> spots_in(const Aabb& region);

  std::vector<Portal> portals_of(Polygon polygon);
  bool is_cluttered(Polygon polygon) const;

  /// The shortest line through a chain of polygons, with a spot wherever it enters one.
  std::vector<Spot> pull_string(const std::vector<Polygon>& chain, Vec3 from, Vec3 to) const;

  // These see from above, and keep to polygons with one of the flags in `ground`.

  /// Where a short move ends, sliding along edges.
  Spot slide(const Spot& from, Vec3 to, unsigned short ground) const;

  /// The share of `motion` that is free.
  double free_share(const Spot& from, Vec3 motion, unsigned short ground);

  /// Whether a straight line leads from one to the other, and not to a floor above or below it.
  bool sees(const Spot& from, const Spot& to, unsigned short ground) const;

 private:
  void cover(const Aabb& region);
  Vec3 off_edge(const Spot& spot) const;

  const World& world_;
  EntityId player_;
  Grid grid_;
  std::map<TileIndex, std::vector<unsigned char>> tiles_;  ///< `mesh_` points into these.
  std::unique_ptr<dtNavMesh, void (*)(dtNavMesh*)> mesh_;
  std::unique_ptr<dtNavMeshQuery, void (*)(dtNavMeshQuery*)> query_;
};

}  // namespace carrysim::route
