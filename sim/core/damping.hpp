#pragma once

#include <algorithm>

namespace carrysim {

/// Godot's kind of damping: each tick, velocity is scaled by this. Bullet's own damping means something else,
/// and at a rate of 1 or more would stop a body dead.
inline double damping_factor(double rate, double dt) { return std::max(0.0, 1 - rate * dt); }

}  // namespace carrysim
