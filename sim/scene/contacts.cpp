#include "scene/contacts.hpp"

namespace carrysim {
namespace {

/// A contact bears weight if its normal rises at least this much, about 3°.
constexpr double least_rise = 0.05;

auto key_of(const Pair& pair) { return std::pair(pair.a, pair.b); }

/// An upper bound on the angle between two rotations that needs no trigonometry.
double turn_bound(Quat from, Quat to) {
  const double half_sine = length((inverse(from) * to).vector());
  return half_sine * (half_sine < 0.5 ? 2.1 : std::numbers::pi);
}

}  // namespace

Contacts::Contacts(const Scene& scene)
    : scene_(scene),
      upward_(-normalized(scene.world().gravity)),
      tracks_(scene.size()),
      paths_(scene.size()) {}

void Contacts::update(const Frame& frame) {
  changed_.clear();
  for (EntityId id = 0; id < scene_.size(); ++id) follow(id, frame.states[id]);
  find_pairs(frame);

  auto last = last_pairs_.begin();
  for (Pair& pair : pairs_) {
    const Track& a = tracks_[pair.a];
    const Track& b = tracks_[pair.b];
    if (!a.changed && !b.changed) continue;
    while (last != last_pairs_.end() && key_of(*last) < key_of(pair)) ++last;
    const bool warped = frame.states[pair.a].warped || frame.states[pair.b].warped;
    if (last != last_pairs_.end() && key_of(*last) == key_of(pair) && !warped)
      pair.distance_before = last->distance;
    pair.travel = length((a.pose.position - a.before.position) - (b.pose.position - b.before.position)) +
                  a.swing + b.swing;
    pair.distance = pair.distance_before - pair.travel;
    if (pair.distance < contact_gap) measure(pair);
  }
}

void Contacts::follow(EntityId id, const State& state) {
  Track& track = tracks_[id];
  const bool was_changing = track.changed;
  track.changed = state.pose != track.pose || state.present != track.present || state.held() != track.held ||
                  state.passes_through != track.passes_through;
  if (!track.changed && !was_changing) return;

  const Solid& solid = scene_[id].solid;
  const bool travelled = track.present && !state.warped;
  const Aabb bounds = transformed(solid.bounds(), state.pose);
  track.before = travelled ? track.pose : state.pose;
  // A player turns about the axis of its capsule, which moves nothing.
  track.swing = scene_[id].player != nullptr
                    ? 0
                    : solid.radius() * turn_bound(track.before.rotation, state.pose.rotation);
  paths_[id] = grown(travelled ? merged(track.bounds, bounds) : bounds, (contact_gap + track.swing) / 2);
  track.bounds = bounds;
  track.pose = state.pose;
  track.present = state.present;
  track.held = state.held();
  track.passes_through = state.passes_through;
  if (track.changed) changed_.push_back(id);
}

void Contacts::find_pairs(const Frame& frame) {
  last_pairs_.swap(pairs_);
  pairs_.clear();
  for (const Pair& pair : last_pairs_) {
    if (tracks_[pair.a].changed || tracks_[pair.b].changed) continue;
    Pair& kept = pairs_.emplace_back(pair);
    kept.distance_before = kept.distance;
    kept.travel = 0;
  }
  for (const EntityId id : changed_) {
    const Aabb path = paths_[id];
    for (EntityId other = 0; other < scene_.size(); ++other) {
      if (!overlap(path, paths_[other]) || (other < id && tracks_[other].changed)) continue;
      if (scene_.may_collide(frame, id, other)) pairs_.push_back({std::min(id, other), std::max(id, other)});
    }
  }
  if (!changed_.empty()) std::ranges::sort(pairs_, {}, key_of);
}

void Contacts::measure(Pair& pair) {
  scratch_.clear();
  pair.distance = scene_[pair.a].solid.separations(tracks_[pair.a].pose, scene_[pair.b].solid,
                                                   tracks_[pair.b].pose, contact_gap, scratch_);
  for (const Separation& touch : scratch_) {
    pair.a_rests_on_b |= dot(touch.normal, upward_) > least_rise;
    pair.b_rests_on_a |= dot(touch.normal, upward_) < -least_rise;
  }
}

}  // namespace carrysim
