#include "scenario/shape.hpp"

#include "core/overloaded.hpp"

namespace carrysim::inline scenario {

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
          [&](const Mesh& mesh) {
            return mesh.file.content ? transformed(mesh.file.content->bounds(), pose)
                                     : of_points(mesh.vertices);
          },
          [&](const Compound& compound) {
            Aabb bounds;
            for (const Part& part : compound.parts)
              bounds = merged(bounds, bounds_of(part.shape, pose * part.pose()));
            return bounds;
          },
      },
      shape);
}

/// Spans a line, a plane and then a volume, each time with the point that is farthest from what came before.
bool has_volume(const std::vector<Vec3>& points, double least) {
  std::vector<Vec3> offsets;
  offsets.reserve(points.size());
  for (const Vec3& point : points) offsets.push_back(point - points.front());
  for (int dimension = 0; dimension < 3; ++dimension) {
    const Vec3 farthest = std::ranges::max(offsets, {}, [](Vec3 offset) { return length(offset); });
    if (length(farthest) < least) return false;
    for (Vec3& offset : offsets) offset = along_plane(offset, normalized(farthest));
  }
  return true;
}

}  // namespace carrysim::inline scenario
