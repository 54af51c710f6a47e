#pragma once

#include "carry/models/gains.hpp"
#include "carry/model.hpp"

namespace carrysim {

/// Strength is stated as a mass on Earth, whatever the scenario's gravity.
inline constexpr double newtons_per_kg = 9.8;

/// One carrier's force, given the way from the grip to the hold point and the grip's velocity.
Vec3 spring_force(const ForceSpringSettings& settings, Vec3 offset, Vec3 velocity,
                  const SpringLoad& load = {});

/// A damped spring of limited strength. The body stays an ordinary dynamic body, and sags.
class ForceSpring final : public CarryModel {
 public:
  explicit ForceSpring(const CarrySettings& settings) : settings_(settings) {}

  Command drive(const CarryInput& input) override;

 private:
  SpringLoad load(const CarryInput& input);
  double turn_rate(double dt) const;
  Vec3 turning_torque(const CarryInput& input) const;

  const CarrySettings& settings_;
  std::optional<double> mass_at_grip_;  ///< The same for the whole grab.
};

}  // namespace carrysim
