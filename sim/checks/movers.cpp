#include "checks/movers.hpp"

#include "checks/placing.hpp"

namespace carrysim::checks {
namespace {

constexpr double recording_slack = 0.1;  // s.

/// A body in flight may lose this share of its speed each second to the air.
constexpr double most_drag = 0.5;

/// A smaller acceleration, in m/s², is no sign of a hand.
constexpr double faintest_steering = 1;

}  // namespace

Movers::Movers(const Scene& scene)
    : scene_(scene),
      slack_(scene.scenario().is_recorded() ? std::max<Tick>(2, scene.world().ticks(recording_slack)) : 0),
      tracks_(scene.size()),
      changed_(scene.size()) {
  for (const Joint& joint : scene.scenario().joints) {
    if (joint.is_powered()) powered_.push_back(&joint);
  }
}

void Movers::update(const Snapshot& snapshot, const Contacts& contacts) {
  tick_ = snapshot.tick;
  top_speed_.reset();
  tick_ == 0 ? changed_.fill() : changed_.clear();
  snapshot.add_touched_to(changed_);
  for (const EntityId id : changed_) follow(snapshot, contacts, id);
  note_kicks(snapshot);
  note_powered_joints(snapshot);
}

void Movers::note_powered_joints(const Snapshot& snapshot) {
  for (const Joint* joint : powered_) {
    if (!std::ranges::binary_search(snapshot.states[joint->body.id()].joined, joint->other.id())) continue;
    // One tick more, for that in which the joint breaks.
    for (const EntityId id : {joint->body.id(), joint->other.id()})
      tracks_[id].steered_until = std::max(tracks_[id].steered_until, tick_ + 1);
  }
}

void Movers::follow(const Snapshot& snapshot, const Contacts& contacts, EntityId id) {
  const State& state = snapshot.states[id];
  Track& track = tracks_[id];
  track.before = track.now;
  track.now = state;
  if (state.held() && is_placed(snapshot, id) && !was_put_here(snapshot, id)) {
    const double rate = scene_.world().tick_rate;
    track.now.velocity = (state.pose.position - track.before.pose.position) * rate;
    track.now.angular_velocity =
        rotation_vector(state.pose.rotation * inverse(track.before.pose.rotation)) * rate;
  }
  const bool is_new_here = tick_ == 0 || state.warped || !state.present;
  if (is_new_here) track.before = track.now;
  if (is_new_here || track.held) track.steered_until = tick_ + slack_;
  track.held = state.held();

  if (scene_.scenario().source == Source::recording_without_carriers && scene_[id].is(BodyType::dynamic))
    watch_for_hand(snapshot, contacts, id);
}

/// Nothing says who holds what, so a body counts as held while it neither lies on anything nor flies freely.
/// That is judged over spans, since rows may be uneven, and over two, since one may hold a bounce.
void Movers::watch_for_hand(const Snapshot& snapshot, const Contacts& contacts, EntityId id) {
  Track& track = tracks_[id];
  Course& course = track.course;
  const auto bears_it = [&](const Pair& pair) {
    return (pair.a == id && pair.a_rests_on_b) || (pair.b == id && pair.b_rests_on_a);
  };
  course.was_borne = course.was_borne || !snapshot.states[id].joined.empty() ||
                     std::ranges::any_of(contacts.stirred_pairs(), bears_it) ||
                     std::ranges::any_of(contacts.still_pairs(), bears_it);
  const Tick span = slack_ / 2;
  if (tick_ % span != 0) return;

  const Vec3 gravity = scene_.gravity_on(id);
  const Vec3 acceleration =
      (track.now.velocity - course.velocity) * (scene_.world().tick_rate / static_cast<double>(span));
  const double tolerance =
      std::max(faintest_steering, length(gravity) / 2) + most_drag * length(track.now.velocity);
  // At a steady speed, drag is no excuse for not falling.
  const bool hovers = length(acceleration) < length(gravity) / 2;
  const bool strays = !course.was_borne && (hovers || length(acceleration - gravity) > tolerance);
  if (strays && course.strayed) track.steered_until = tick_ + 2 * slack_;
  course = {.velocity = track.now.velocity, .strayed = strays};
}

void Movers::note_kicks(const Snapshot& snapshot) {
  const Scenario& scenario = scene_.scenario();
  for (; next_incident_ < scenario.timeline.size(); ++next_incident_) {
    const Incident& entry = scenario.timeline[next_incident_];
    const Tick shows_at = scenario.tick_at(entry.at) + 1;
    if (shows_at - slack_ > tick_) break;
    const auto kick = [&](const Ref& target, Tick until) {
      for (const EntityId id : target.ids)
        tracks_[id].kicked_until = std::max(tracks_[id].kicked_until, until + slack_);
    };
    if (const auto* impulse = std::get_if<incident::Impulse>(&entry.action)) kick(impulse->target, shows_at);
    // The push of a hit comes a tick after the hit.
    const auto* damage = std::get_if<incident::Damage>(&entry.action);
    if (damage != nullptr && entry.type == DamageType::hit) kick(damage->target, shows_at + 1);
  }
  for (; next_event_ < snapshot.events.size() && snapshot.events[next_event_].tick < tick_; ++next_event_) {
    const Event& event = snapshot.events[next_event_];
    // A blow that thaws a body hands on momentum that the striker may have lost ticks before.
    const bool is_struck = event.type == EventType::unfrozen && event.reason == Reason::impact;
    if ((event.type == EventType::thrown || is_struck) && event.body < scene_.size())
      tracks_[event.body].kicked_until = tick_;
  }
}

double Movers::tip_speed(EntityId id) const {
  // A player turns about the axis of its capsule, which moves nothing.
  const double radius = scene_[id].player != nullptr ? 0 : scene_[id].solid.radius();
  const auto of = [radius](const Motion& motion) {
    return length(motion.velocity) + radius * length(motion.angular_velocity);
  };
  return std::max(of(before(id)), of(now(id)));
}

double Movers::top_speed() const {
  if (top_speed_) return *top_speed_;
  double top = 0;
  for (const EntityId id : changed_) top = std::max(top, tip_speed(id));
  return top_speed_.emplace(top);
}

}  // namespace carrysim::checks
