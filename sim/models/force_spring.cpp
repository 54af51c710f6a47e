#include "models/force_spring.hpp"

#include "core/damping.hpp"
#include "models/turning.hpp"

namespace carrysim::models {

Vec3 spring_force(const ForceSpringSettings& settings, Vec3 offset, Vec3 velocity, const SpringLoad& load) {
  const double stiffening =
      length(offset) > settings.max_carry_distance ? settings.max_distance_force_multiplier : 1;
  const Gains gains = gains_for(settings, stiffening, load);
  const Vec3 force = offset * gains.spring - velocity * gains.damping;
  return capped(force, settings.max_strength * newtons_per_kg * settings.max_force_multiplier);
}

namespace {

ForceSpringSettings force_settings(const CarryInput& input) {
  const auto unless_auto = [&](const char* name) {
    return std::isnan(input.setting(name)) ? std::nullopt : std::optional(input.setting(name));
  };
  return {unless_auto("spring_constant"),      unless_auto("damping_constant"),
          input.setting("max_carry_distance"), input.setting("max_distance_force_multiplier"),
          input.setting("max_strength"),       input.setting("max_force_multiplier"),
          input.setting("max_torque")};
}

/// A damped spring of limited strength. The body stays an ordinary dynamic body, and sags.
class ForceSpring {
 public:
  explicit ForceSpring(const CarryInput& input) : settings_(force_settings(input)), turning_(input) {}

  carrysim_answer drive(const CarryInput& input) {
    const Vec3 velocity = velocity_at(input.body, input.grip) - input.frame_velocity;
    return answer::force(spring_force(settings_, input.offset(), velocity, load(input)),
                         turning_torque(input));
  }

 private:
  SpringLoad load(const CarryInput& input) {
    const carrysim_body& body = *input.raw.body;
    const auto mass_along = [&](Vec3 direction) {
      return input.world.effective_mass(input.id, input.grip, direction);
    };
    if (!mass_at_grip_) mass_at_grip_ = least_mass(body.mass, mass_along);
    const auto taken = [&](double rate) { return 1 - damping_factor(rate, input.dt); };
    // A grip off the center moves partly by turning the body, which is damped in other ways.
    const double turning =
        taken(body.angular_damping + (input.wanted_rotation ? 2 * turn_rate(input.dt) : 0) +
              body.ambient_angular_damping);
    const double sliding = taken(body.carry_damping + body.ambient_damping);
    const double damped = std::max(sliding, std::lerp(turning, sliding, *mass_at_grip_ / body.mass));
    return {*mass_at_grip_ / static_cast<double>(body.carriers), damped, input.dt};
  }

  double turn_rate(double dt) const {
    return std::min(turning_.strength, 0.5 / dt);  // Any stiffer is unstable.
  }

  /// A critically damped spring on the angle, scaled by inertia so that it suits any body.
  Vec3 turning_torque(const CarryInput& input) const {
    if (!input.wanted_rotation) return {};
    const double rate = turn_rate(input.dt);
    const Vec3 wanted_spin = capped(input.turn_error() * (rate / 2), turning_.max_speed);
    const Vec3 acceleration = (wanted_spin - input.body.angular_velocity) * (2 * rate);
    const Vec3 torque = mass_of(*input.raw.body).momentum_of(input.body.pose.rotation, acceleration);
    const auto carriers = static_cast<double>(input.raw.body->carriers);
    return capped(torque / carriers, settings_.max_torque);
  }

  ForceSpringSettings settings_;
  Turning turning_;
  std::optional<double> mass_at_grip_;  ///< The same for the whole grab.
};

}  // namespace

carrysim_model force_spring_model() {
  static constexpr std::array<const char*, 10> borrowed{
      "turn_strength",    "max_turn_speed",       "spring_constant",
      "damping_constant", "max_carry_distance",   "max_distance_force_multiplier",
      "max_strength",     "max_force_multiplier", "max_torque"};
  return held_by<ForceSpring>({.name = "force_spring",
                               .flags = CARRYSIM_SHARES_LOAD | CARRYSIM_LEASHED | CARRYSIM_DAMPED,
                               .borrowed_settings = borrowed.data()});
}

}  // namespace carrysim::models
