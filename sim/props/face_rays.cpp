#include "props/face_rays.hpp"

namespace carrysim {
namespace {

/// Corner rays start this far in, so that they do not graze a wall that the box is flush with.
constexpr double inset = 0.002;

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
    const double gap = gap_to_plane(world, body, hit->point, hit->normal);
    if (!nearest || gap < nearest->gap) nearest = {hit->normal, gap, hit->entity};
  };
  // Every ray starts well inside the body, since one that starts inside an obstacle would miss it.
  cast(pose.position, entity.solid.extent(pose.rotation, direction));
  if (!std::holds_alternative<Box>(entity.body->shape)) return nearest;
  for (const Vec3& corner : box_corners(max(half - Vec3{inset, inset, inset}, half / 2))) {
    if (nearest && corners == Corners::if_center_misses) break;
    if (dot(corner, face) > 0)
      cast(pose * (along_plane(corner, face) + face * depth) - direction * depth, depth);
  }
  return nearest;
}

}  // namespace

double gap_to_plane(const World& world, EntityId body, Vec3 point, Vec3 normal) {
  const Pose& pose = world[body].pose;
  return dot(pose.position - point, normal) - world.scene()[body].solid.extent(pose.rotation, -normal);
}

std::optional<FaceHit> probe_face(const World& world, EntityId body, Vec3 face, double reach,
                                  Corners corners) {
  return probe(world, body, face, world[body].pose.rotation * face, reach, corners);
}

std::optional<FaceHit> probe_toward(const World& world, EntityId body, Vec3 direction, double reach,
                                    Corners corners) {
  const Vec3 local = inverse(world[body].pose.rotation) * direction;
  const int axis = std::ranges::max({0, 1, 2}, {}, [&](int i) { return std::abs(local[i]); });
  return probe(world, body, unit_axis(axis) * (local[axis] < 0 ? -1 : 1), direction, reach, corners);
}

}  // namespace carrysim
