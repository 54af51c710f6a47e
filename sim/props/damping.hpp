#pragma once

#include "scene/world.hpp"

namespace carrysim::props {

/// Godot's kind of damping: each tick, velocity is scaled by this. Bullet's own damping means something else,
/// and at a rate of 1 or more would stop a body dead.
inline double damping_factor(double rate, double dt) { return std::max(0.0, 1 - rate * dt); }

/// What the world adds to a body's own damping, in 1/s.
struct AmbientDamping {
  double linear = 0;
  double angular = 0;
};

AmbientDamping ambient_damping(const WorldSettings& world, const Body& body);

/// Damps one body for one tick, toward `rest_velocity`. The world's ambient damping is added to
/// `linear_rate`.
void damp(World& world, EntityId id, double linear_rate, Vec3 rest_velocity = {});

/// Damps every awake body that nobody holds.
void damp_loose_bodies(World& world);

}  // namespace carrysim::props
