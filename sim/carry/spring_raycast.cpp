#include "carry/spring_raycast.hpp"

#include "carry/raycast.hpp"
#include "carry/velocity_spring.hpp"
#include "props/damping.hpp"
#include "props/face_rays.hpp"

namespace carrysim {
namespace {

/// The gap that counts as flush, in meters. Without it, Bullet would see a contact and push the obstacle.
constexpr double flush_gap = 1e-4;

}  // namespace

Command SpringRaycast::drive(const CarryInput& input) {
  if (!input.hand.grounded) return fall_along(input);
  lag_.reset();
  return follow(input);
}

command::Place SpringRaycast::fall_along(const CarryInput& input) {
  const Pose placed = pose_before_obstacle(input);
  // The spring's lag fades at the spring's own rate, so the switch causes no jump.
  const Vec3 lag = lag_.value_or(input.body.pose.position - placed.position);
  lag_ = lag * damping_factor(settings_.velocity_spring.follow_strength, input.dt);
  const Quat turn = from_rotation_vector(follow_spin(settings_, input) * input.dt);
  return {{placed.position + *lag_, normalized(turn * input.body.pose.rotation)}};
}

command::Velocity SpringRaycast::follow(const CarryInput& input) const {
  command::Velocity command{follow_velocity(settings_.velocity_spring, input.offset()) + input.frame_velocity,
                            follow_spin(settings_, input)};
  const double reach = settings_.probe_reach;
  const auto gap_at_hold_point = [&](const FaceHit& hit) {
    return hit.gap + dot(input.offset(), hit.normal);
  };

  // Rays also cover this tick's travel, so that speed cannot carry a face past a surface.
  const auto probe = [&](Vec3 face) -> std::optional<FaceHit> {
    const double travel = std::max(0.0, dot(command.linear, input.body.pose.rotation * face)) * input.dt;
    const auto hit =
        probe_face(input.world, input.id, face, std::max(reach, travel), Corners::if_center_misses);
    const bool pulled_away = hit && gap_at_hold_point(*hit) > reach;
    return pulled_away ? std::nullopt : hit;
  };
  for (int axis = 0; axis < 3; ++axis) {
    // In a corridor both faces find a wall. The one nearer to the hold point wins, on every tick alike.
    const auto front = probe(unit_axis(axis));
    const auto back = probe(-unit_axis(axis));
    const auto& hit =
        !back || (front && gap_at_hold_point(*front) <= gap_at_hold_point(*back) + flush_gap) ? front : back;
    if (!hit) continue;
    // The box keeps up with a deck, but would only chase a loose body that it had bumped.
    const bool rides = input.world.scene()[hit->entity].is(BodyType::kinematic);
    const Vec3 surface_velocity =
        rides ? velocity_at(input.world[hit->entity], input.body.pose.position) : Vec3{};
    command.shift -= hit->normal * (hit->gap + dot(command.shift, hit->normal) - flush_gap);
    command.linear -= hit->normal * dot(command.linear - surface_velocity, hit->normal);
    command.blocked |= gap_at_hold_point(*hit) < -reach;
  }
  return command;
}

}  // namespace carrysim
