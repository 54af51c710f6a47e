#pragma once

#include "dynamics/definitions.hpp"

namespace carrysim::dynamics {

/// The share of its stretch that a spring takes back in a second, by the implicit Euler method.
inline double recovery_rate(const Spring& spring, double dt) {
  return spring.stiffness > 0 ? 1 / (spring.damping / spring.stiffness + dt) : 0;
}

/// Its Drive::Row::softness. Infinite if it has neither stiffness nor damping.
inline double softness_of(const Spring& spring, double dt) {
  return 1 / (dt * (spring.damping + dt * spring.stiffness));
}

}  // namespace carrysim::dynamics
