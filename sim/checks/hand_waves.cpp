#include "checks/hand_waves.hpp"

#include <utility>

namespace carrysim::checks {
namespace {

/// A body may swing this many times as far as the hand, as one on a soft spring does.
constexpr double most_overshoot = 2;

Pose hand_pose(const Player& player, const State& state) {
  const Quat view =
      state.pitch == 0 ? state.pose.rotation : state.pose.rotation * from_euler({state.pitch, 0, 0});
  // A recording has no scripts, and its hold points only copy the held bodies.
  if (player.script.empty()) return {state.pose * Vec3{0, player.eye_height, -player.hold_distance}, view};
  return {state.hold_point, view};
}

}  // namespace

void HandWaves::Peak::update(const ShakeView& view, Tick now, Tick memory) {
  const double shake = view.is_restless() ? view.shake_above(0) : 0;
  if (shake >= size || now > until) size = shake;
  if (shake >= size / 2) until = now + memory;
}

HandWaves::HandWaves(const Scene& scene, ShakeBand band)
    : scene_(scene), memory_(scene.world().ticks(band.shortest)), joints_(intact_joints(scene.scenario())) {
  const double rate = scene.world().tick_rate;
  for (EntityId id = scene.first_player(); id < scene.size(); ++id)
    hands_.push_back({ShakeView(rate, widened(band)), ShakeView(rate, widened(buzz_band))});
}

void HandWaves::observe(const Snapshot& snapshot, const Contacts& contacts) {
  for (auto& [id, follower] : followers_) follower.wave = follower.buzz = 0;
  for (EntityId player = scene_.first_player(); player < scene_.size(); ++player) {
    Hand& hand = hands_[player - scene_.first_player()];
    const EntityId held = snapshot.states[player].holding;
    if (held == no_entity) {
      hand.pose.reset();
      continue;
    }
    follow_hand(snapshot, player, hand);
    if (hand.wave.size == 0) continue;
    for (const EntityId id : moved_with(contacts, held)) {
      auto follower = followers_.find(id);
      if (follower == followers_.end())
        follower = followers_.emplace(id, Follower{ShakeView(scene_.world().tick_rate, buzz_band)}).first;
      follower->second.wave += hand.wave.size;
      follower->second.buzz += hand.buzz.size;
    }
  }
  std::erase_if(followers_, [](const auto& entry) { return entry.second.wave == 0; });
  for (auto& [id, follower] : followers_)
    follower.buzz_view.add(contacts.pose_before(id), snapshot.states[id].pose, scene_[id].solid.levers());
}

double HandWaves::own_part(EntityId id, double shake) const {
  const auto found = followers_.find(id);
  if (found == followers_.end() || shake > most_overshoot * found->second.wave) return shake;
  return found->second.buzz_view.shake_above(most_overshoot * found->second.buzz);
}

void HandWaves::follow_hand(const Snapshot& snapshot, EntityId player, Hand& hand) const {
  const State& state = snapshot.states[player];
  const Player& settings = *scene_[player].player;
  const Pose pose = hand_pose(settings, state);
  const std::optional<Pose> before = std::exchange(hand.pose, pose);
  if (!before || state.warped) hand.wave_view.reset();
  const bool turns_body = settings.carry.orientation == Orientation::follow_view;
  const Vec3 levers = Vec3{1, 1, 1} * (turns_body ? scene_[state.holding].solid.radius() : 0);

  hand.wave_view.add(before.value_or(pose), pose, levers);
  hand.wave.update(hand.wave_view, snapshot.tick, memory_);
  hand.wave.size > 0 ? hand.buzz_view.add(before.value_or(pose), pose, levers) : hand.buzz_view.reset();
  hand.buzz.update(hand.buzz_view, snapshot.tick, memory_);
}

std::vector<EntityId> HandWaves::moved_with(const Contacts& contacts, EntityId held) const {
  std::vector<EntityId> moved = assembly_of(scene_.scenario(), joints_, held);
  std::vector<EntityId> near;
  contacts.find_near(grown(contacts.bounds(held), scene_[held].solid.radius()), near);
  for (const EntityId id : near) {
    if (scene_[id].is(BodyType::dynamic) && std::ranges::find(moved, id) == moved.end()) moved.push_back(id);
  }
  return moved;
}

}  // namespace carrysim::checks
