#include "props/damping.hpp"

namespace carrysim::props {

void damp(World& world, EntityId id, double linear_rate, Vec3 rest_velocity) {
  const WorldSettings& settings = world.settings();
  const double linear = damping_factor(linear_rate + settings.ambient_damping, settings.dt());
  const double angular =
      damping_factor(world.scene()[id].body->angular_damping + settings.ambient_damping, settings.dt());
  world.set_velocity(id, lerp(rest_velocity, world[id].velocity, linear),
                     world[id].angular_velocity * angular);
}

void damp_loose_bodies(World& world) {
  for (const EntityId id : world.loose()) {
    if (world[id].asleep || world[id].held()) continue;
    const auto& carryable = world.scene()[id].body->carryable;
    damp(world, id, carryable ? carryable->normal_damping : 0);
  }
}

}  // namespace carrysim::props
