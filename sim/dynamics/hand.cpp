#include "dynamics/hand.hpp"

#include <utility>

#include "dynamics/springs.hpp"

namespace carrysim::dynamics {
namespace {

/// Even a rigid hand leaves this share of a step's error, so that against a wall its load has a value.
constexpr double rigid_give = 0.01;

/// Three ways at right angles. The first is that of `wanted`, which so has the first call on a capped force.
std::array<Vec3, 3> ways_along(Vec3 wanted) {
  const Vec3 first = normalized(wanted);
  const Quat turn = first == Vec3{} ? Quat{} : rotation_between(unit_axis(0), first);
  return {turn * unit_axis(0), turn * unit_axis(1), turn * unit_axis(2)};
}

}  // namespace

Drive Hand::drive(const Motion& body, const geometry::MassProperties& mass, Vec3 gravity, double dt) const {
  Drive drive{.body = body_};
  const Vec3 lever = body.pose.rotation * joint_.grip;
  const Vec3 grip = body.pose.position + lever;
  if (const double softness = softness_of(joint_.linear, dt); std::isfinite(softness)) {
    const Vec3 speed = joint_.velocity + (joint_.target.position - grip) * recovery_rate(joint_.linear, dt);
    int earlier = 0;
    for (const Vec3 way : ways_along(speed - velocity_at(body, grip) - gravity * dt)) {
      drive.add({.linear = way,
                 .turns_body = cross(lever, way),
                 .speed = dot(speed, way),
                 .softness = softness > 0 ? softness : rigid_give / mass.mass,
                 .most = joint_.max_force * dt,
                 .shares = earlier++,
                 .impulse = dot(step_impulse_.force, way)});
    }
  }
  if (!joint_.angular) return drive;
  if (const double softness = softness_of(*joint_.angular, dt); std::isfinite(softness)) {
    const Vec3 error = rotation_vector(joint_.target.rotation * inverse(body.pose.rotation));
    const Vec3 speed = joint_.angular_velocity + error * recovery_rate(*joint_.angular, dt);
    const double inertia = length(mass.moments) + mass.mass * dot(lever, lever);
    int earlier = 0;
    for (const Vec3 way : ways_along(speed - body.angular_velocity)) {
      drive.add({.turns_body = way,
                 .speed = dot(speed, way),
                 .softness = softness > 0 ? softness : rigid_give / inertia,
                 .most = joint_.max_torque * dt,
                 .shares = earlier++,
                 .impulse = dot(step_impulse_.torque, way)});
    }
  }
  return drive;
}

void Hand::end_step(const Drive& solved, double dt) {
  step_impulse_ = {};
  for (const Drive::Row& row : solved.rows()) {
    step_impulse_.force += row.linear * row.impulse;
    if (row.linear == Vec3{}) step_impulse_.torque += row.turns_body * row.impulse;
  }
  tick_impulse_.force += step_impulse_.force;
  tick_impulse_.torque += step_impulse_.torque;
  joint_.target = {joint_.target.position + joint_.velocity * dt,
                   from_rotation_vector(joint_.angular_velocity * dt) * joint_.target.rotation};
}

void Hand::end_tick(double dt) {
  const JointLoad impulse = std::exchange(tick_impulse_, {});
  load_ = {impulse.force / dt, impulse.torque / dt};
}

}  // namespace carrysim::dynamics
