#include "geometry/convex.hpp"

namespace carrysim::geometry {
namespace {

constexpr double touch = 1e-7;  // m. Closer than this, the normal between two cores is rounding noise.

/// The answer in closed form when the nearest point of `a` faces a side of the box, as for anything that is
/// on a floor or at a wall. In the box's frame.
std::optional<Separation> from_box_face(const Convex& a, const Pose& at_a, Vec3 half) {
  const Quat back = inverse(at_a.rotation);
  Separation best{-infinity};
  int face = 0;
#pragma GCC unroll 3
  for (int axis = 0; axis < 3; ++axis) {
    const Vec3 normal = unit_axis(axis) * (at_a.position[axis] < 0 ? -1 : 1);
    const Vec3 deepest = at_a * a.support(back * -normal);
    const double gap = dot(deepest, normal) - half[axis];
    if (gap > best.distance) {
      best = {gap, normal, deepest - normal * gap};
      face = axis;
    }
  }
#pragma GCC unroll 3
  for (int axis = 0; axis < 3; ++axis) {
    const double to_edge = half[axis] - (axis == face ? 0 : std::abs(best.point[axis]));
    if (to_edge < std::max(0.0, -best.distance)) return std::nullopt;
  }
  return best;
}

/// The same for the flat ends of a cylinder, where EPA runs out of vertices long before it is exact.
std::optional<Separation> from_cylinder_end(const Convex& a, const Pose& at_a, Vec3 half) {
  const Vec3 normal = at_a.position.y < 0 ? -up : up;
  const Vec3 deepest = at_a * a.support(inverse(at_a.rotation) * -normal);
  const double gap = dot(deepest, normal) - half.y;
  const double to_edge = std::min(half.x - length(horizontal(deepest)), half.y);
  if (to_edge < std::max(0.0, -gap)) return std::nullopt;
  return Separation{gap, normal, deepest - normal * gap};
}

[[gnu::flatten]] std::optional<Separation> from_flat_side(const Convex& a, const Pose& at_a,
                                                          const Convex& b) {
  if (b.core == Convex::Core::cylinder) return from_cylinder_end(a, at_a, b.half);
  if (b.core == Convex::Core::box && b.radius == 0) return from_box_face(a, at_a, b.half);
  return std::nullopt;
}

/// Between the cores, in the frame of `b`.
Separation between_cores(const Convex& a, const Pose& at_a, const Convex& b) {
  if (const auto found = from_flat_side(a, at_a, b)) return *found;
  if (const auto found = from_flat_side(b, inverse(at_a), a)) {
    return {found->distance, at_a.rotation * -found->normal,
            at_a * (found->point + found->normal * found->distance)};
  }
  return search_cores(a, at_a, b);
}

/// Advances along `motion` to the plane that separates the shapes, again and again. The distance between
/// convex shapes is convex along a line, so this never steps past the hit. A touch counts only if going on
/// would lead deeper than `give`.
std::optional<Hit> advance(const Convex& a, Pose at_a, Vec3 motion, const Convex& b, const Pose& at_b,
                           Separation gap, double give) {
  const Vec3 start = at_a.position;
  double fraction = 0;
  std::optional<Hit> first_touch;
  for (int i = 0; i < 48; ++i) {
    const double closing = -dot(motion, gap.normal);
    if (closing < 1e-9 || gap.distance + give > closing * (1 - fraction)) return std::nullopt;
    if (!first_touch && gap.distance <= 4 * touch) first_touch = {fraction, gap.normal, gap.point};
    const double left = gap.distance + (first_touch ? give : 0);
    if (left <= 4 * touch) break;
    // Stopping just short keeps the next normal meaningful.
    fraction += (left - 2 * touch) / closing;
    at_a.position = start + motion * fraction;
    gap = separation(a, at_a, b, at_b);
  }
  return first_touch.value_or(Hit{fraction, gap.normal, gap.point});
}

}  // namespace

Vec3 Convex::support(Vec3 direction) const {
  const auto toward = [](double size, double along) { return along < 0 ? -size : size; };
  switch (core) {
    case Core::box:
      return {toward(half.x, direction.x), toward(half.y, direction.y), toward(half.z, direction.z)};
    case Core::cylinder: return normalized(horizontal(direction)) * half.x + up * toward(half.y, direction.y);
    case Core::points: break;
  }
  Vec3 farthest = points.front();
  double most = dot(farthest, direction);
  for (const Vec3& point : points) {
    if (const double along = dot(point, direction); along > most) {
      most = along;
      farthest = point;
    }
  }
  return farthest;
}

Separation separation(const Convex& a, const Pose& at_a, const Convex& b, const Pose& at_b) {
  const Separation cores = between_cores(a, inverse(at_b) * at_a, b);
  return {cores.distance - a.radius - b.radius, at_b.rotation * cores.normal,
          at_b * (cores.point + cores.normal * b.radius)};
}

std::optional<Hit> sweep(const Convex& a, const Pose& at_a, Vec3 motion, const Convex& b, const Pose& at_b) {
  // A little give lets a shape slide over the seam between two that are flush.
  return advance(a, at_a, motion, b, at_b, separation(a, at_a, b, at_b), 1e-6);
}

std::optional<Hit> raycast(Vec3 from, Vec3 motion, const Convex& b, const Pose& at_b) {
  const Convex point;
  const Separation gap = separation(point, {from}, b, at_b);
  if (gap.distance < 0) return std::nullopt;
  return advance(point, {from}, motion, b, at_b, gap, 0);
}

}  // namespace carrysim::geometry
