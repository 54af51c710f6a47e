#include "checks/stutter.hpp"

#include <utility>

namespace carrysim::checks {

std::optional<Stutter> Stutter::of(const Scene& scene, EntityId player) {
  const std::optional<double> rate = scene[player].player->latency.value_or(Latency{}).send_rate;
  if (!rate) return std::nullopt;
  // A cycle may span one lost packet, and a chain is always more than one cycle.
  const ShakeBand band{.slowest = *rate / 2.5, .shortest = std::max(shortest_shake, 3 / *rate)};
  if (band.slowest >= slowest_shake) return std::nullopt;
  return Stutter(scene, player, band);
}

void Stutter::observe(const Snapshot& snapshot, const Contacts& contacts) {
  waves_.observe(snapshot, contacts);
  const EntityId before = std::exchange(held_, snapshot.states[player_].holding);
  if (held_ == no_entity) return;
  const State& state = snapshot.states[held_];
  if (held_ != before || state.warped) return view_.reset();
  // A load that hangs from its grip swings at about this pace, so turning does not count.
  const Vec3 grip = scene_[held_].grip_of(scene_[player_].player->carry);
  view_.add({contacts.pose_before(held_) * grip}, {state.pose * grip}, {});
}

double Stutter::shake_above(EntityId id, double floor) const {
  return is_restless(id) ? waves_.own_part(id, view_.shake_above(floor)) : 0;
}

}  // namespace carrysim::checks
