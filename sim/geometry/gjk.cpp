#include "geometry/gjk.hpp"

#include <array>

namespace carrysim::geometry {
namespace {

/// A point of `a` less a point of `b`.
struct Difference {
  Vec3 between;
  Vec3 on_b;
};

struct Simplex {
  std::array<Difference, 3> corners;
  std::size_t size = 0;
  Difference nearest;  ///< To the origin.
};

/// Empty unless the nearest point is strictly between the ends.
std::optional<Simplex> edge_of(const Difference& p, const Difference& q) {
  const Vec3 along = q.between - p.between;
  const double t = -dot(p.between, along) / dot(along, along);
  if (!(t > 0 && t < 1)) return std::nullopt;
  return Simplex{{p, q}, 2, {lerp(p.between, q.between, t), lerp(p.on_b, q.on_b, t)}};
}

/// Empty unless the nearest point is strictly inside.
std::optional<Simplex> face_of(const Difference& p, const Difference& q, const Difference& r) {
  const Vec3 normal = cross(q.between - p.between, r.between - p.between);
  const double u = dot(cross(q.between, r.between), normal) / dot(normal, normal);
  const double v = dot(cross(r.between, p.between), normal) / dot(normal, normal);
  const double w = 1 - u - v;
  if (!(u > 0 && v > 0 && w > 0)) return std::nullopt;
  return Simplex{
      {p, q, r}, 3, {p.between * u + q.between * v + r.between * w, p.on_b * u + q.on_b * v + r.on_b * w}};
}

/// The nearest of all the faces and edges that `added` makes with the corners of `old`. Trying them all needs
/// no volume, so a flat simplex is no special case.
Simplex nearest_with(const Simplex& old, const Difference& added) {
  Simplex best{{added}, 1, added};
  const auto consider = [&](const std::optional<Simplex>& other) {
    if (other && length(other->nearest.between) < length(best.nearest.between)) best = *other;
  };
  for (std::size_t i = 0; i < old.size; ++i) {
    consider(edge_of(added, old.corners[i]));
    for (std::size_t k = 0; k < i; ++k) consider(face_of(added, old.corners[i], old.corners[k]));
  }
  return best;
}

}  // namespace

std::optional<Separation> patient_gjk(const Convex& a, const Pose& at_a, const Convex& b) {
  constexpr double close_enough = 1e-7;  // m.
  const auto farthest_against = [&](Vec3 direction) {
    const Vec3 on_b = b.support(direction);
    return Difference{at_a * a.support(inverse(at_a.rotation) * -direction) - on_b, on_b};
  };
  Simplex simplex = nearest_with({}, farthest_against(up));
  std::optional<Separation> best;
  for (int round = 0; round < 128; ++round) {
    const double distance = length(simplex.nearest.between);
    if (distance < close_enough) break;
    const Vec3 normal = simplex.nearest.between / distance;
    const Difference added = farthest_against(normal);
    // The true gap is between these two.
    const double gap = dot(added.between, normal);
    if (gap > (best ? best->distance : 0)) best = {gap, normal, simplex.nearest.on_b};
    if (distance - gap < close_enough) break;
    simplex = nearest_with(simplex, added);
  }
  return best;
}

}  // namespace carrysim::geometry
