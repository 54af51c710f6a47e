#include "simulation/portal.hpp"

namespace carrysim::simulation {
namespace {

void note_departure(World& world, EntityId id, const Event& event) {
  world.log(event);
  world.wake_neighbors(id);
  world.annotate(id).warped = true;
}

/// `motion` after `change`, with the speed that it had over the frame `from`, but now over `to`.
Motion carried_over(const Motion& motion, const Pose& change, const Motion& from, const Motion& to) {
  const Pose pose = change * motion.pose;
  return {{pose.position, normalized(pose.rotation)},
          change.rotation * (motion.velocity - velocity_at(from, motion.pose.position)) +
              velocity_at(to, pose.position),
          change.rotation * (motion.angular_velocity - from.angular_velocity) + to.angular_velocity};
}

}  // namespace

void pass_portal(World& world, carry::Carriers& carriers, std::span<player::Avatar> avatars, EntityId player,
                 const Incident& entry) {
  const auto avatar_of = [&](EntityId id) -> player::Avatar& {
    return avatars[id - world.scene().first_player()];
  };
  player::Avatar& leader = avatar_of(player);
  const Vec3 start = world[player].pose.position;
  const Motion drift_before = leader.drift();
  const double turn = entry.yaw.value_or(leader.controls().yaw) - leader.controls().yaw;
  const auto change_to = [&](Vec3 feet) { return Pose{feet, from_euler({0, turn, 0})} * Pose{-start}; };
  const auto send = [&](EntityId id, const Pose& change) {
    note_departure(world, id, {.type = EventType::teleported, .player = id});
    player::Avatar& avatar = avatar_of(id);
    avatar.controls().yaw += turn;
    avatar.warp(change * world[id].pose.position, change.rotation * avatar.flight());
  };

  std::vector<std::pair<EntityId, Motion>> load;
  if (const EntityId held = world[player].holding; held != no_entity) {
    for (const EntityId body : world.assembly(held)) load.emplace_back(body, world[body]);
  }
  // The load goes first, or the player might arrive where it still is.
  const Pose wanted = change_to(entry.position.value_or(start));
  for (const auto& [body, motion] : load) {
    note_departure(world, body, {.type = EventType::teleported, .body = body});
    world.place(body, wanted * motion.pose);
  }
  send(player, wanted);

  // The player may have stepped onto the ground, or out of a wall.
  const Pose change = change_to(world[player].pose.position);
  for (const auto& [body, motion] : load) {
    const Motion after = carried_over(motion, change, drift_before, leader.drift());
    world.place(body, after.pose);
    world.wake(body);
    if (world.is_loose(body)) world.set_velocity(body, after.velocity, after.angular_velocity);
  }
  for (const auto& [body, motion] : load) {
    for (const EntityId carrier : world[body].carriers) {
      if (carrier != player) send(carrier, change);
      carriers.warp(carrier, change);
    }
  }
}

}  // namespace carrysim::simulation
