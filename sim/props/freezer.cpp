#include "props/freezer.hpp"

#include <map>

#include "scene/support.hpp"

namespace carrysim {

Freezer::Freezer(const Scene& scene) : contacts_(scene), supported_(scene.size()), in_hand_(scene.size()) {
  for (EntityId id = 0; id < scene.first_player(); ++id) {
    const std::optional<FreezeSettings>& freeze = scene[id].body->freeze;
    if (!freeze) continue;
    freezables_.push_back({id, &*freeze});
    weighs_loads_ |= std::isfinite(freeze->thaw_load);
  }
}

void Freezer::damage(World& world, EntityId id, const Incident& hit) {
  const Reason reason = hit.type == DamageType::yank ? Reason::yank : Reason::damage;
  world.log({.type = EventType::damaged, .body = id, .reason = reason});
  world.thaw(id, reason);
  if (hit.type == DamageType::yank) return;
  const FreezeSettings settings = world.scene()[id].body->freeze.value_or(FreezeSettings{});
  const Vec3 velocity =
      normalized(hit.direction) * (settings.push_speed + hit.amount * settings.speed_per_damage);
  // Each push aims at a velocity, so two on one tick would add up to neither. The later one wins.
  const Tick due = world.frame().tick + 1;
  std::erase_if(pushes_, [&](const Push& push) { return push.id == id && push.due == due; });
  pushes_.push_back({id, due, velocity});
}

void Freezer::apply_pushes(World& world) {
  const auto is_due = [&](const Push& push) { return push.due <= world.frame().tick; };
  for (const Push& push : pushes_) {
    if (!is_due(push) || !world[push.id].present) continue;
    world.thaw(push.id, Reason::damage);  // `kinematic_at_rest` has fixed it again meanwhile.
    const double mass = world.scene()[push.id].body->mass;
    world.apply_force(push.id,
                      (push.velocity - world[push.id].velocity) * (mass * world.settings().tick_rate));
  }
  std::erase_if(pushes_, is_due);
}

void Freezer::update(World& world) {
  if (freezables_.empty()) return;
  survey(world);
  thaw_on_impact(world);
  for (const Freezable& body : freezables_) {
    if (!world[body.id].frozen) continue;
    if (const Reason reason = reason_to_thaw(body); reason != Reason::none) world.thaw(body.id, reason);
  }
  for (Freezable& body : freezables_) {
    // What would thaw again at once is not frozen in the first place.
    if (has_come_to_rest(world, body) && reason_to_thaw(body) == Reason::none) {
      world.freeze(body.id);
      body.slow_ticks = 0;
    }
  }
}

void Freezer::survey(const World& world) {
  const Scene& scene = world.scene();
  contacts_.update(world.frame());
  const bool weightless = scene.world().gravity == Vec3{};
  for (EntityId id = 0; id < scene.size(); ++id) {
    // A frozen body stays where it is in the world, so a deck under way cannot hold it up.
    const bool still = world[id].velocity == Vec3{} && world[id].angular_velocity == Vec3{};
    supported_[id] = weightless || (!scene[id].is_checked() && still);
  }
  spread_support(world.frame(), contacts_, supported_);
  if (weighs_loads_) loads_ = loads(scene, world.frame(), contacts_);

  // A limb that froze would nail the one that is held to the floor.
  in_hand_.assign(scene.size(), false);
  for (EntityId player = scene.first_player(); player < scene.size(); ++player) {
    if (world[player].holding == no_entity) continue;
    for (const EntityId id : world.assembly(world[player].holding)) in_hand_[id] = true;
  }
}

void Freezer::thaw_on_impact(World& world) {
  std::map<std::pair<EntityId, EntityId>, Vec3> totals;
  for (const Impact& impact : world.impacts()) totals[{impact.body, impact.other}] += impact.impulse;
  for (const auto& [pair, impulse] : totals) {
    const Body& struck = *world.scene()[pair.first].body;
    if (!struck.freeze || length(impulse) <= struck.freeze->thaw_impact) continue;
    world.thaw(pair.first, Reason::impact);
    // The blow was spent on an immovable body. Give both the velocity that they would have shared.
    const double other_mass = world.scene()[pair.second].body->mass;
    const Vec3 shared = impulse / (struck.mass + other_mass);
    world.apply_impulse(pair.first, shared * struck.mass);
    world.apply_impulse(pair.second, shared * other_mass);
  }
}

bool Freezer::has_come_to_rest(const World& world, Freezable& body) const {
  const State& state = world[body.id];
  const FreezeSettings& settings = *body.settings;
  const bool eligible = state.present && !state.frozen && !in_hand_[body.id] &&
                        std::ranges::find(pushes_, body.id, &Push::id) == pushes_.end();
  // The solver moves a body out of a deep overlap without giving it velocity, and it must not freeze halfway.
  const double moved = length(state.pose.position - contacts_.pose_before(body.id).position);
  const bool slow =
      std::max(length(state.velocity), moved * world.settings().tick_rate) < settings.linear_speed &&
      length(state.angular_velocity) < radians(settings.angular_speed);
  body.slow_ticks = eligible && slow ? body.slow_ticks + 1 : 0;
  const bool forced =
      settings.forced_sleep && body.slow_ticks >= std::max<Tick>(1, world.settings().ticks(settings.delay));
  return eligible && (state.asleep || forced);
}

Reason Freezer::reason_to_thaw(const Freezable& body) const {
  if (body.settings->thaw_unsupported && !supported_[body.id]) return Reason::unsupported;
  if (weighs_loads_ && loads_[body.id] > body.settings->thaw_load) return Reason::load;
  return Reason::none;
}

}  // namespace carrysim
