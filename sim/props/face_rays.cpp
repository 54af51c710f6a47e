#include "props/face_rays.hpp"

namespace carrysim::props {
namespace {

/// Corner rays start this far in, so that they do not graze a wall that the box is flush with.
constexpr double inset = 0.002;

/// The gap to the plane that a ray found. Where that plane cuts the body the obstacle may still end short of
/// it, as a ball or a door frame does, so there the shapes themselves are measured.
FaceHit measure_gap(const World& world, EntityId body, const EntityHit& hit) {
  const geometry::Solid& solid = world.scene()[body].solid;
  const Pose& pose = world[body].pose;
  const double gap = dot(pose.position - hit.point, hit.normal) - solid.extent(pose.rotation, -hit.normal);
  if (gap >= 0) return {hit.normal, gap, hit.entity};
  const geometry::Separation apart =
      solid.nearest(pose, world.solid(hit.entity), world[hit.entity].pose, length(hit.point - pose.position));
  return {apart.normal, apart.distance, hit.entity};
}

std::optional<FaceHit> probe(const World& world, EntityId body, Vec3 face, Vec3 direction, double reach,
                             Corners corners) {
  const Entity& entity = world.scene()[body];
  const Pose& pose = world[body].pose;
  const Vec3 half = entity.solid.bounds().half();
  const double depth = entity.solid.extent(pose.rotation, pose.rotation * face);

  std::optional<FaceHit> nearest;
  const auto cast = [&](Vec3 from, double distance) {
    const auto hit = world.raycast_as(body, from, direction * (distance + reach));
    if (!hit) return;
    const FaceHit found = measure_gap(world, body, *hit);
    if (!nearest || found.gap < nearest->gap) nearest = found;
  };
  // Every ray starts well inside the body, since one that starts inside an obstacle would miss it.
  cast(pose.position, entity.solid.extent(pose.rotation, direction));
  if (!std::holds_alternative<Box>(entity.body->shape)) return nearest;
  for (const Vec3& corner : box_corners(max(half - Vec3{inset, inset, inset}, half / 2))) {
    if (nearest && corners == Corners::if_center_misses) break;
    if (dot(corner, face) > 0)
      cast(pose * (along_plane(corner - entity.mass.center, face) + face * depth) - direction * depth, depth);
  }
  return nearest;
}

}  // namespace

Vec3 nearest_axis(Vec3 v) {
  const int axis = std::ranges::max(std::array{0, 1, 2}, {}, [&](int i) { return std::abs(v[i]); });
  return unit_axis(axis) * (v[axis] < 0 ? -1 : 1);
}

std::optional<FaceHit> probe_face(const World& world, EntityId body, Vec3 face, double reach,
                                  Corners corners) {
  return probe(world, body, face, world[body].pose.rotation * face, reach, corners);
}

std::optional<FaceHit> probe_toward(const World& world, EntityId body, Vec3 direction, double reach,
                                    Corners corners) {
  const Vec3 face = nearest_axis(inverse(world[body].pose.rotation) * direction);
  return probe(world, body, face, direction, reach, corners);
}

}  // namespace carrysim::props
