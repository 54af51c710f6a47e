#include "geometry/box_gap.hpp"

#include <array>

namespace carrysim::geometry {
namespace {

constexpr double tie = 1e-6;  // m.

/// Box `a` as seen from box `b`.
struct BoxPair {
  std::array<Vec3, 3> axes;
  Vec3 center;
  Vec3 half_a;
  Vec3 half_b;

  Vec3 in_axes(Vec3 v) const { return {dot(axes[0], v), dot(axes[1], v), dot(axes[2], v)}; }
  Vec3 from_axes(Vec3 v) const { return axes[0] * v.x + axes[1] * v.y + axes[2] * v.z; }

  double gap_along(Vec3 direction) const {
    return std::abs(dot(center, direction)) - dot(abs(in_axes(direction)), half_a) -
           dot(abs(direction), half_b);
  }
};

/// A normal to a face of one box, or to an edge of each.
struct BoxAxis {
  Vec3 direction;
  double gap;
  int of_a;  ///< The axis of `a` that it is made from, or -1.
  int of_b;
};

Vec3 corner_toward(Vec3 direction, Vec3 half) {
  return {std::copysign(half.x, direction.x), std::copysign(half.y, direction.y),
          std::copysign(half.z, direction.z)};
}

bool is_within(Vec3 point, Vec3 half) {
  const Vec3 out = abs(point) - half;
  return std::max({out.x, out.y, out.z}) < 1e-12;
}

/// Whether two points of the boxes are as close as the gap along `axis`, which is then their distance.
bool is_attained(const BoxPair& boxes, const BoxAxis& axis, Vec3 normal) {
  Vec3 on_a = boxes.center + boxes.from_axes(corner_toward(boxes.in_axes(-normal), boxes.half_a));
  const Vec3 on_b = corner_toward(normal, boxes.half_b);
  if (axis.of_b < 0) {
    on_a = on_b + normal * axis.gap;
  } else if (axis.of_a >= 0) {
    // Along the edge of `a`, to where it crosses that of `b`.
    const Vec3 edge = boxes.axes[static_cast<std::size_t>(axis.of_a)];
    const Vec3 across = cross(normal, unit_axis(axis.of_b));
    on_a += edge * (dot(on_b - on_a, across) / dot(edge, across));
  }
  return is_within(boxes.in_axes(on_a - boxes.center), boxes.half_a) &&
         is_within(on_a - normal * axis.gap, boxes.half_b);
}

}  // namespace

[[gnu::flatten]] std::optional<BoxGap> box_gap(Vec3 half_a, const Pose& at_a, Vec3 half_b, const Pose& at_b,
                                               double range) {
  const Pose relative = inverse(at_b) * at_a;
  const Quat q = relative.rotation;
  const BoxPair boxes{
      {q * unit_axis(0), q * unit_axis(1), q * unit_axis(2)}, relative.position, half_a, half_b};
  BoxAxis best{{}, -infinity, -1, -1};
  double runner_up = -infinity;  // Of the axes that point another way.
  const auto consider = [&](const BoxAxis& axis) {
    if (axis.gap < best.gap - tie) return;
    if (std::abs(dot(axis.direction, best.direction)) < 1 - 1e-9)
      runner_up = std::max(runner_up, std::min(axis.gap, best.gap));
    if (axis.gap > best.gap) best = axis;
  };
  for (int i = 0; i < 3; ++i) {
    const Vec3 of_a = boxes.axes[static_cast<std::size_t>(i)];
    consider({unit_axis(i), boxes.gap_along(unit_axis(i)), -1, i});
    consider({of_a, boxes.gap_along(of_a), i, -1});
  }
  for (int i = 0; i < 3 && best.gap < range; ++i) {
    const Vec3 edge = boxes.axes[static_cast<std::size_t>(i)];
    int of_b = 0;
    for (const Vec3 across : {Vec3{0, edge.z, -edge.y}, Vec3{-edge.z, 0, edge.x}, Vec3{edge.y, -edge.x, 0}}) {
      // Parallel edges have no normal of their own.
      if (const double size = length(across); size > 1e-9) {
        const Vec3 direction = across * (1 / size);
        consider({direction, boxes.gap_along(direction), i, of_b});
      }
      ++of_b;
    }
  }
  const Vec3 normal = dot(boxes.center, best.direction) < 0 ? -best.direction : best.direction;
  const bool is_clear_cut = runner_up < best.gap - tie && std::abs(dot(boxes.center, normal)) > tie;
  if (best.gap >= range || (is_clear_cut && (best.gap < 0 || is_attained(boxes, best, normal))))
    return BoxGap{best.gap, at_b.rotation * normal};
  return std::nullopt;
}

}  // namespace carrysim::geometry
