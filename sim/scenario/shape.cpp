#include "scenario/shape.hpp"

#include "core/overloaded.hpp"

namespace carrysim {

Aabb bounds_of(const Shape& shape, const Pose& pose) {
  const auto of_box = [&](Vec3 half) { return transformed({-half, half}, pose); };
  const auto of_points = [&](const std::vector<Vec3>& points) {
    Aabb bounds;
    for (const Vec3& point : points) bounds = merged(bounds, pose * point);
    return bounds;
  };
  return std::visit(
      Overloaded{
          [&](std::monostate) { return of_box({}); },
          [&](const Box& box) { return of_box(box.size / 2); },
          [&](const Sphere& sphere) { return grown(of_box({}), sphere.radius); },
          [&](const Capsule& c) { return grown(of_box(up * (c.height / 2 - c.radius)), c.radius); },
          [&](const Cylinder& c) {
            return of_box({c.radius, c.height / 2, c.radius});
          },
          [&](const Hull& hull) { return of_points(hull.points); },
          [&](const Mesh& mesh) { return of_points(mesh.vertices); },
          [&](const Compound& compound) {
            Aabb bounds;
            for (const Part& part : compound.parts)
              bounds = merged(bounds, bounds_of(part.shape, pose * part.pose()));
            return bounds;
          },
      },
      shape);
}

std::array<Vec3, 8> box_corners(Vec3 half) {
  std::array<Vec3, 8> corners;
  for (unsigned i = 0; i < corners.size(); ++i) {
    const auto side = [&](unsigned bit) { return (i & bit) != 0 ? 1.0 : -1.0; };
    corners[i] = scaled(half, {side(1), side(2), side(4)});
  }
  return corners;
}

}  // namespace carrysim
