#include "scene/contacts.hpp"

#include <functional>
#include <utility>

namespace carrysim::inline scene {
namespace {

/// A contact bears weight if its normal rises at least this much, about 3°.
constexpr double least_rise = 0.05;

/// Moves the pairs that `moves` picks from one ordered list to another. False if there were none.
template <class Predicate>
bool transfer(std::vector<Pair>& from, std::vector<Pair>& to, Predicate moves) {
  const auto before = std::ssize(to);
  std::ranges::copy_if(from, std::back_inserter(to), moves);
  if (std::ssize(to) == before) return false;
  std::erase_if(from, moves);
  std::inplace_merge(to.begin(), to.begin() + before, to.end(), by_ids);
  return true;
}

/// An upper bound on the angle between two rotations that needs no trigonometry.
double turn_bound(Quat from, Quat to) {
  const double half_sine = length((inverse(from) * to).vector());
  return half_sine * (half_sine < 0.5 ? 2.1 : std::numbers::pi);
}

/// The farthest that a turn takes any point. A rod that spins about its length hardly moves.
double swing_of(const geometry::Solid& solid, Quat from, Quat to) {
  if (from == to) return 0;
  const Vec3 axis = abs(normalized((inverse(from) * to).vector()));
  return std::min(solid.radius(), dot(axis, solid.levers())) * turn_bound(from, to);
}

}  // namespace

Contacts::Contacts(const Scene& scene)
    : scene_(scene),
      upward_(-normalized(scene.world().gravity)),
      tracks_(scene.size()),
      paths_(scene.size()),
      stirred_(scene.size()),
      due_(IdSet::all(scene.size())) {
  for (EntityId id = 0; id < scene.size(); ++id) tracks_[id].solid = &scene[id].solid;
}

void Contacts::update(const Snapshot& snapshot) {
  bool any_began_to_stir = false;
  snapshot.add_touched_to(due_);
  for (const EntityId id : due_) {
    const bool was_still = !stirred_.contains(id);
    follow(id, snapshot.states[id]);
    any_began_to_stir |= was_still && stirred_.contains(id);
    due_.set(id, stirred_.contains(id));
  }
  if (!std::exchange(started_, true)) paths_.rebalance();
  sort_out_pairs(any_began_to_stir);
  find_pairs(snapshot);
  measure_pairs(snapshot);
}

std::vector<Pair> Contacts::pairs() const {
  std::vector<Pair> all;
  std::ranges::merge(stirred_pairs_, still_pairs_, std::back_inserter(all), by_ids);
  return all;
}

void Contacts::follow(EntityId id, const State& state) {
  Track& track = tracks_[id];
  const geometry::Solid& solid = scene_[id].solid_in(state);
  track.reshaped = std::exchange(track.solid, &solid) != &solid;
  const bool stirs = track.reshaped || state.pose != track.pose || state.present != track.present ||
                     state.held() != track.held || state.passes_through != track.passes_through;
  if (!stirs && !stirred_.contains(id)) return;
  stirred_.set(id, stirs);

  const bool travelled = track.present && !state.warped;
  track.before = travelled ? track.pose : state.pose;
  track.pose = state.pose;
  track.present = state.present;
  track.held = state.held();
  if (track.passed_through != track.passes_through) track.passed_through = track.passes_through;
  if (track.passes_through != state.passes_through) track.passes_through = state.passes_through;

  if (solid.empty()) return;
  const Aabb bounds = transformed(solid.bounds(), state.pose);
  // A player turns about the axis of its capsule, which moves nothing.
  track.swing =
      scene_[id].player != nullptr ? 0 : swing_of(solid, track.before.rotation, state.pose.rotation);
  paths_.set(id, grown(travelled ? merged(track.bounds, bounds) : bounds, (contact_gap + track.swing) / 2));
  track.bounds = bounds;
}

/// Shares the pairs of the tick before between `still_pairs_` and `last_pairs_`.
void Contacts::sort_out_pairs(bool any_began_to_stir) {
  const auto stirs = [&](const Pair& pair) { return stirred_.contains(pair.a) || stirred_.contains(pair.b); };
  last_pairs_.swap(stirred_pairs_);
  for (Pair& pair : last_pairs_) {
    pair.distance_before = pair.distance;
    pair.travel = 0;
  }
  still_pairs_changed_ = transfer(last_pairs_, still_pairs_, std::not_fn(stirs));
  if (any_began_to_stir) still_pairs_changed_ |= transfer(still_pairs_, last_pairs_, stirs);
}

void Contacts::find_pairs(const Snapshot& snapshot) {
  stirred_pairs_.clear();
  for (const EntityId id : stirred_) {
    if (scene_[id].solid.empty()) continue;
    paths_.find(paths_[id], near_);
    for (const EntityId other : near_) {
      const bool is_found = other <= id && stirred_.contains(other);
      if (!is_found && scene_.may_collide(snapshot, id, other))
        stirred_pairs_.push_back({std::min(id, other), std::max(id, other)});
    }
  }
  if (!std::ranges::is_sorted(stirred_pairs_, by_ids)) std::ranges::sort(stirred_pairs_, by_ids);
}

void Contacts::measure_pairs(const Snapshot& snapshot) {
  auto last = last_pairs_.begin();
  for (Pair& pair : stirred_pairs_) {
    const Track& a = tracks_[pair.a];
    const Track& b = tracks_[pair.b];
    while (last != last_pairs_.end() && by_ids(*last, pair)) ++last;
    const bool jumped =
        snapshot.states[pair.a].warped || snapshot.states[pair.b].warped || a.reshaped || b.reshaped;
    if (last != last_pairs_.end() && !by_ids(pair, *last) && !jumped) pair.distance_before = last->distance;
    pair.travel = length((a.pose.position - a.before.position) - (b.pose.position - b.before.position)) +
                  a.swing + b.swing;
    pair.distance = pair.distance_before - pair.travel;
    if (pair.distance < contact_gap) measure(pair);
  }
}

void Contacts::measure(Pair& pair) {
  const auto touch = [&](Vec3 normal) {
    pair.a_rests_on_b |= dot(normal, upward_) > least_rise;
    pair.b_rests_on_a |= dot(normal, upward_) < -least_rise;
  };
  const geometry::Solid& a = solid(pair.a);
  const geometry::Solid& b = solid(pair.b);
  const Pose& at_a = tracks_[pair.a].pose;
  const Pose& at_b = tracks_[pair.b].pose;
  if (const auto gap = a.gap_if_boxes(at_a, b, at_b, contact_gap)) {
    pair.distance = gap->distance;
    if (gap->distance < contact_gap) touch(gap->normal);
    return;
  }
  scratch_.clear();
  pair.distance = a.separations(at_a, b, at_b, contact_gap, scratch_);
  for (const geometry::Separation& gap : scratch_) touch(gap.normal);
}

}  // namespace carrysim::inline scene
