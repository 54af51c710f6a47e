#include "carry/carriers.hpp"

#include <utility>

#include "carry/blend.hpp"
#include "carry/effort.hpp"
#include "core/overloaded.hpp"
#include "props/damping.hpp"

namespace carrysim::carry {

Carriers::Carriers(World& world) : world_(world), changes_(world) {
  for (const Player& player : world.scene().scenario().players) carriers_.push_back({&player.carry});
}

Model& Carriers::model_for(const ModelType& type) {
  const auto found = std::ranges::find(models_, &type, [](const auto& model) { return &model->type(); });
  return found != models_.end() ? **found : *models_.emplace_back(std::make_unique<Model>(type, world_));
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

/// What a player passes through for holding what they hold.
std::vector<EntityId> Carriers::passed_by(EntityId player) {
  const CarrySettings& settings = *carrier(player).settings;
  const EntityId body = world_[player].holding;
  if (body == no_entity || settings.collide_with_carrier) return {};
  if ((settings.model->code.flags & CARRYSIM_HOLDS_LIMBS) == 0) return {body};
  std::vector<EntityId> members = world_.assembly(body);
  const auto is_level = [&](EntityId id) { return !world_.scene()[id].is(BodyType::dynamic); };
  const auto is_anchored = [&](EntityId id) { return std::ranges::any_of(world_[id].joined, is_level); };
  if (std::ranges::any_of(members, is_anchored)) members = {body};
  return members;
}

void Carriers::take(EntityId player, EntityId body) {
  Carrier& taker = carrier(player);
  const CarrySettings& settings = *taker.settings;
  world_.log({.type = EventType::grabbed, .body = body, .player = player});
  if (!world_[body].held()) world_.log({.type = EventType::picked_up, .body = body, .player = player});
  world_.thaw(body, Reason::grab);
  world_.wake_neighbors(body);
  world_.set_carrier(body, player, true);
  for (const EntityId passed : passed_by(player)) world_.set_passes_through(player, passed, true);

  taker.hold = std::make_unique<Hold>(model_for(*settings.model), changes_, taker.hand, player, body);
  taker.command = command::Nothing{};
  taker.frame_forces = {};
  if (!settings.model->shares_load) world_.set_velocity(body, taker.hold->frame_velocity(), {});
  taker.hold->begin();
}

void Carriers::let_go(EntityId player, Reason reason, double throw_speed) {
  const EntityId body = world_[player].holding;
  if (body == no_entity) return;
  Carrier& holder = carrier(player);
  show_effort(world_, player, std::nullopt, std::nullopt, false);
  world_.set_hand_joint(player, std::nullopt);
  world_.set_carrier(body, player, false);
  world_.log({.type = EventType::released, .body = body, .player = player, .reason = reason});
  if (!world_[body].held()) {
    world_.log({.type = EventType::dropped, .body = body, .player = player, .reason = reason});
    changes_.undo(body);
    send_off(player, body, reason == Reason::thrown ? std::optional(throw_speed) : std::nullopt);
  }
  holder.hold->end(reason, throw_speed);
  holder.hold.reset();
}

/// Gives a body the velocity with which it leaves its last carrier.
void Carriers::send_off(EntityId player, EntityId body, std::optional<double> throw_speed) {
  const Vec3 surface = carrier(player).hold->surface_velocity();
  if (!world_.is_loose(body)) {
    world_.set_mode(body, dynamics::Mode::dynamic);
    world_.set_velocity(body, surface, {});
  }
  const Vec3 relative = world_[body].velocity - surface;
  const Vec3 spin = world_[body].angular_velocity;
  if (throw_speed) {
    world_.set_velocity(body, surface + hand(player).view * *throw_speed, spin);
    world_.log({.type = EventType::thrown, .body = body, .player = player});
  } else if (const double limit = carrier(player).settings->max_release_speed; length(relative) > limit) {
    world_.set_velocity(body, surface + capped(relative, limit), spin);
  }
}

void Carriers::release_all(EntityId body, Reason reason) {
  while (world_[body].held()) release(world_[body].carriers.front(), reason);
}

void Carriers::rotate_held(EntityId player, Quat turn) {
  if (const auto& hold = carrier(player).hold) hold->rotate(turn);
}

void Carriers::warp(EntityId player, const Pose& change) {
  if (const auto& hold = carrier(player).hold) hold->warp(change);
}

Vec3 Carriers::walk(EntityId player, Vec3 wanted) {
  const auto& hold = carrier(player).hold;
  return hold ? hold->walk(wanted) : wanted;
}

void Carriers::draw_frame(double frame_dt) {
  drive_holds(CarryUpdate::frame, frame_dt);
  for (const Carrier& holder : carriers_) {
    if (holder.hold) holder.hold->draw_frame(frame_dt);
  }
}

void Carriers::drive() {
  drive_holds(CarryUpdate::tick, world_.settings().dt());
  for (EntityId player = world_.scene().first_player(); player < world_.scene().size(); ++player) {
    if (carrier(player).drives_in(CarryUpdate::frame)) gather_frames(player);
  }
  for (const auto& model : models_) model->pass(CARRYSIM_BEFORE_STEP);
}

/// Damping belongs to the tick, however many frames have applied a force.
void Carriers::gather_frames(EntityId player) {
  Carrier& holder = carrier(player);
  if (!std::holds_alternative<command::Force>(holder.command)) return;
  const EntityId body = world_[player].holding;
  if (player == world_[body].carriers.front()) damp_held(body);
  world_.annotate(player).force = std::exchange(holder.frame_forces, {});
}

void Carriers::drive_holds(CarryUpdate update, double dt) {
  const Scene& scene = world_.scene();
  // Every model sees the velocity from before damping, as in Godot, and from before any other carrier acts.
  for (EntityId player = scene.first_player(); player < scene.size(); ++player) {
    if (Carrier& holder = carrier(player); holder.drives_in(update)) holder.command = holder.hold->drive(dt);
  }
  for (EntityId player = scene.first_player(); player < scene.size(); ++player) {
    const EntityId body = world_[player].holding;
    if (body != no_entity && world_[body].carriers.size() > 1 && player == world_[body].carriers.front())
      blend_velocities(body, update);
  }
  for (EntityId player = scene.first_player(); player < scene.size(); ++player) {
    if (carrier(player).drives_in(update)) apply(player);
  }
}

void Carriers::after_step() {
  for (const auto& model : models_) model->pass(CARRYSIM_AFTER_STEP);
  for (const Carrier& holder : carriers_) {
    if (holder.hold) holder.hold->after_step();
  }
}

/// Each carrier of a shared body has asked for the velocity of its own grip. All get the nearest rigid
/// motion.
void Carriers::blend_velocities(EntityId body, CarryUpdate update) {
  std::vector<command::Velocity*> commands;
  std::vector<Pull> pulls;
  for (const EntityId player : world_[body].carriers) {
    Carrier& holder = carrier(player);
    auto* const asked = std::get_if<command::Velocity>(&holder.command);
    if (asked == nullptr || !holder.drives_in(update)) continue;
    commands.push_back(asked);
    pulls.push_back({asked->linear, asked->angular, holder.hold->grip()});
  }
  if (commands.size() < 2) return;
  const Pull all = blend(pulls, world_[body].pose.position, world_.settings().dt());
  for (command::Velocity* asked : commands)
    *asked = {all.linear, all.angular, asked->shift / static_cast<double>(commands.size()), asked->blocked};
}

void Carriers::damp_held(EntityId body) {
  const std::vector<EntityId>& holders = world_[body].carriers;
  Vec3 rest_velocity;
  for (const EntityId player : holders) rest_velocity += carrier(player).hold->frame_velocity();
  const Body& settings = *world_.scene()[body].body;
  const bool is_damped = (carrier(holders.front()).settings->model->code.flags & CARRYSIM_DAMPED) != 0;
  const double usual = is_damped ? usual_carry_damping : settings.carryable->normal_damping;
  const auto [linear, angular] = changes_.damping(body).value_or(
      HeldChanges::Damping{settings.carryable->carry_damping.value_or(usual), settings.angular_damping});
  props::damp(world_, body, linear, angular, rest_velocity / static_cast<double>(holders.size()));
}

void Carriers::apply(EntityId player) {
  Carrier& holder = carrier(player);
  const EntityId body = world_[player].holding;
  const State& state = world_[body];
  const Vec3 grip = world_.scene()[body].grip_of(*holder.settings);
  const bool damps = player == state.carriers.front() && !holder.drives_in(CarryUpdate::frame);
  const auto loosen = [&] {
    if (!world_.is_loose(body)) world_.set_mode(body, dynamics::Mode::dynamic);
  };
  if (!std::holds_alternative<command::Tie>(holder.command)) world_.set_hand_joint(player, std::nullopt);
  std::visit(Overloaded{
                 [&](const command::Nothing&) {
                   loosen();
                   if (damps && changes_.damping(body)) damp_held(body);
                 },
                 [&](const command::Force& command) {
                   loosen();
                   if (damps) damp_held(body);
                   if (holder.drives_in(CarryUpdate::frame)) holder.frame_forces += command.force;
                   world_.apply_force(body, command.force,
                                      command.torque + cross(state.pose.rotation * grip, command.force));
                   show_effort(world_, player, command.force, std::nullopt, command.blocked);
                 },
                 [&](const command::Velocity& command) {
                   loosen();
                   world_.wake(body);
                   world_.place(body, {state.pose.position + command.shift, state.pose.rotation});
                   const Vec3 gravity = world_.settings().gravity * world_.gravity_scale(body);
                   world_.set_velocity(body, command.linear - gravity * world_.settings().dt(),
                                       command.angular);
                   show_effort(world_, player, std::nullopt, command.linear, command.blocked);
                 },
                 [&](const command::Place& command) {
                   if (world_.is_loose(body)) world_.set_mode(body, dynamics::Mode::driven);
                   world_.place(body, command.pose);
                   show_effort(world_, player, std::nullopt, std::nullopt, command.blocked);
                 },
                 [&](command::Tie command) {
                   loosen();
                   if (damps) damp_held(body);
                   world_.wake(body);
                   command.joint.grip = grip;
                   world_.set_hand_joint(player, command.joint);
                   show_effort(world_, player, world_.hand_load(player).force, std::nullopt, command.blocked);
                 },
                 [&](const command::Release& command) { release(player, command.reason); },
             },
             holder.command);
}

void Carriers::end_tick() {
  for (const auto& model : models_) model->pass(CARRYSIM_END_TICK);
  const Scene& scene = world_.scene();
  for (EntityId player = scene.first_player(); player < scene.size(); ++player) {
    const State& state = world_[player];
    if (std::ranges::count(state.passes_through, state.holding) == std::ssize(state.passes_through)) continue;
    const std::vector<EntityId> still_passed = passed_by(player);
    for (std::size_t i = state.passes_through.size(); i-- > 0;) {
      const EntityId body = state.passes_through[i];
      if (body == state.holding || std::ranges::count(still_passed, body) > 0) continue;
      const bool overlapping =
          world_[body].present &&
          world_.solid(player).gap(state.pose, scene[body].solid, world_[body].pose, 0).distance < 0;
      if (!overlapping) world_.set_passes_through(player, body, false);
    }
  }
}

}  // namespace carrysim::carry
