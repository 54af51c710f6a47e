#include "props/freezer.hpp"

#include <map>

namespace carrysim::props {
namespace {

/// A frozen body stays where it is in the world, so a deck under way cannot hold it up.
bool can_bear_frozen(const Entity& entity, const State& state) {
  return !entity.is_checked() && state.velocity == Vec3{} && state.angular_velocity == Vec3{};
}

}  // namespace

Freezer::Freezer(const Scene& scene)
    : freezables_(scene.size()),
      unfrozen_(scene.size()),
      slow_ticks_(scene.size()),
      contacts_(scene),
      support_(scene, can_bear_frozen),
      in_hand_(scene.size()) {
  for (EntityId id = 0; id < scene.first_player(); ++id) {
    const std::optional<FreezeSettings>& freeze = scene[id].body->freeze;
    if (!freeze) continue;
    freezables_.insert(id);
    weighs_loads_ |= std::isfinite(freeze->thaw_load);
  }
  unfrozen_ = freezables_;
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
  const Tick due = world.snapshot().tick + 1;
  std::erase_if(pushes_, [&](const Push& push) { return push.id == id && push.due == due; });
  pushes_.push_back({id, due, velocity});
}

void Freezer::apply_pushes(World& world) {
  const auto is_due = [&](const Push& push) { return push.due <= world.snapshot().tick; };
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
  for (const EntityId id : weighs_loads_ ? freezables_ : support_.unsupported()) {
    if (!world[id].frozen) continue;
    if (const Reason reason = reason_to_thaw(world, id); reason != Reason::none) world.thaw(id, reason);
  }
  for (const EntityId id : *world.snapshot().touched)
    unfrozen_.set(id, freezables_.contains(id) && !world[id].frozen);
  for (const EntityId id : unfrozen_) {
    // What would thaw again at once is not frozen in the first place.
    if (has_come_to_rest(world, id) && reason_to_thaw(world, id) == Reason::none) {
      world.freeze(id);
      unfrozen_.erase(id);
      slow_ticks_[id] = 0;
    }
  }
}

void Freezer::survey(const World& world) {
  const Scene& scene = world.scene();
  contacts_.update(world.snapshot());
  if (scene.world().gravity != Vec3{}) support_.update(world.snapshot(), contacts_);
  if (weighs_loads_) loads_ = loads(scene, world.snapshot(), contacts_);

  // A limb that froze would nail the one that is held to the floor.
  in_hand_.clear();
  for (EntityId player = scene.first_player(); player < scene.size(); ++player) {
    if (world[player].holding == no_entity) continue;
    for (const EntityId id : world.assembly(world[player].holding)) in_hand_.insert(id);
  }
}

void Freezer::thaw_on_impact(World& world) {
  std::map<std::pair<EntityId, EntityId>, Vec3> totals;
  for (const dynamics::Impact& impact : world.impacts())
    totals[{impact.body, impact.other}] += impact.impulse;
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

bool Freezer::has_come_to_rest(const World& world, EntityId id) {
  const State& state = world[id];
  const FreezeSettings& settings = *world.scene()[id].body->freeze;
  const bool eligible =
      state.present && !in_hand_.contains(id) && std::ranges::find(pushes_, id, &Push::id) == pushes_.end();
  // The solver moves a body out of a deep overlap without giving it velocity, and it must not freeze halfway.
  const double moved = length(state.pose.position - contacts_.pose_before(id).position);
  const bool slow =
      std::max(length(state.velocity), moved * world.settings().tick_rate) < settings.linear_speed &&
      length(state.angular_velocity) < radians(settings.angular_speed);
  slow_ticks_[id] = eligible && slow ? slow_ticks_[id] + 1 : 0;
  const bool forced =
      settings.forced_sleep && slow_ticks_[id] >= std::max<Tick>(1, world.settings().ticks(settings.delay));
  return eligible && (state.asleep || forced);
}

Reason Freezer::reason_to_thaw(const World& world, EntityId id) const {
  const FreezeSettings& settings = *world.scene()[id].body->freeze;
  if (settings.thaw_unsupported && support_.unsupported().contains(id)) return Reason::unsupported;
  if (weighs_loads_ && loads_[id] > settings.thaw_load) return Reason::load;
  return Reason::none;
}

}  // namespace carrysim::props
