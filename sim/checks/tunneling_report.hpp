#pragma once

#include <string>

#include "checks/blame.hpp"

namespace carrysim::checks {

/// One tick of a body's way through an obstacle.
struct Leap {
  EntityId body = no_entity;
  EntityId obstacle = no_entity;
  double travel = 0;       ///< m, against the obstacle.
  bool placed = false;     ///< A carry model set its pose.
  bool overtaken = false;  ///< The obstacle moved farther than the body.
};

/// For the tick that `contacts` has just seen.
Leap leap_of(const Scene& scene, const Snapshot& snapshot, const Contacts& contacts, const Blame& blame);

inline Leap longer(const Leap& a, const Leap& b) { return b.travel > a.travel ? b : a; }

/// Says what went through what, how far it moved, how thick both are, and what would stop it.
std::string describe_tunneling(const Scene& scene, const Leap& leap);

}  // namespace carrysim::checks
