#include "route/tile.hpp"

#include <recastnavigation/DetourNavMesh.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>

#include <memory>

#include "route/nav_mesh.hpp"

// Recast's only call that depends on the CPU is the cosine with which it sorts triangles by slope, so they
// come sorted. It uses qsort, whose ties depend on the C library, for regions with holes and for Detour's
// tree of bounds. Monotone regions have no holes, and the tree is not built.
namespace carrysim::route {
namespace {

constexpr double cells_per_radius = 8;
constexpr double least_cell_width = 0.02;    // m.
constexpr double least_cell_height = 0.018;  // m. The 8,191 levels of a tile then cover caps::route_rise.
constexpr double most_cells_per_height = 100;
constexpr int tile_cells = 128;
constexpr int plain_tile_cells = 8;
constexpr int rim_cells = 3;     // Beyond the radius.
constexpr float edge_error = 1;  // Cells.
constexpr unsigned char cluttered_area = 1;
constexpr int levels_below = RC_SPAN_MAX_HEIGHT / 2;

int cells_in(double meters, double cell) { return static_cast<int>(std::ceil(meters / cell - 1e-6)); }

/// A step is a whole number of cells, so that the tallest one is climbed.
double cell_height_for(const Player& player) {
  const double least = std::max(least_cell_height, player.height / most_cells_per_height);
  return player.step_height < least ? least : player.step_height / std::floor(player.step_height / least);
}

void require_built(bool succeeded) {
  if (!succeeded) throw OverLimit();
}

class TileBuilder {
 public:
  TileBuilder(const Grid& grid, TileIndex tile, bool is_plain)
      : grid_(grid),
        tile_(tile),
        cells_(is_plain ? plain_tile_cells : tile_cells),
        radius_(is_plain ? 0 : grid.radius),
        rim_(radius_ + rim_cells) {}

  std::vector<unsigned char> build(const Obstacles& obstacles) {
    find_ground(obstacles);
    for (const Aabb& clutter : obstacles.clutter) mark(clutter);

    const std::unique_ptr<rcContourSet, void (*)(rcContourSet*)> contours(rcAllocContourSet(),
                                                                          rcFreeContourSet);
    require_built(rcBuildRegionsMonotone(&context_, ground_, rim_, 0, 0) &&
                  rcBuildContours(&context_, ground_, edge_error, 0, *contours));
    if (contours->nconts == 0) return {};
    require_built(rcBuildPolyMesh(&context_, *contours, DT_VERTS_PER_POLYGON, polygons_));
    return polygons_.npolys == 0 ? std::vector<unsigned char>() : pack();
  }

 private:
  void find_ground(const Obstacles& obstacles) {
    const double cell = grid_.tile_width / cells_;
    const auto edge = [&](int tile, int cells) {
      return static_cast<float>(tile * grid_.tile_width + cells * cell);
    };
    const auto bottom = static_cast<float>(-levels_below * grid_.cell_height);
    const Floats low{edge(tile_[0], -rim_), bottom, edge(tile_[1], -rim_)};
    const Floats high{edge(tile_[0] + 1, rim_), -bottom, edge(tile_[1] + 1, rim_)};
    const int side = cells_ + 2 * rim_;
    rcHeightfield solid;
    require_built(rcCreateHeightfield(&context_, solid, side, side, low.data(), high.data(),
                                      static_cast<float>(cell), static_cast<float>(grid_.cell_height)));
    // In the other order, a floor would make whatever stands on it walkable.
    rasterize(obstacles.floors, RC_WALKABLE_AREA, solid);
    rasterize(obstacles.walls, RC_NULL_AREA, solid);
    rcFilterLowHangingWalkableObstacles(&context_, grid_.climb, solid);
    rcFilterWalkableLowHeightSpans(&context_, grid_.headroom, solid);
    require_built(rcBuildCompactHeightfield(&context_, grid_.headroom, grid_.climb, solid, ground_));
    if (radius_ > 0) require_built(rcErodeWalkableArea(&context_, radius_, ground_));
  }

  void rasterize(const std::vector<Triangle>& triangles, unsigned char area, rcHeightfield& solid) {
    for (const auto& [a, b, c] : triangles) {
      require_built(rcRasterizeTriangle(&context_, grid_.to_local(a).data(), grid_.to_local(b).data(),
                                        grid_.to_local(c).data(), area, solid, grid_.climb));
    }
  }

  /// Wherever the capsule would touch it.
  void mark(const Aabb& clutter) {
    const double radius = grid_.player.radius;
    const Floats low = grid_.to_local(clutter.low - Vec3{radius, grid_.height, radius});
    const Floats high = grid_.to_local(clutter.high + Vec3{radius, 0, radius});
    rcMarkBoxArea(&context_, low.data(), high.data(), cluttered_area, ground_);
  }

  std::vector<unsigned char> pack() {
    const std::unique_ptr<rcPolyMeshDetail, void (*)(rcPolyMeshDetail*)> heights(rcAllocPolyMeshDetail(),
                                                                                 rcFreePolyMeshDetail);
    require_built(
        rcBuildPolyMeshDetail(&context_, polygons_, ground_, 12 * polygons_.cs, 5 * polygons_.ch, *heights));
    for (int i = 0; i < polygons_.npolys; ++i)
      polygons_.flags[i] = polygons_.areas[i] == cluttered_area ? cluttered_ground : open_ground;

    dtNavMeshCreateParams params{.verts = polygons_.verts,
                                 .vertCount = polygons_.nverts,
                                 .polys = polygons_.polys,
                                 .polyFlags = polygons_.flags,
                                 .polyAreas = polygons_.areas,
                                 .polyCount = polygons_.npolys,
                                 .nvp = polygons_.nvp,
                                 .detailMeshes = heights->meshes,
                                 .detailVerts = heights->verts,
                                 .detailVertsCount = heights->nverts,
                                 .detailTris = heights->tris,
                                 .detailTriCount = heights->ntris,
                                 .tileX = tile_[0],
                                 .tileY = tile_[1],
                                 .bmin = {polygons_.bmin[0], polygons_.bmin[1], polygons_.bmin[2]},
                                 .bmax = {polygons_.bmax[0], polygons_.bmax[1], polygons_.bmax[2]},
                                 .walkableHeight = static_cast<float>(grid_.height),
                                 .walkableRadius = static_cast<float>(grid_.player.radius),
                                 .walkableClimb = static_cast<float>(grid_.climb) * polygons_.ch,
                                 .cs = polygons_.cs,
                                 .ch = polygons_.ch};
    unsigned char* data = nullptr;
    int size = 0;
    require_built(polygons_.npolys <= most_tile_polygons && dtCreateNavMeshData(&params, &data, &size));
    const std::unique_ptr<unsigned char, void (*)(void*)> owner(data, dtFree);
    return {data, data + size};
  }

  const Grid& grid_;
  TileIndex tile_;
  int cells_;
  int radius_;
  int rim_;
  rcContext context_{false};
  rcCompactHeightfield ground_;
  rcPolyMesh polygons_;
};

}  // namespace

Grid::Grid(const Player& walker, bool crouched, Vec3 feet)
    : player(walker),
      height(walker.height_when(crouched)),
      cell_width(std::max(least_cell_width, walker.radius / cells_per_radius)),
      cell_height(cell_height_for(walker)),
      tile_width(cell_width * tile_cells),
      radius(cells_in(walker.radius, cell_width)),
      headroom(std::max(3, cells_in(height, cell_height))),
      // The steepest floor rises by a cell's width from one cell to the next.
      climb(std::max(cells_in(std::min(walker.step_height, height), cell_height),
                     cells_in(cell_width, cell_height) + 1)),
      // Amid a tile and between two levels, where rounding cannot make a flat floor uneven.
      origin(feet - Vec3{tile_width, cell_height, tile_width} / 2) {}

Floats Grid::to_local(Vec3 point) const {
  const Vec3 local = point - origin;
  return {static_cast<float>(local.x), static_cast<float>(local.y), static_cast<float>(local.z)};
}

Vec3 Grid::to_world(const float* local) const { return origin + Vec3{local[0], local[1], local[2]}; }

TileIndex Grid::tile_at(Vec3 point) const {
  const Vec3 tiles = (point - origin) / tile_width;
  return {static_cast<int>(std::floor(tiles.x)), static_cast<int>(std::floor(tiles.z))};
}

Aabb Grid::surroundings(TileIndex tile) const {
  const Vec3 corner = origin + Vec3{tile[0] * tile_width, 0, tile[1] * tile_width};
  const double rim = (radius + rim_cells) * cell_width;
  const Vec3 beyond{rim, levels_below * cell_height, rim};
  return {corner - beyond, corner + Vec3{tile_width, 0, tile_width} + beyond};
}

std::vector<unsigned char> build_tile(const Grid& grid, TileIndex tile, const Obstacles& obstacles) {
  if (obstacles.floors.empty()) return {};
  return TileBuilder(grid, tile, obstacles.is_plain).build(obstacles);
}

}  // namespace carrysim::route
