#include "models/placing.hpp"

namespace carrysim::models {

Pose pose_at_hold_point(const CarryInput& input) {
  const Pose& now = input.body.pose;
  const Quat rotation = input.wanted_rotation.value_or(now.rotation);
  const Vec3 grip = rotation * (inverse(now) * input.grip);
  return {input.hold_point + input.frame_velocity * input.dt - grip, rotation};
}

Pose pose_before_obstacle(const CarryInput& input) {
  const Pose wanted = pose_at_hold_point(input);
  const BodyShape solid = input.world.shape(input.id);
  const Vec3 eye = input.eye;
  const double distance = length(wanted.position - eye);
  const Vec3 direction = normalized(wanted.position - eye);

  // The ray goes past the hold point, since the body meets a surface before its center does, and the sooner
  // the more aslant it looks at it.
  const auto hit = input.world.raycast_as(input.id, eye, direction * (distance + 4 * solid.radius()));
  if (!hit) return wanted;
  const double room = dot(eye - hit->point, hit->normal) - solid.extent(wanted.rotation, -hit->normal);
  const double flush = room / -dot(direction, hit->normal);
  return {eye + direction * std::clamp(flush, 0.0, distance), wanted.rotation};
}

}  // namespace carrysim::models
