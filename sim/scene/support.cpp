#include "scene/support.hpp"

#include <numeric>
#include <utility>

namespace carrysim::inline scene {

Support::Support(const Scene& scene, IsAnchor is_anchor, RestingGap resting_gap)
    : scene_(scene),
      is_anchor_(is_anchor),
      resting_gap_(resting_gap),
      due_(IdSet::all(scene.size())),
      unanchored_(scene.size()),
      joined_(scene.size()),
      loose_ends_(scene.size()),
      unsupported_(scene.size()) {}

void Support::update(const Snapshot& snapshot, const Contacts& contacts) {
  if (follow_anchors_and_joints(snapshot) || contacts.still_pairs_changed()) settle_still_links(contacts);
  unsupported_ = loose_ends_;
  if (unsupported_.empty()) return;
  const std::size_t still_links = links_.size();
  add_links(contacts.stirred_pairs(), unsupported_);
  spread(unsupported_);
  links_.resize(still_links);
}

/// Returns whether any changed.
bool Support::follow_anchors_and_joints(const Snapshot& snapshot) {
  bool changed = false;
  snapshot.add_touched_to(due_);
  for (const EntityId id : due_) {
    const State& state = snapshot.states[id];
    const bool unanchored = !is_anchor_(scene_[id], state) && scene_[id].gravity_scale() > 0;
    if (unanchored == unanchored_.contains(id) && state.joined == joined_[id]) continue;
    unanchored_.set(id, unanchored);
    joined_[id] = state.joined;
    changed = true;
  }
  due_.clear();
  return changed;
}

void Support::settle_still_links(const Contacts& contacts) {
  loose_ends_ = unanchored_;
  links_.clear();
  add_links(contacts.still_pairs(), loose_ends_);
  for (EntityId id = 0; id < joined_.size(); ++id) {
    for (const EntityId other : joined_[id]) links_.insert(links_.end(), {{id, other}, {other, id}});
  }
  spread(loose_ends_);
  std::erase_if(links_, [&](const Link& link) { return !loose_ends_.contains(link.borne); });
}

void Support::add_links(const std::vector<Pair>& pairs, const IdSet& needy) {
  for (const Pair& pair : pairs) {
    const auto is_borne = [&](EntityId id) {
      return needy.contains(id) && pair.distance < resting_gap_(scene_[id]);
    };
    if (pair.a_rests_on_b && is_borne(pair.a)) links_.push_back({pair.b, pair.a});
    if (pair.b_rests_on_a && is_borne(pair.b)) links_.push_back({pair.a, pair.b});
  }
}

/// Takes out of `needy` all that a chain of links joins to an entity outside it.
void Support::spread(IdSet& needy) const {
  for (bool spreading = true; std::exchange(spreading, false);) {
    for (const Link& link : links_) {
      if (needy.contains(link.bearer) || !needy.contains(link.borne)) continue;
      needy.erase(link.borne);
      spreading = true;
    }
  }
}

std::vector<double> loads(const Scene& scene, const Snapshot& snapshot, const Contacts& contacts) {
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
                           [&](EntityId id) { return dot(snapshot.states[id].pose.position, gravity); });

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

}  // namespace carrysim::inline scene
