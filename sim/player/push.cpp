#include "player/push.hpp"

#include "scene/reach.hpp"

namespace carrysim::player {
namespace {

constexpr double search_radius = 1.2;
constexpr double nearest_pushed = 0.1;
constexpr double farthest_pushed = 1.5;
constexpr double least_alignment = 0.1;
constexpr double reference_tick_rate = 60;
constexpr double published_impulse = 8;  // N·s per m/s.

/// As much of `impulse` as leaves a body no faster than `top_speed`.
Vec3 up_to_speed(Vec3 impulse, double mass, Vec3 velocity, double top_speed) {
  const double along = dot(velocity, normalized(impulse));
  const double across_squared = dot(velocity, velocity) - along * along;
  const double most_along = std::sqrt(std::max(0.0, top_speed * top_speed - across_squared));
  return most_along > along ? capped(impulse, mass * (most_along - along)) : Vec3{};
}

}  // namespace

Vec3 push_impulse(const PushSettings& settings, Vec3 to_body, Vec3 velocity, double dt) {
  const double speed = length(horizontal(velocity));
  const double distance = length(horizontal(to_body));
  const Vec3 away = normalized(horizontal(to_body));
  const double alignment = dot(normalized(horizontal(velocity)), away);
  if (speed < settings.min_speed || distance < nearest_pushed || distance > farthest_pushed ||
      alignment <= least_alignment) {
    return {};
  }
  const double impulse = speed * settings.impulse.value_or(published_impulse) * alignment *
                         (farthest_pushed - distance) / farthest_pushed;
  return away * (std::min(impulse, settings.max_impulse) * dt * reference_tick_rate);
}

Pusher::Pusher() : reach_(Sphere{search_radius}) {}

void Pusher::push(World& world, EntityId player, Vec3 velocity, Vec3 deck_velocity) {
  const Scene& scene = world.scene();
  const PushSettings& settings = scene[player].player->push;
  const Vec3 feet = world[player].pose.position;
  const Vec3 hip = feet + up * hip_height;
  world.find_near(grown({hip, hip}, search_radius), near_);
  for (const EntityId id : near_) {
    const Body* body = scene[id].body;
    if (body == nullptr || !body->carryable || world[id].held() ||
        (scene[player].collides_with & scene[id].layers) == 0)
      continue;
    Vec3 impulse = push_impulse(settings, world[id].pose.position - feet, velocity, world.settings().dt());
    if (impulse == Vec3{} || reach_.nearest({hip}, scene[id].solid, world[id].pose, 0).distance >= 0)
      continue;
    if (!settings.through_walls && !is_open_to_push(world, player, id)) continue;
    if (!settings.impulse)
      impulse =
          up_to_speed(impulse, body->mass, world[id].velocity - deck_velocity, length(horizontal(velocity)));
    world.apply_impulse(id, impulse);
  }
}

void shove(World& world, EntityId player, const EntityHit& bump, Vec3 velocity) {
  if (!world.is_loose(bump.entity)) return;
  const Vec3 direction = normalized(horizontal(-bump.normal));
  const double lacking_speed = dot(velocity - world[bump.entity].velocity, direction);
  const double needed = world.scene()[bump.entity].body->mass * lacking_speed * world.settings().tick_rate;
  const double force = std::min(needed, world.scene()[player].player->shove_force);
  if (force > 0) world.apply_force(bump.entity, direction * force);
}

}  // namespace carrysim::player
