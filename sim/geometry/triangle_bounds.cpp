#include "geometry/triangle_bounds.hpp"

#include <array>

namespace carrysim::geometry {
namespace {

Vec3 nearest_on_edge(Vec3 from, Vec3 edge, Vec3 point) {
  return from + edge * std::clamp(dot(point - from, edge) / dot(edge, edge), 0.0, 1.0);
}

/// Calls `settles(direction, gap)` with unit directions from the triangle to the shape, until it returns
/// true.
template <class Settles>
[[gnu::flatten]] bool any_direction(const Convex& triangle, const Convex& shape, const Pose& at,
                                    Settles settles) {
  const std::array corners{triangle.points[0], triangle.points[1], triangle.points[2]};
  const Vec3 normal = normalized(cross(corners[1] - corners[0], corners[2] - corners[0]));
  if (normal == Vec3{}) return false;

  const auto core_against = [&](Vec3 direction) {
    return at * shape.support(inverse(at.rotation) * -direction);
  };
  const auto tries = [&](Vec3 direction, Vec3 core) {
    const double reach =
        std::max({dot(corners[0], direction), dot(corners[1], direction), dot(corners[2], direction)});
    return direction != Vec3{} &&
           settles(direction, dot(core, direction) - reach - shape.radius - triangle.radius);
  };
  const Vec3 facing = dot(at.position - corners[0], normal) < 0 ? -normal : normal;
  const Vec3 lowest = core_against(facing);
  if (tries(facing, lowest)) return true;

  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3 edge = corners[(i + 1) % 3] - corners[i];
    const Vec3 outward = cross(edge, normal);
    if (dot(lowest - corners[i], outward) <= 0) continue;
    // A round foot overhangs triangles that it is far from touching.
    const Vec3 away =
        normalized(shape.radius > 0 ? lowest - nearest_on_edge(corners[i], edge, lowest) : outward);
    if (tries(away, core_against(away))) return true;
  }
  return false;
}

}  // namespace

bool is_clear_of(const Convex& triangle, const Convex& shape, const Pose& at, double gap) {
  constexpr double rounding = 1e-9;  // m.
  return any_direction(triangle, shape, at,
                       [&](Vec3 /*direction*/, double seen) { return seen > gap + rounding; });
}

double earliest_hit(const Convex& triangle, const Convex& shape, const Pose& at, Vec3 motion) {
  constexpr double surely_a_graze = 1e-7;  // m deep, which is well within a sweep's give.
  constexpr double surely_apart = 2e-5;    // m, which is beyond the error of a separation.
  double earliest = 0;
  const bool misses = any_direction(triangle, shape, at, [&](Vec3 direction, double gap) {
    const double closing = std::max(0.0, -dot(motion, direction));
    if (closing > 0) earliest = std::max(earliest, (gap - surely_apart) / closing);
    return gap - closing > -surely_a_graze;
  });
  if (misses) return infinity;
  return earliest;
}

}  // namespace carrysim::geometry
