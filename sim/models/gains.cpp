#include "models/gains.hpp"

// With a = spring × dt² / mass, and b the share of the velocity that all damping takes in one tick, an error
// is multiplied on each tick by a root z of z² − (2 − a − b) z + (1 − b). It dies out while a + 2b < 4. It
// does so without changing sign on every tick while b ≤ 1 and a + b ≤ 2.
namespace carrysim::models {
namespace {

/// The damper's part of b where other damping leaves it less. The spring is tied to it, and must still lift.
constexpr double least_damper_share = 0.5;

/// The b beyond which more damping makes a spring of this a ring longer.
double most_damped(double a) { return a <= 1 ? 2 - a : 2 * std::sqrt(a) - a; }

}  // namespace

Gains gains_for(const ForceSpringSettings& settings, double stiffening, const SpringLoad& load) {
  const double full_damping = load.mass / load.dt;    // Makes b 1.
  const double full_spring = full_damping / load.dt;  // Makes a 1.
  double share = std::max(1 - load.damped, least_damper_share);
  if (settings.spring_constant) {
    const double a = *settings.spring_constant * stiffening / full_spring;
    share = std::clamp(most_damped(a) - load.damped, 0.0, share);
  }
  const double calm_damping = std::min(published_gains.damping, share * full_damping);
  const double damping = settings.damping_constant.value_or(calm_damping);
  if (settings.spring_constant) return {*settings.spring_constant * stiffening, damping};

  // The spring shrinks with the damper, so that a light body closes on the hand no faster than a heavier one.
  const double scale = std::min(1.0, std::max(damping, calm_damping) / published_gains.damping);
  const double spring = published_gains.spring * scale * stiffening;
  const double b = load.damped + damping / full_damping;
  if (b >= 2) return {spring, damping};  // No spring is stable with such a damper.
  return {std::min(spring, std::min(1.0, 2 - b) * full_spring), damping};
}

double least_mass(double mass, const std::function<double(Vec3)>& mass_along) {
  // What turning adds to 1 / mass is a quadratic form of the direction. One of its eigenvalues is 0, along
  // the lever, so the other two follow from their sum and their product.
  const auto added = [&](Vec3 direction) { return 1 / mass_along(direction) - 1 / mass; };
  double sum = 0;
  double product = 0;
  for (int axis = 0; axis < 3; ++axis) {
    const Vec3 u = unit_axis(axis);
    const Vec3 v = unit_axis((axis + 1) % 3);
    const double mixed = added(normalized(u + v)) - (added(u) + added(v)) / 2;
    sum += added(u);
    product += added(u) * added(v) - mixed * mixed;
  }
  return 1 / (1 / mass + sum / 2 + std::sqrt(std::max(0.0, sum * sum / 4 - product)));
}

}  // namespace carrysim::models
