#include "carry/models/force_spring.hpp"

#include "props/damping.hpp"

namespace carrysim::carry {

Vec3 spring_force(const ForceSpringSettings& settings, Vec3 offset, Vec3 velocity, const SpringLoad& load) {
  const double stiffening =
      length(offset) > settings.max_carry_distance ? settings.max_distance_force_multiplier : 1;
  const Gains gains = gains_for(settings, stiffening, load);
  const Vec3 force = offset * gains.spring - velocity * gains.damping;
  return capped(force, settings.max_strength * newtons_per_kg * settings.max_force_multiplier);
}

namespace {

/// A damped spring of limited strength. The body stays an ordinary dynamic body, and sags.
class ForceSpring final : public Hold {
 public:
  explicit ForceSpring(const CarrySettings& settings) : settings_(settings) {}

  Command drive(const CarryInput& input) override {
    const Vec3 velocity = velocity_at(input.body, input.grip) - input.frame_velocity;
    return command::Force{spring_force(settings_.force_spring, input.offset(), velocity, load(input)),
                          turning_torque(input)};
  }

 private:
  SpringLoad load(const CarryInput& input) {
    const World& world = input.world;
    const Body& body = *world.scene()[input.id].body;
    if (!mass_at_grip_) mass_at_grip_ = least_mass_at(world, input.id, input.grip);
    const props::AmbientDamping ambient = props::ambient_damping(world.settings(), body);
    const auto taken = [&](double rate) { return 1 - props::damping_factor(rate, input.dt); };
    // A grip off the center moves partly by turning the body, which is damped in other ways.
    const double turning =
        taken(body.angular_damping + (input.wanted_rotation ? 2 * turn_rate(input.dt) : 0) + ambient.angular);
    const double sliding = taken(body.carryable->carry_damping + ambient.linear);
    const double damped = std::max(sliding, std::lerp(turning, sliding, *mass_at_grip_ / body.mass));
    return {*mass_at_grip_ / static_cast<double>(world[input.id].carriers.size()), damped, input.dt};
  }

  double turn_rate(double dt) const {
    return std::min(settings_.turn_strength, 0.5 / dt);  // Any stiffer is unstable.
  }

  /// A critically damped spring on the angle, scaled by inertia so that it suits any body.
  Vec3 turning_torque(const CarryInput& input) const {
    if (!input.wanted_rotation) return {};
    const double rate = turn_rate(input.dt);
    const Vec3 wanted_spin = capped(input.turn_error() * (rate / 2), radians(settings_.max_turn_speed));
    const Vec3 acceleration = (wanted_spin - input.body.angular_velocity) * (2 * rate);
    const Vec3 torque =
        input.world.scene()[input.id].mass.momentum_of(input.body.pose.rotation, acceleration);
    const auto carriers = static_cast<double>(input.world[input.id].carriers.size());
    return capped(torque / carriers, settings_.force_spring.max_torque);
  }

  const CarrySettings& settings_;
  std::optional<double> mass_at_grip_;  ///< The same for the whole grab.
};

}  // namespace

ModelType force_spring_model() {
  return {.name = "force_spring",
          .start = holds_only<ForceSpring>,
          .shared_keys = {"turn_strength", "max_turn_speed", "spring_constant", "damping_constant",
                          "max_carry_distance", "max_distance_force_multiplier", "max_strength",
                          "max_force_multiplier", "max_torque"},
          .shares_load = true,
          .leashed = true,
          .uses_force = true};
}

}  // namespace carrysim::carry
