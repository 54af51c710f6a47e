#include "route/nav_mesh.hpp"

#include <recastnavigation/DetourNavMesh.h>
#include <recastnavigation/DetourNavMeshQuery.h>

#include "scenario/caps.hpp"

namespace carrysim::route {
namespace {

constexpr double edge_clearance = 0.002;  // m. Detour's rays may miss the polygon on whose edge they start.
constexpr int most_polygons_crossed = 256;
constexpr unsigned char within_tile = 0xff;

dtQueryFilter filter_for(unsigned short ground) {
  dtQueryFilter filter;
  filter.setIncludeFlags(ground);
  return filter;
}

struct PolygonData {
  const dtMeshTile* tile = nullptr;
  const dtPoly* polygon = nullptr;

  PolygonData(const dtNavMesh& mesh, Polygon id) { mesh.getTileAndPolyByRefUnsafe(id, &tile, &polygon); }

  const float* corner(int i) const {
    return tile->verts + std::size_t{3} * polygon->verts[i % polygon->vertCount];
  }
};

class PolygonCollector final : public dtPolyQuery {
 public:
  void process(const dtMeshTile* /*tile*/, dtPoly** /*polygons*/, dtPolyRef* ids, int count) override {
    found.insert(found.end(), ids, ids + count);
  }

  std::vector<Polygon> found;
};

}  // namespace

NavMesh::NavMesh(const World& world, EntityId player, Vec3 feet)
    : world_(world),
      player_(player),
      grid_(*world.scene()[player].player, world[player].crouched, feet),
      mesh_(dtAllocNavMesh(), dtFreeNavMesh),
      query_(dtAllocNavMeshQuery(), dtFreeNavMeshQuery) {
  const auto width = static_cast<float>(grid_.tile_width);
  const dtNavMeshParams params{{0, 0, 0}, width, width, caps::route_tiles, most_tile_polygons};
  if (!mesh_ || !query_ || dtStatusFailed(mesh_->init(&params)) ||
      dtStatusFailed(query_->init(mesh_.get(), most_polygons_crossed)))
    throw std::bad_alloc();
}

void NavMesh::cover(const Aabb& region) {
  const TileIndex low = grid_.tile_at(region.low);
  const TileIndex high = grid_.tile_at(region.high);
  for (int x = low[0]; x <= high[0]; ++x) {
    for (int z = low[1]; z <= high[1]; ++z) {
      const auto [tile, is_new] = tiles_.try_emplace({x, z});
      if (!is_new) continue;
      if (std::ssize(tiles_) > caps::route_tiles) throw OverLimit();
      auto& [index, data] = *tile;
      data = build_tile(grid_, index, find_obstacles(world_, player_, grid_.surroundings(index)));
      if (!data.empty() &&
          dtStatusFailed(mesh_->addTile(data.data(), static_cast<int>(data.size()), 0, 0, nullptr)))
        throw OverLimit();
    }
  }
}

std::vector<Spot> NavMesh::spots_in(const Aabb& region) {
  cover(region);
  const Floats middle = grid_.to_local(region.center());
  const Vec3 half = region.half();
  // The corners of a polygon need not bound its heights.
  const Floats reach{static_cast<float>(half.x), static_cast<float>(half.y + grid_.tile_width),
                     static_cast<float>(half.z)};
  const dtQueryFilter any;
  PolygonCollector collector;
  query_->queryPolygons(middle.data(), reach.data(), &any, &collector);
  std::vector<Spot> spots;
  for (const Polygon polygon : collector.found) {
    Floats nearest{};
    query_->closestPointOnPoly(polygon, middle.data(), nearest.data(), nullptr);
    const Vec3 point = grid_.to_world(nearest.data());
    if (overlap(region, {point, point})) spots.push_back({polygon, point});
  }
  return spots;
}

std::vector<Portal> NavMesh::portals_of(Polygon polygon) {
  const PolygonData data(*mesh_, polygon);
  for (int i = 0; i < data.polygon->vertCount; ++i) {
    if ((data.polygon->neis[i] & DT_EXT_LINK) == 0) continue;
    const Vec3 middle = (grid_.to_world(data.corner(i)) + grid_.to_world(data.corner(i + 1))) / 2;
    cover(grown({middle, middle}, grid_.cell_width / 4));
  }
  std::vector<Portal> portals;
  for (unsigned int i = data.polygon->firstLink; i != DT_NULL_LINK; i = data.tile->links[i].next) {
    const dtLink& link = data.tile->links[i];
    const Vec3 from = grid_.to_world(data.corner(link.edge));
    const Vec3 to = grid_.to_world(data.corner(link.edge + 1));
    // Between tiles, a link may cover only a part of the edge.
    portals.push_back(link.side == within_tile ? Portal{link.ref, from, to}
                                               : Portal{link.ref, lerp(from, to, link.bmin / 255.0),
                                                        lerp(from, to, link.bmax / 255.0)});
  }
  return portals;
}

bool NavMesh::is_cluttered(Polygon polygon) const {
  return PolygonData(*mesh_, polygon).polygon->flags == cluttered_ground;
}

std::vector<Spot> NavMesh::pull_string(const std::vector<Polygon>& chain, Vec3 from, Vec3 to) const {
  const std::size_t room = 2 * chain.size() + 2;
  std::vector<float> points(3 * room);
  std::vector<Polygon> polygons(room);
  int count = 0;
  query_->findStraightPath(grid_.to_local(from).data(), grid_.to_local(to).data(), chain.data(),
                           static_cast<int>(chain.size()), points.data(), nullptr, polygons.data(), &count,
                           static_cast<int>(room), DT_STRAIGHTPATH_ALL_CROSSINGS);
  std::vector<Spot> spots;
  for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i)
    spots.push_back({polygons[i] != 0 ? polygons[i] : chain.back(), grid_.to_world(&points[3 * i])});
  return spots;
}

Vec3 NavMesh::off_edge(const Spot& spot) const {
  const PolygonData data(*mesh_, spot.polygon);
  Vec3 sum;
  for (int i = 0; i < data.polygon->vertCount; ++i) sum += grid_.to_world(data.corner(i));
  return spot.point + capped(horizontal(sum / data.polygon->vertCount - spot.point), edge_clearance);
}

Spot NavMesh::slide(const Spot& from, Vec3 to, unsigned short ground) const {
  const dtQueryFilter filter = filter_for(ground);
  std::array<Polygon, most_polygons_crossed> crossed;
  int count = 0;
  Floats end{};
  query_->moveAlongSurface(from.polygon, grid_.to_local(off_edge(from)).data(), grid_.to_local(to).data(),
                           &filter, end.data(), crossed.data(), &count, most_polygons_crossed);
  if (count == 0) return from;
  const Polygon last = crossed[static_cast<std::size_t>(count - 1)];
  Floats on_ground{};
  query_->closestPointOnPoly(last, end.data(), on_ground.data(), nullptr);
  return {last, grid_.to_world(on_ground.data())};
}

double NavMesh::free_share(const Spot& from, Vec3 motion, unsigned short ground) {
  const Vec3 start = off_edge(from);
  cover(swept({start, start}, motion));
  const dtQueryFilter filter = filter_for(ground);
  dtRaycastHit hit{};
  query_->raycast(from.polygon, grid_.to_local(start).data(), grid_.to_local(start + motion).data(), &filter,
                  0, &hit);
  return std::min(1.0F, hit.t);
}

bool NavMesh::sees(const Spot& from, const Spot& to, unsigned short ground) const {
  const dtQueryFilter filter = filter_for(ground);
  std::array<Polygon, most_polygons_crossed> crossed;
  dtRaycastHit hit{.path = crossed.data(), .maxPath = most_polygons_crossed};
  query_->raycast(from.polygon, grid_.to_local(off_edge(from)).data(), grid_.to_local(off_edge(to)).data(),
                  &filter, 0, &hit);
  return hit.t >= 1 && hit.pathCount > 0 &&
         crossed[static_cast<std::size_t>(hit.pathCount - 1)] == to.polygon;
}

}  // namespace carrysim::route
