#include "geometry/patch.hpp"

#include "geometry/triangle_bounds.hpp"

namespace carrysim::geometry {
namespace {

/// An axis will do if a point of its patch is within this of its gap, in meters.
constexpr double attained_within = 1e-4;

/// An overlap along an axis may be none at all, so past this depth, in meters, it is measured exactly.
constexpr double deepest_trusted = 0.002;

/// A point that is exactly over an edge stays in the patch, in meters.
constexpr double edge_slack = 1e-5;

bool is_sharp_box(const Convex& convex) { return convex.core == Convex::Core::box && convex.radius == 0; }

Vec3 triangle_normal(const Convex& triangle) {
  const std::vector<Vec3>& p = triangle.points;
  return normalized(cross(p[1] - p[0], p[2] - p[0]));
}

// Each of these gives the corners of the side that looks along `direction`, and returns its normal.

Vec3 side_of_box(Vec3 half, Vec3 direction, std::vector<Vec3>& corners) {
  const Vec3 lean = abs(direction);
  const int axis = lean.x >= std::max(lean.y, lean.z) ? 0 : lean.y >= lean.z ? 1 : 2;
  const double sign = direction[axis] < 0 ? -1 : 1;
  const Vec3 middle = scaled(unit_axis(axis), half) * sign;
  const Vec3 u = scaled(unit_axis((axis + 1) % 3), half) * sign;
  const Vec3 v = scaled(unit_axis((axis + 2) % 3), half);
  corners.assign({middle + u + v, middle - u + v, middle - u - v, middle + u - v});
  return unit_axis(axis) * sign;
}

Vec3 side_of_cylinder(Vec3 half, Vec3 direction, std::vector<Vec3>& corners) {
  Vec3 spoke = normalized(horizontal(direction)) * half.x;
  if (std::abs(direction.y) < std::numbers::sqrt2 / 2) {
    corners.assign({spoke - up * half.y, spoke + up * half.y});
    return {};
  }
  // An end is 24 points of its rim. They start at the lowest, unless it lies flat: then they keep still.
  constexpr double cosine = 0.9659258262890683;
  constexpr double sine = 0.25881904510252074;
  const Vec3 normal = direction.y < 0 ? -up : up;
  if (length(horizontal(direction)) < 0.005) spoke = {half.x, 0, 0};
  corners.clear();
  for (int i = 0; i < 24; ++i, spoke = spoke * cosine + cross(normal, spoke) * sine)
    corners.push_back(normal * half.y + spoke);
  return normal;
}

Vec3 side_of_triangle(const Convex& triangle, Vec3 direction, std::vector<Vec3>& corners) {
  corners = triangle.points;
  const Vec3 normal = triangle_normal(triangle);
  if (std::abs(dot(normal, direction)) < 0.2) {
    corners.erase(std::ranges::min_element(corners, {}, [&](Vec3 p) { return dot(p, direction); }));
    return {};
  }
  if (dot(normal, direction) > 0) return normal;
  std::swap(corners[1], corners[2]);
  return -normal;
}

Vec3 side_of(const Convex& convex, Vec3 direction, std::vector<Vec3>& corners) {
  if (is_sharp_box(convex)) return side_of_box(convex.half, direction, corners);
  if (convex.core == Convex::Core::cylinder) return side_of_cylinder(convex.half, direction, corners);
  if (is_triangle(convex)) return side_of_triangle(convex, direction, corners);
  if (convex.faces) {
    const Face& face =
        *std::ranges::max_element(*convex.faces, {}, [&](const Face& f) { return dot(f.normal, direction); });
    corners = face.corners;
    return face.normal;
  }
  corners.assign({convex.half});
  if (convex.half != Vec3{}) corners.push_back(-convex.half);
  return {};
}

/// A cylinder's side is that of a capsule, whose core stays clear of a touch and so is measured exactly.
Separation measure_exactly(const Placed& a, const Placed& b) {
  const auto is_cylinder = [](const Placed& shape) { return shape.convex->core == Convex::Core::cylinder; };
  if (is_cylinder(a) || is_cylinder(b)) {
    const auto capsule_in = [](const Placed& shape) {
      return Convex{.half = up * shape.convex->half.y, .radius = shape.convex->half.x};
    };
    const Convex round_a = capsule_in(a);
    const Convex round_b = capsule_in(b);
    const Separation found = separation(is_cylinder(a) ? round_a : *a.convex, a.pose,
                                        is_cylinder(b) ? round_b : *b.convex, b.pose);
    if (axis_along(a, b, found.normal).gap < found.distance + 1e-7) return found;
  }
  return separation(*a.convex, a.pose, *b.convex, b.pose);
}

}  // namespace

[[gnu::flatten]] ContactAxis best_face_of_b(const Placed& a, const Placed& b) {
  constexpr std::size_t most_work = 20'000;  // Faces times points, past which a search is faster.
  const Pose at = inverse(b.pose) * a.pose;
  const Convex& shape = *b.convex;
  ContactAxis best{.source = ContactAxis::Source::face_of_b};
  const auto consider = [&](Vec3 normal, double offset) {
    const double gap = -Placed{a.convex, at}.reach(-normal) - offset;
    if (gap > best.gap) best = {gap, normal, best.source};
  };
  const auto consider_both = [&](Vec3 normal, double offset, double back_offset) {
    consider(normal, offset);
    consider(-normal, back_offset);
  };
  if (is_sharp_box(shape)) {
    for (int axis = 0; axis < 3; ++axis) consider_both(unit_axis(axis), shape.half[axis], shape.half[axis]);
  } else if (shape.core == Convex::Core::cylinder) {
    consider_both(up, shape.half.y, shape.half.y);
  } else if (is_triangle(shape)) {
    if (const Vec3 normal = triangle_normal(shape); normal != Vec3{})
      consider_both(normal, dot(shape.points[0], normal), -dot(shape.points[0], normal));
  } else if (shape.faces && shape.faces->size() * a.convex->points.size() <= most_work) {
    for (const Face& face : *shape.faces) consider(face.normal, face.offset);
  }
  best.normal = b.pose.rotation * best.normal;
  return best;
}

ContactAxis best_face_of_a(const Placed& a, const Placed& b) {
  const ContactAxis seen_from_a = best_face_of_b(b, a);
  return {seen_from_a.gap, -seen_from_a.normal, ContactAxis::Source::face_of_a};
}

void PatchFinder::Side::find(const Placed& shape, Vec3 direction) {
  normal = shape.pose.rotation * side_of(*shape.convex, inverse(shape.pose.rotation) * direction, corners);
  for (Vec3& corner : corners) corner = shape.pose * corner;
}

/// Keeps the part of a polygon, a segment or a point that is on the side of a plane that `inward` points to.
void PatchFinder::clip(std::vector<Vec3>& polygon, Vec3 on_plane, Vec3 inward) {
  const auto depth = [&](Vec3 point) { return dot(point - on_plane, inward) + edge_slack; };
  if (std::ranges::all_of(polygon, [&](Vec3 point) { return depth(point) >= 0; })) return;
  scratch_.clear();
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec3 from = polygon[i];
    const Vec3 to = polygon[(i + 1) % polygon.size()];
    const double here = depth(from);
    const double there = depth(to);
    if (here >= 0) scratch_.push_back(from);
    if ((here >= 0) != (there >= 0) && (i == 0 || polygon.size() > 2))
      scratch_.push_back(lerp(from, to, here / (here - there)));
  }
  polygon.swap(scratch_);
}

/// Cuts `side`, which is of `shape`, down to what lies over `face` along `direction`. A hull's other corners
/// up to `height` above the face join it, since one with small faces would tip onto them within a step.
void PatchFinder::keep_over(const Side& face, Vec3 direction, const Placed& shape, double height,
                            Side& side) {
  loose_corners_.clear();
  if (shape.convex->faces && dot(face.normal, direction) > 0.999) {
    const Vec3 own = inverse(shape.pose.rotation) * face.normal;
    const double ceiling = dot(face.corners[0] - shape.pose.position, face.normal) + height;
    for (const Vec3& point : shape.convex->points) {
      if (dot(point, own) < ceiling) loose_corners_.push_back(shape.pose * point);
    }
  }
  for (std::size_t i = 0; i < face.corners.size(); ++i) {
    const Vec3 from = face.corners[i];
    const Vec3 inward = normalized(cross(direction, face.corners[(i + 1) % face.corners.size()] - from));
    clip(side.corners, from, inward);
    std::erase_if(loose_corners_, [&](Vec3 point) { return dot(point - from, inward) < 0; });
  }
  side.corners.insert(side.corners.end(), loose_corners_.begin(), loose_corners_.end());
}

double PatchFinder::add_along(const Placed& a, const Placed& b, Vec3 normal, double range,
                              std::vector<Separation>& patch) {
  of_a_.find(a, -normal);
  of_b_.find(b, normal);
  double least = infinity;
  const auto add = [&](Vec3 on_core_of_b, double between_cores) {
    const double distance = between_cores - a.convex->radius - b.convex->radius;
    least = std::min(least, distance);
    if (distance < range) patch.push_back({distance, normal, on_core_of_b + normal * b.convex->radius});
  };
  const double facing_a = -dot(of_a_.normal, normal);
  const double facing_b = dot(of_b_.normal, normal);
  if (facing_b > 0 && facing_b > facing_a - 1e-9) {
    keep_over(of_b_, normal, a, range, of_a_);
    for (const Vec3& point : of_a_.corners) {
      const double above = dot(point - of_b_.corners[0], of_b_.normal) / facing_b;
      add(point - normal * above, above);
    }
  } else if (facing_a > 0) {
    keep_over(of_a_, -normal, b, range, of_b_);
    for (const Vec3& point : of_b_.corners)
      add(point, dot(point - of_a_.corners[0], of_a_.normal) / facing_a);
  } else if (of_a_.corners.size() == 2 && of_b_.corners.size() == 2) {
    // Two edges share more than a point only if they lie side by side.
    const Vec3 start = of_b_.corners[0];
    const Vec3 along = normalized(of_b_.corners[1] - start);
    if (length(cross(along, normalized(of_a_.corners[1] - of_a_.corners[0]))) > 0.05) return least;
    clip(of_a_.corners, start, along);
    clip(of_a_.corners, of_b_.corners[1], -along);
    for (const Vec3& point : of_a_.corners) {
      const double above = dot(along_plane(point - start, along), normal);
      add(point - normal * above, above);
    }
  }
  return least;
}

bool PatchFinder::add_if_attained(const Placed& a, const Placed& b, const ContactAxis& axis, double range,
                                  std::vector<Separation>& patch) {
  if (axis.gap >= range) return true;
  if (axis.gap < -deepest_trusted) return false;
  const std::size_t before = patch.size();
  if (add_along(a, b, axis.normal, range, patch) < axis.gap + attained_within) return true;
  patch.resize(before);
  return false;
}

std::optional<ContactAxis> PatchFinder::add_by_faces(const Placed& a, const Placed& b, double range,
                                                     std::vector<Separation>& patch) {
  if (const ContactAxis axis = best_face_of_b(a, b); add_if_attained(a, b, axis, range, patch)) return axis;
  if (const ContactAxis axis = best_face_of_a(a, b); add_if_attained(a, b, axis, range, patch)) return axis;
  return std::nullopt;
}

/// Of the sides that face each other along `guess`, if they have few edges.
ContactAxis PatchFinder::best_pair_of_edges(const Placed& a, const Placed& b, Vec3 guess) {
  ContactAxis best;
  if (guess == Vec3{} || a.convex->radius > 0 || b.convex->radius > 0) return best;
  of_a_.find(a, -guess);
  of_b_.find(b, guess);
  if (of_a_.corners.size() * of_b_.corners.size() > 36) return best;
  const auto edge = [](const Side& side, std::size_t i) {
    return side.corners[(i + 1) % side.corners.size()] - side.corners[i];
  };
  for (std::size_t i = 0; i < of_a_.corners.size(); ++i) {
    for (std::size_t k = 0; k < of_b_.corners.size(); ++k) {
      const Vec3 across = normalized(cross(edge(of_a_, i), edge(of_b_, k)));
      if (across == Vec3{}) continue;
      const ContactAxis axis = axis_along(a, b, dot(across, guess) < 0 ? -across : across);
      if (axis.gap > best.gap) best = axis;
    }
  }
  return best;
}

ContactAxis PatchFinder::add_exactly(const Placed& a, const Placed& b, double range,
                                     std::vector<Separation>& patch) {
  const ContactAxis face =
      std::ranges::max(best_face_of_b(a, b), best_face_of_a(a, b), {}, &ContactAxis::gap);
  if (const ContactAxis edges = best_pair_of_edges(a, b, face.normal);
      edges.gap > face.gap && add_if_attained(a, b, edges, range, patch))
    return edges;

  Separation nearest = measure_exactly(a, b);
  ContactAxis axis{nearest.distance, nearest.normal};
  if (axis.gap >= range) return axis;
  // A search leaves a normal slightly askew, on which a round body would roll away.
  of_a_.find(a, -axis.normal);
  of_b_.find(b, axis.normal);
  for (const ContactAxis& side : {axis_along(a, b, -of_a_.normal, ContactAxis::Source::face_of_a),
                                  axis_along(a, b, of_b_.normal, ContactAxis::Source::face_of_b)}) {
    if (dot(side.normal, nearest.normal) > 0.9995 && side.gap > nearest.distance - 1e-5) axis = side;
  }
  nearest.normal = axis.normal;
  if (add_along(a, b, axis.normal, range, patch) > axis.gap + attained_within) patch.push_back(nearest);
  return axis;
}

}  // namespace carrysim::geometry
