#include "dynamics/actuator.hpp"

#include "core/portable.hpp"
#include "dynamics/springs.hpp"

namespace carrysim::dynamics {
namespace {

constexpr double slowest_creep = 1e-3;  // m/s, or rad/s.

}  // namespace

Actuator::Actuator(const JointDef& joint, const Pose& body_start, const Pose& other_start)
    : joint_(joint),
      in_body_(inverse(body_start) * joint.frame),
      in_other_(inverse(other_start) * joint.frame) {}

Drive Actuator::drive(const Motion& body, const Motion& other, double dt) {
  const Pose end = body.pose * in_body_;
  const Pose base = other.pose * in_other_;
  const Pose offset = inverse(base) * end;
  const Vec3 axis = base.rotation * unit_axis(0);
  Drive::Row along{.turns_body = axis, .turns_other = -axis};
  if (joint_.type == JointType::slider) {
    along = {axis, cross(end.position - body.pose.position, axis),
             cross(axis, end.position - other.pose.position)};
    travel_ = offset.position.x;
  } else {
    const double angle = 2 * portable::atan2(offset.rotation.x, offset.rotation.w);
    travel_ += std::remainder(angle - travel_, 2 * std::numbers::pi);
  }
  const double speed = dot(along.linear, body.velocity - other.velocity) +
                       dot(along.turns_body, body.angular_velocity) +
                       dot(along.turns_other, other.angular_velocity);
  is_at_work_ = std::abs(speed) > slowest_creep || (joint_.motor && joint_.motor->speed != 0);

  Drive drive{joint_.body, joint_.other};
  const auto add = [&](double wanted, double softness, double most) {
    drive.add({along.linear, along.turns_body, along.turns_other, wanted, softness, most, 0,
               impulses_[drive.count]});
  };
  if (const std::optional<Spring>& spring = joint_.spring)
    add((joint_.rest - travel_) * recovery_rate(*spring, dt), softness_of(*spring, dt), infinity);
  if (joint_.motor) add(joint_.motor->speed, 0, joint_.motor->max_force * dt);
  return drive;
}

void Actuator::end_step(const Drive& solved) {
  std::ranges::transform(solved.rows(), impulses_.begin(), &Drive::Row::impulse);
}

}  // namespace carrysim::dynamics
