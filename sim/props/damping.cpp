#include "props/damping.hpp"

namespace carrysim::props {

AmbientDamping ambient_damping(const WorldSettings& world, const Body& body) {
  const double angular = world.ambient_angular_damping.value_or(world.ambient_damping);
  return {body.linear_damping_mode == DampingMode::combine ? world.ambient_damping : 0,
          body.angular_damping_mode == DampingMode::combine ? angular : 0};
}

void damp(World& world, EntityId id, double linear_rate, double angular_rate, Vec3 rest_velocity) {
  const WorldSettings& settings = world.settings();
  const Body& body = *world.scene()[id].body;
  const AmbientDamping ambient = ambient_damping(settings, body);
  const double linear = damping_factor(linear_rate + ambient.linear, settings.dt());
  const double angular = damping_factor(angular_rate + ambient.angular, settings.dt());
  world.set_velocity(id, lerp(rest_velocity, world[id].velocity, linear),
                     world[id].angular_velocity * angular);
}

void damp_loose_bodies(World& world) {
  for (const EntityId id : world.loose()) {
    if (world[id].asleep || world[id].held()) continue;
    const Body& body = *world.scene()[id].body;
    damp(world, id, body.carryable ? body.carryable->normal_damping : body.linear_damping,
         body.angular_damping);
  }
}

}  // namespace carrysim::props
