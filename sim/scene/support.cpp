#include "scene/support.hpp"

#include <numeric>

namespace carrysim {

void spread_support(const Frame& frame, const Contacts& contacts, std::vector<bool>& supported) {
  bool spreading = true;
  const auto pass_on = [&](EntityId from, EntityId to) {
    if (!supported[from] || supported[to]) return;
    supported[to] = true;
    spreading = true;
  };
  while (spreading) {
    spreading = false;
    for (const Pair& pair : contacts.pairs()) {
      if (pair.a_rests_on_b) pass_on(pair.b, pair.a);
      if (pair.b_rests_on_a) pass_on(pair.a, pair.b);
    }
    for (EntityId id = 0; id < frame.states.size(); ++id) {
      for (const EntityId other : frame.states[id].joined) {
        pass_on(id, other);
        pass_on(other, id);
      }
    }
  }
}

std::vector<double> loads(const Scene& scene, const Frame& frame, const Contacts& contacts) {
  std::vector<std::vector<EntityId>> bearers(scene.size());
  for (const Pair& pair : contacts.pairs()) {
    if (pair.a_rests_on_b) bearers[pair.a].push_back(pair.b);
    if (pair.b_rests_on_a) bearers[pair.b].push_back(pair.a);
  }
  // From the top down, so that each load is complete before it is passed on.
  std::vector<EntityId> order(scene.size());
  std::iota(order.begin(), order.end(), 0);
  const Vec3 gravity = scene.world().gravity;
  std::ranges::stable_sort(order, {},
                           [&](EntityId id) { return dot(frame.states[id].pose.position, gravity); });

  std::vector<double> borne(scene.size());
  for (const EntityId id : order) {
    const Entity& entity = scene[id];
    if (!entity.is_checked()) continue;
    const double total = borne[id] + (entity.player != nullptr ? entity.player->mass : entity.body->mass);
    for (const EntityId bearer : bearers[id])
      borne[bearer] += total / static_cast<double>(bearers[id].size());
  }
  return borne;
}

}  // namespace carrysim
