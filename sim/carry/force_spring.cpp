#include "carry/force_spring.hpp"

namespace carrysim {

Vec3 spring_force(const ForceSpringSettings& settings, Vec3 offset, Vec3 velocity) {
  const double stiffening =
      length(offset) > settings.max_carry_distance ? settings.max_distance_force_multiplier : 1;
  const Vec3 force = offset * (settings.spring_constant * stiffening) - velocity * settings.damping_constant;
  return capped(force, settings.max_strength * newtons_per_kg * settings.max_force_multiplier);
}

Command ForceSpring::drive(const CarryInput& input) {
  const Vec3 velocity = velocity_at(input.body, input.grip) - input.frame_velocity;
  return command::Force{spring_force(settings_.force_spring, input.offset(), velocity),
                        turning_torque(input)};
}

/// A critically damped spring on the angle, scaled by inertia so that it suits any body.
Vec3 ForceSpring::turning_torque(const CarryInput& input) const {
  if (!input.wanted_rotation) return {};
  const double rate = std::min(settings_.turn_strength, 0.5 / input.dt);  // Any stiffer is unstable.
  const Vec3 wanted_spin = capped(input.turn_error() * (rate / 2), radians(settings_.max_turn_speed));
  const Vec3 acceleration = (wanted_spin - input.body.angular_velocity) * (2 * rate);
  const Vec3 torque = input.world.scene()[input.id].mass.momentum_of(input.body.pose.rotation, acceleration);
  const auto carriers = static_cast<double>(input.world[input.id].carriers.size());
  return capped(torque / carriers, settings_.force_spring.max_torque);
}

}  // namespace carrysim
