#include "carry/plugin/host.hpp"

#include <stdexcept>
#include <utility>

#include "carry/effort.hpp"
#include "carry/plugin/callback.hpp"
#include "core/portable.hpp"

namespace carrysim::carry {

Host::Host(World& world, Reader reader) : world_(world), read_(reader), views_(world) {
  static constexpr carrysim_math math{portable::sin,  portable::cos,   portable::tan, portable::asin,
                                      portable::acos, portable::atan2, portable::pow};
  served_ = {.tick_rate = world.settings().tick_rate,
             .gravity = models::to_c(world.settings().gravity),
             .first_player = world.scene().first_player(),
             .count = static_cast<EntityId>(world.scene().size()),
             .body = Callback<&Host::body>::call,
             .can_collide = Callback<&Host::can_collide>::call,
             .bodies_in = Callback<&Host::bodies_in>::call,
             .jointed_to = Callback<&Host::jointed_to>::call,
             .raycast = Callback<&Host::raycast>::call,
             .sweep = Callback<&Host::sweep>::call,
             .overlap = Callback<&Host::overlap>::call,
             .nearest = Callback<&Host::nearest>::call,
             .gaps = Callback<&Host::gaps>::call,
             .extent = Callback<&Host::extent>::call,
             .mass_at = Callback<&Host::mass_at>::call,
             .apply_impulse = Callback<&Host::apply_impulse>::call,
             .apply_force = Callback<&Host::apply_force>::call,
             .set_velocity = Callback<&Host::set_velocity>::call,
             .scale_mass = Callback<&Host::scale_mass>::call,
             .set_pose = Callback<&Host::set_pose>::call,
             .report = Callback<&Host::report>::call,
             .host = this,
             .math = &math};
}

const carrysim_world* Host::begin_call() {
  served_.tick = world_.snapshot().tick;
  hits_.clear();
  return &served_;
}

void Host::keep_error() {
  if (!error_) error_ = std::current_exception();
}

void Host::rethrow_error() {
  if (error_) std::rethrow_exception(std::exchange(error_, nullptr));
}

EntityId Host::known(EntityId id) const {
  if (id < served_.count) return id;
  throw std::invalid_argument("used the id " + std::to_string(id) + ", which no body or player has");
}

const carrysim_body* Host::body(EntityId id) { return views_[known(id)]; }

void Host::apply_impulse(EntityId id, carrysim_vec3 linear, carrysim_vec3 angular) {
  const Vec3 push = read_.vector(linear, "applied the impulse");
  const Vec3 twist = read_.vector(angular, "applied the angular impulse");
  world_.apply_impulse(known(id), push, twist);
}

void Host::apply_force(EntityId id, carrysim_vec3 force, carrysim_vec3 torque) {
  const Vec3 push = read_.vector(force, "applied the force");
  const Vec3 twist = read_.vector(torque, "applied the torque");
  world_.apply_force(known(id), push, twist);
}

void Host::set_velocity(EntityId id, carrysim_vec3 linear, carrysim_vec3 angular) {
  const Vec3 velocity = read_.vector(linear, "set the velocity");
  const Vec3 spin = read_.vector(angular, "set the angular velocity");
  if (!world_.is_loose(known(id))) return;
  if (world_[id].asleep) world_.wake(id);
  world_.set_velocity(id, velocity, spin);
}

void Host::scale_mass(EntityId id, double factor) {
  if (read_.amount(factor, "scaled a mass by") == 0) throw std::invalid_argument("scaled a mass by 0");
  if (world_.is_loose(known(id))) world_.set_mass(id, world_.mass(id).mass * factor);
}

void Host::set_pose(EntityId id, carrysim_pose pose) {
  const Pose place = read_.pose(pose, "set a pose");
  if (!world_.is_loose(known(id)) && !world_[id].held()) return;
  if (world_[id].asleep) world_.wake(id);
  world_.place(id, place);
}

void Host::report(EntityId player, carrysim_vec3 velocity, std::int32_t blocked) {
  if (world_[known(player)].holding == no_entity)
    throw std::invalid_argument("reported for one who holds nothing");
  show_effort(world_, player, std::nullopt, read_.vector(velocity, "reported the velocity"), blocked != 0);
}

}  // namespace carrysim::carry
