#pragma once

#include <algorithm>
#include <cmath>

#include "scenario/body.hpp"

// What two bodies make of their friction and bounce where they touch.
namespace carrysim::dynamics {

struct Material {
  double friction = 0;
  double restitution = 0;
  bool rough = false;      ///< Under Godot's rules, its friction counts even if it is the greater.
  bool absorbent = false;  ///< Under Godot's rules, its bounce is taken from the other's.
};

inline double combined_friction(PhysicsRules rules, const Material& a, const Material& b) {
  constexpr double most_friction = 10;  // As in Bullet.
  if (rules != PhysicsRules::godot) return std::min(a.friction * b.friction, most_friction);
  return std::abs(std::min(a.rough ? -a.friction : a.friction, b.rough ? -b.friction : b.friction));
}

inline double combined_restitution(PhysicsRules rules, const Material& a, const Material& b) {
  if (rules != PhysicsRules::godot) return a.restitution * b.restitution;
  const auto share = [](const Material& of) { return of.absorbent ? -of.restitution : of.restitution; };
  return std::clamp(share(a) + share(b), 0.0, 1.0);
}

}  // namespace carrysim::dynamics
