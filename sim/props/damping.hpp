#pragma once

#include "core/damping.hpp"
#include "scene/world.hpp"

namespace carrysim::props {

/// What the world adds to a body's own damping, in 1/s.
struct AmbientDamping {
  double linear = 0;
  double angular = 0;
};

AmbientDamping ambient_damping(const WorldSettings& world, const Body& body);

/// Damps one body for one tick, toward `rest_velocity`. The world's ambient damping is added to the rates.
void damp(World& world, EntityId id, double linear_rate, double angular_rate, Vec3 rest_velocity = {});

/// Damps every awake body that nobody holds.
void damp_loose_bodies(World& world);

}  // namespace carrysim::props
