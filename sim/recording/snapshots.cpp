#include "recording/snapshots.hpp"

#include <utility>

#include "props/decks.hpp"
#include "recording/vetting.hpp"

namespace carrysim::recording {
namespace {

/// m. If a body's first row is farther than this from where the scenario had it, it was put there.
constexpr double longest_handover = 0.1;

Pose scripted_pose(const Entity& entity, double time) {
  return entity.is(BodyType::kinematic) ? props::deck_pose(*entity.body, time) : entity.body->start();
}

/// The most that any point of `solid` moves between two poses.
double travel_of(const geometry::Solid& solid, const Pose& from, const Pose& to) {
  return length(to.position - from.position) +
         solid.radius() * length(rotation_vector(to.rotation * inverse(from.rotation)));
}

Pose pose_of(const Track& track, double tick) {
  const auto key = track.key_at(tick);
  const auto next = key + 1;
  if (tick <= key->tick || next == track.keys.end() || next->teleported || next->pose == key->pose)
    return key->pose;
  return interpolate(key->pose, next->pose, (tick - key->tick) / (next->tick - key->tick));
}

void move_to(State& state, const Pose& pose, double seconds) {
  const bool travelled = seconds > 0 && !state.warped;
  state.velocity = travelled ? (pose.position - state.pose.position) / seconds : Vec3{};
  state.angular_velocity =
      travelled ? rotation_vector(pose.rotation * inverse(state.pose.rotation)) / seconds : Vec3{};
  state.pose = pose;
}

}  // namespace

RecordedSnapshots::RecordedSnapshots(const Scene& scene, const std::vector<Track>& tracks,
                                     std::span<const DrawnView> views)
    : scene_(scene), tracks_(tracks), views_(views), snapshot_{.states = std::vector<State>(scene.size())} {
  for (EntityId id = 0; id < scene.size(); ++id) {
    const Body* body = scene[id].body;
    const bool is_recorded = std::ranges::binary_search(tracks, id, {}, &Track::id);
    snapshot_.states[id].pose = scene[id].start();
    snapshot_.states[id].present =
        !is_recorded && body != nullptr && !scene[id].is_checked() && !body->spawned_later;
    if (!is_recorded && scene[id].is(BodyType::kinematic)) decks_.push_back(id);
  }
  for (const Joint& joint : scene.scenario().joints) {
    State& state = snapshot_.states[joint.body.id()];
    set_member(state.joined, joint.other.id(), true);
    if (!joint.collide) set_member(state.passes_through, joint.other.id(), true);
  }
}

bool RecordedSnapshots::is_present(const Track& track, double tick) const {
  const Scenario& scenario = scene_.scenario();
  const bool stays = !scene_[track.id].is_checked() || !track.ends_early(scenario);
  return (tick >= track.keys.front().tick || !track.starts_late(scenario)) &&
         (tick <= track.keys.back().tick || stays);
}

/// Many loggers write a wall or a door only once it moves, and it was there before.
bool RecordedSnapshots::awaits_rows(const Track& track, double tick) const {
  const Entity& entity = scene_[track.id];
  return !entity.is_checked() && !entity.body->spawned_later && !is_present(track, tick);
}

const Snapshot& RecordedSnapshots::advance_to(double tick) {
  const double rate = scene_.world().tick_rate;
  const double seconds = (tick - now_.value_or(tick)) / rate;
  snapshot_.tick = tick_at_or_after(tick);
  for (const EntityId id : decks_)
    move_to(snapshot_.states[id], props::deck_pose(*scene_[id].body, tick / rate), seconds);
  for (const Track& track : tracks_) {
    State& state = snapshot_.states[track.id];
    if (awaits_rows(track, tick)) {
      state.present = true;
      move_to(state, scripted_pose(scene_[track.id], tick / rate), seconds);
      continue;
    }
    const bool jumps =
        now_ && awaits_rows(track, *now_) &&
        travel_of(scene_[track.id].solid, state.pose, track.keys.front().pose) > longest_handover;
    const bool was_present = std::exchange(state.present, is_present(track, tick));
    const auto passed = now_ ? track.key_at(*now_) + 1 : track.keys.end();
    const auto reached = std::max(passed, track.key_at(tick) + 1);
    state.warped = now_ && state.present &&
                   (!was_present || jumps || std::ranges::any_of(passed, reached, &Track::Key::teleported));
    // Past its last row a body stays put only for want of news, so it keeps its velocity.
    const double known = (std::min(tick, track.keys.back().tick) - now_.value_or(tick)) / rate;
    if (known > 0 || !now_ || state.warped || !scene_[track.id].is_checked())
      move_to(state, pose_of(track, tick), state.present ? known : 0);
    // Nothing came before the start, so its velocity is that of the step after it.
    if (!now_ && track.keys.size() > 1 && !track.keys[1].teleported) {
      State ahead = state;
      move_to(ahead, pose_of(track, tick + 1), 1 / rate);
      if (is_finite(ahead))
        static_cast<Motion&>(state) = {state.pose, ahead.velocity, ahead.angular_velocity};
    }
  }
  link_bodies(tick);
  snapshot_.views.clear();
  for (; !views_.empty() && views_.front().time <= tick; views_ = views_.subspan(1))
    snapshot_.views.push_back(views_.front());
  std::ranges::copy(contact_log_.update(snapshot_), std::back_inserter(snapshot_.events));
  now_ = tick;
  return snapshot_;
}

void RecordedSnapshots::link_bodies(double tick) {
  for (EntityId id = scene_.first_player(); id < scene_.size(); ++id)
    snapshot_.states[id].holding = no_entity;
  for (const Track& track : tracks_) {
    State& state = snapshot_.states[track.id];
    state.carriers.clear();
    if (scene_[track.id].player != nullptr) state.hold_point = state.pose.position;
  }
  for (const Track& track : tracks_) {
    State& state = snapshot_.states[track.id];
    if (scene_[track.id].player != nullptr) continue;
    // As in a simulation, a body that is let go inside its carrier may first come clear.
    std::erase_if(state.passes_through, [&](EntityId other) {
      return scene_[other].player != nullptr &&
             !(is_finite(state) && is_finite(snapshot_.states[other]) &&
               scene_[other]
                       .solid.gap(snapshot_.states[other].pose, scene_[track.id].solid, state.pose, 0)
                       .distance < 0);
    });
    if (!state.present) continue;
    for (const Track::Hold& hold : track.key_at(tick)->holds) {
      state.carriers.push_back(hold.player);
      if (!scene_[hold.player].player->carry.collide_with_carrier)
        set_member(state.passes_through, hold.player, true);
      State& player = snapshot_.states[hold.player];
      const std::optional<Vec3> point = hold_point_of(tracks_, track, hold.player, tick);
      if (!player.present && !point) continue;
      player.holding = track.id;
      player.hold_point = point.value_or(state.pose.position);
    }
  }
}

}  // namespace carrysim::recording
