#pragma once

#include "scenario/player.hpp"

namespace carrysim::checks {

/// The fastest that a player's script walks and jumps, in m/s.
struct Gait {
  double walk = 0;
  double jump = 0;
};

Gait gait_of(const Player& player);

}  // namespace carrysim::checks
