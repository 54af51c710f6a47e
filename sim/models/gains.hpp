#pragma once

#include <functional>

#include "scenario/player.hpp"

// What `auto` makes of a force spring's gains.
namespace carrysim::models {

struct Gains {
  double spring = 0;   ///< N/m.
  double damping = 0;  ///< N·s/m.
};

inline constexpr Gains published_gains{800, 50};

/// What one carrier's spring works against.
struct SpringLoad {
  double mass = infinity;  ///< kg: the least that a force at the grip meets, over the number of carriers.
  double damped = 0;       ///< The share of the grip's velocity that other damping takes in one tick.
  double dt = 1.0 / 60;
};

/// The gains for one tick, with the spring `stiffening` times as stiff. One that is written is used as it is.
/// One that is not is the published one, or as much of it as does not overcorrect within a tick.
Gains gains_for(const ForceSpringSettings& settings, double stiffening, const SpringLoad& load);

/// The least mass that an impulse at one point of a body meets, given what it meets along a direction.
double least_mass(double mass, const std::function<double(Vec3)>& mass_along);

}  // namespace carrysim::models
