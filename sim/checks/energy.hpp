#pragma once

#include "scene/scene.hpp"

// Energies of a dynamic body, in joules for each kg of it.
namespace carrysim::checks {

inline double energy_at(double speed) { return speed * speed / 2; }

inline double spin_energy(const Entity& body, Quat rotation, Vec3 spin) {
  return spin == Vec3{} ? 0 : dot(spin, body.mass.momentum_of(rotation, spin)) / (2 * body.mass.mass);
}

inline double kinetic_energy(const Entity& body, const Motion& motion) {
  return dot(motion.velocity, motion.velocity) / 2 +
         spin_energy(body, motion.pose.rotation, motion.angular_velocity);
}

}  // namespace carrysim::checks
