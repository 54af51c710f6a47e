#include "carry/carriers.hpp"

#include "core/overloaded.hpp"
#include "props/damping.hpp"

namespace carrysim::carry {

Carriers::Carriers(World& world) : world_(world) {
  for (const Player& player : world.scene().scenario().players) {
    const auto same = std::ranges::find(carriers_, player.carry.model,
                                        [](const Carrier& other) { return other.settings->model; });
    Model* model =
        same != carriers_.end() ? same->model : models_.emplace_back(player.carry.model->start(world)).get();
    carriers_.push_back({&player.carry, model});
  }
}

bool Carriers::grab(EntityId player, EntityId body) {
  const EntityId holding = world_[player].holding;
  if (holding != no_entity && (body == holding || body == no_entity)) return true;

  const Pickup pickup =
      body == no_entity ? find_pickup(world_, player, hand(player)) : judge_pickup(world_, player, body);
  if (pickup.refused != Reason::none) {
    world_.log(
        {.type = EventType::grab_failed, .body = pickup.body, .player = player, .reason = pickup.refused});
    return false;
  }
  take(player, pickup.body);
  return true;
}

void Carriers::take(EntityId player, EntityId body) {
  Carrier& taker = carrier(player);
  const CarrySettings& settings = *taker.settings;
  world_.log({.type = EventType::grabbed, .body = body, .player = player});
  if (!world_[body].held()) world_.log({.type = EventType::picked_up, .body = body, .player = player});
  world_.thaw(body, Reason::grab);
  world_.wake_neighbors(body);
  world_.set_carrier(body, player, true);
  if (!settings.collide_with_carrier) world_.set_passes_through(player, body, true);

  taker.hold = taker.model->grab(settings, body);
  const Quat rotation = world_[body].pose.rotation;
  taker.held_rotation =
      settings.orientation == Orientation::follow_view ? inverse(taker.hand.facing) * rotation : rotation;
  if (!settings.model->shares_load) world_.set_velocity(body, input_for(player).frame_velocity, {});
}

void Carriers::release(EntityId player, Reason reason) {
  const EntityId body = world_[player].holding;
  if (body == no_entity) return;
  show_effort(world_, player, std::nullopt, std::nullopt, false);
  carrier(player).hold.reset();
  world_.set_carrier(body, player, false);
  world_.log({.type = EventType::released, .body = body, .player = player, .reason = reason});
  if (world_[body].held()) return;

  world_.log({.type = EventType::dropped, .body = body, .player = player, .reason = reason});
  const Vec3 surface = surface_velocity(player, body);
  if (!world_.is_loose(body)) {
    world_.set_mode(body, dynamics::Mode::dynamic);
    world_.set_velocity(body, surface, {});
  }
  const Vec3 relative = world_[body].velocity - surface;
  if (const double limit = carrier(player).settings->max_release_speed; length(relative) > limit) {
    world_.set_velocity(body, surface + capped(relative, limit), world_[body].angular_velocity);
  }
}

void Carriers::release_all(EntityId body, Reason reason) {
  while (world_[body].held()) release(world_[body].carriers.front(), reason);
}

void Carriers::throw_held(EntityId player, double speed) {
  const EntityId body = world_[player].holding;
  if (body == no_entity) return;
  release(player, Reason::thrown);
  if (world_[body].held()) return;  // The others still have it.
  world_.set_velocity(body, surface_velocity(player, body) + hand(player).view * speed,
                      world_[body].angular_velocity);
  world_.log({.type = EventType::thrown, .body = body, .player = player});
}

void Carriers::rotate_held(EntityId player, Quat turn) {
  Carrier& turner = carrier(player);
  const Quat facing = turner.hand.facing;
  if (turner.settings->orientation != Orientation::follow_view) turn = facing * turn * inverse(facing);
  turner.held_rotation = normalized(turn * turner.held_rotation);
}

void Carriers::warp(EntityId player, const Pose& change) {
  Carrier& holder = carrier(player);
  if (!holder.hold) return;
  if (holder.settings->orientation == Orientation::keep)
    holder.held_rotation = normalized(change.rotation * holder.held_rotation);
  holder.hold->warp(change);
}

Vec3 Carriers::surface_velocity(EntityId player, EntityId body) {
  const EntityId surface = hand(player).surface;
  return surface == no_entity || surface == body ? Vec3{}
                                                 : velocity_at(world_[surface], world_[body].pose.position);
}

CarryInput Carriers::input_for(EntityId player) {
  const Carrier& holder = carrier(player);
  const CarrySettings& settings = *holder.settings;
  const EntityId body = world_[player].holding;
  std::optional<Quat> wanted;
  if (settings.orientation == Orientation::keep) wanted = holder.held_rotation;
  if (settings.orientation == Orientation::follow_view) wanted = holder.hand.facing * holder.held_rotation;
  return {.world = world_,
          .id = body,
          .body = world_[body],
          .hand = holder.hand,
          .grip = world_[body].pose * world_.scene()[body].grip_of(settings),
          .wanted_rotation = wanted,
          .frame_velocity =
              settings.damping_frame == DampingFrame::carrier ? surface_velocity(player, body) : Vec3{},
          .dt = world_.settings().dt(),
          .carrier = player};
}

void Carriers::drive() {
  const Scene& scene = world_.scene();
  // Every model sees the velocity from before damping, as in Godot, and from before any other carrier acts.
  for (EntityId player = scene.first_player(); player < scene.size(); ++player) {
    if (Carrier& holder = carrier(player); holder.hold)
      holder.command = holder.hold->drive(input_for(player));
  }
  for (EntityId player = scene.first_player(); player < scene.size(); ++player) {
    if (carrier(player).hold) apply(player);
  }
  for (const auto& model : models_) model->before_step();
}

void Carriers::after_step() {
  for (const auto& model : models_) model->after_step();
}

void Carriers::damp_held(EntityId body) {
  const std::vector<EntityId>& holders = world_[body].carriers;
  Vec3 rest_velocity;
  for (const EntityId player : holders) rest_velocity += input_for(player).frame_velocity;
  props::damp(world_, body, world_.scene()[body].body->carryable->carry_damping,
              rest_velocity / static_cast<double>(holders.size()));
}

void Carriers::apply(EntityId player) {
  const EntityId body = world_[player].holding;
  const State& state = world_[body];
  std::visit(
      Overloaded{
          [&](const command::Force& command) {
            if (!world_.is_loose(body)) world_.set_mode(body, dynamics::Mode::dynamic);
            if (player == state.carriers.front()) damp_held(body);
            const Vec3 lever = state.pose.rotation * world_.scene()[body].grip_of(*carrier(player).settings);
            world_.apply_force(body, command.force, command.torque + cross(lever, command.force));
            show_effort(world_, player, command.force, std::nullopt, command.blocked);
          },
          [&](const command::Velocity& command) {
            if (!world_.is_loose(body)) world_.set_mode(body, dynamics::Mode::dynamic);
            world_.wake(body);
            world_.place(body, {state.pose.position + command.shift, state.pose.rotation});
            world_.set_velocity(body, command.linear - world_.settings().gravity * world_.settings().dt(),
                                command.angular);
            show_effort(world_, player, std::nullopt, command.linear, command.blocked);
          },
          [](const command::Defer&) {},
          [&](const command::Place& command) {
            if (world_.is_loose(body)) world_.set_mode(body, dynamics::Mode::driven);
            world_.place(body, command.pose);
            show_effort(world_, player, std::nullopt, std::nullopt, command.blocked);
          },
          [&](const command::Release& command) { release(player, command.reason); },
          [&](const command::Fail& command) {
            const Entity& holder = world_.scene()[player];
            const std::string& name = world_.scene()[body].name();
            world_.fail({.check = Check::model,
                         .body = name,
                         .tick = world_.snapshot().tick,
                         .message = command.message + ", as " + holder.name() + " held " + name,
                         .where = holder.where()});
          },
      },
      carrier(player).command);
}

void Carriers::end_tick() {
  for (const auto& model : models_) model->end_tick();
  const Scene& scene = world_.scene();
  for (EntityId player = scene.first_player(); player < scene.size(); ++player) {
    const State& state = world_[player];
    for (std::size_t i = state.passes_through.size(); i-- > 0;) {
      const EntityId body = state.passes_through[i];
      if (body == state.holding) continue;
      const bool overlapping =
          world_[body].present &&
          world_.solid(player).gap(state.pose, scene[body].solid, world_[body].pose, 0).distance < 0;
      if (!overlapping) world_.set_passes_through(player, body, false);
    }
  }
}

}  // namespace carrysim::carry
