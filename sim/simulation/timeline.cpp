// The part of Simulation that plays the scenario's timeline.

#include "core/overloaded.hpp"
#include "simulation/portal.hpp"
#include "simulation/simulation.hpp"

namespace carrysim::simulation {
namespace {

Event event_about(const Scene& scene, EventType type, EntityId id) {
  return scene[id].player != nullptr ? Event{.type = type, .player = id} : Event{.type = type, .body = id};
}

}  // namespace

void Simulation::play_timeline() {
  const Scenario& scenario = world_.scene().scenario();
  while (next_incident_ < scenario.timeline.size() &&
         scenario.tick_at(scenario.timeline[next_incident_].at) <= snapshot().tick) {
    play(scenario.timeline[next_incident_++]);
  }
}

void Simulation::play(const Incident& entry) {
  const auto for_each_present = [&](const Ref& target, const auto& act) {
    for (const EntityId id : target.ids) {
      if (world_[id].present) act(id);
    }
  };
  const auto kick = [&](EntityId id) {
    world_.thaw(id, Reason::impulse);
    world_.apply_impulse(id, entry.linear, entry.angular);
  };
  const auto detach = [&](std::size_t joint) {
    const EntityId limb = world_.scene().scenario().joints[joint].body.id();
    if (world_.break_joint(joint)) world_.log({.type = EventType::detached, .body = limb});
  };
  std::visit(Overloaded{
                 [](std::monostate) {},
                 [&](const incident::Remove& action) {
                   for_each_present(action.target, [&](EntityId id) { remove(id); });
                 },
                 [&](const incident::Spawn& action) { spawn(action.target.ids); },
                 [&](const incident::Teleport& action) {
                   for_each_present(action.target, [&](EntityId id) { teleport(id, entry); });
                 },
                 [&](const incident::Impulse& action) { for_each_present(action.target, kick); },
                 [&](const incident::Damage& action) {
                   for_each_present(action.target, [&](EntityId id) { freezer_.damage(world_, id, entry); });
                 },
                 [&](const incident::Detach& action) { std::ranges::for_each(action.target.ids, detach); },
             },
             entry.action);
}

void Simulation::remove(EntityId id) {
  if (world_.scene()[id].player != nullptr) carriers_.release(id, Reason::carrier_removed);
  carriers_.release_all(id, Reason::body_removed);
  world_.log(event_about(world_.scene(), EventType::removed, id));
  world_.remove(id);
}

void Simulation::spawn(const std::vector<EntityId>& bodies) {
  for (const EntityId id : bodies) {
    if (world_[id].present) remove(id);
  }
  world_.spawn(bodies);
  for (const EntityId id : bodies) {
    decks_.restart(id);
    world_.annotate(id).warped = true;
    world_.log({.type = EventType::spawned, .body = id});
  }
}

void Simulation::teleport(EntityId id, const Incident& entry) {
  if (entry.with_load) return pass_portal(world_, carriers_, avatars_, id, entry);
  const Entity& entity = world_.scene()[id];
  const Pose before = entity.origin_of(world_[id].pose);
  world_.log(event_about(world_.scene(), EventType::teleported, id));
  world_.wake_neighbors(id);
  world_.annotate(id).warped = true;
  if (entity.player == nullptr) {
    world_.thaw(id, Reason::teleport);
    world_.place(id, entity.centered({entry.position.value_or(before.position),
                                      entry.rotation ? from_euler(*entry.rotation) : before.rotation}));
    world_.set_velocity(id, {}, {});
    return;
  }
  player::Avatar& avatar = avatars_[id - world_.scene().first_player()];
  if (entry.rotation) {
    avatar.controls().pitch = entry.rotation->x;
    avatar.controls().yaw = entry.rotation->y;
  }
  if (entry.yaw) avatar.controls().yaw = *entry.yaw;
  avatar.warp(entry.position.value_or(before.position));
}

}  // namespace carrysim::simulation
