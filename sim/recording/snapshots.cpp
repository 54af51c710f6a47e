#include "recording/snapshots.hpp"

#include <utility>

#include "props/decks.hpp"
#include "recording/holds.hpp"

namespace carrysim {
namespace {

/// m. If a body's first row is farther than this from where the scenario had it, it was put there.
constexpr double longest_handover = 0.1;

Pose scripted_pose(const Entity& entity, double time) {
  return entity.is(BodyType::kinematic) ? deck_pose(*entity.body, time) : entity.body->start();
}

/// The most that any point of `solid` moves between two poses.
double travel_of(const Solid& solid, const Pose& from, const Pose& to) {
  return length(to.position - from.position) +
         solid.radius() * length(rotation_vector(to.rotation * inverse(from.rotation)));
}

Pose pose_of(const Performer& actor, double tick) {
  const auto key = actor.key_at(tick);
  const auto next = key + 1;
  if (tick <= key->tick || next == actor.keys.end() || next->teleported || next->pose == key->pose)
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

void add_to_set(std::vector<EntityId>& set, EntityId id) {
  const auto at = std::ranges::lower_bound(set, id);
  if (at == set.end() || *at != id) set.insert(at, id);
}

}  // namespace

Reenactment::Reenactment(const Scene& scene, const std::vector<Performer>& actors)
    : scene_(scene), actors_(actors), frame_{.states = std::vector<State>(scene.size())} {
  for (EntityId id = 0; id < scene.size(); ++id) {
    const Body* body = scene[id].body;
    const bool is_recorded = std::ranges::binary_search(actors, id, {}, &Performer::id);
    frame_.states[id].pose = scene[id].start();
    frame_.states[id].present =
        !is_recorded && body != nullptr && !scene[id].is_checked() && !body->spawned_later;
    if (!is_recorded && scene[id].is(BodyType::kinematic)) decks_.push_back(id);
  }
  for (const Joint& joint : scene.scenario().joints) {
    State& state = frame_.states[joint.body.id()];
    add_to_set(state.joined, joint.other.id());
    if (!joint.collide) add_to_set(state.passes_through, joint.other.id());
  }
}

bool Reenactment::is_on_stage(const Performer& actor, double tick) const {
  const Scenario& scenario = scene_.scenario();
  const bool stays = !scene_[actor.id].is_checked() || !actor.ends_early(scenario);
  return (tick >= actor.keys.front().tick || !actor.starts_late(scenario)) &&
         (tick <= actor.keys.back().tick || stays);
}

/// Many loggers write a wall or a door only once it moves, and it was there before.
bool Reenactment::awaits_rows(const Performer& actor, double tick) const {
  const Entity& entity = scene_[actor.id];
  return !entity.is_checked() && !entity.body->spawned_later && !is_on_stage(actor, tick);
}

const Frame& Reenactment::advance_to(double tick) {
  const double rate = scene_.world().tick_rate;
  const double seconds = (tick - now_.value_or(tick)) / rate;
  frame_.tick = static_cast<Tick>(std::ceil(tick - 1e-9));
  for (const EntityId id : decks_)
    move_to(frame_.states[id], deck_pose(*scene_[id].body, tick / rate), seconds);
  for (const Performer& actor : actors_) {
    State& state = frame_.states[actor.id];
    if (awaits_rows(actor, tick)) {
      state.present = true;
      move_to(state, scripted_pose(scene_[actor.id], tick / rate), seconds);
      continue;
    }
    const bool jumps =
        now_ && awaits_rows(actor, *now_) &&
        travel_of(scene_[actor.id].solid, state.pose, actor.keys.front().pose) > longest_handover;
    const bool was_present = std::exchange(state.present, is_on_stage(actor, tick));
    const auto passed = now_ ? actor.key_at(*now_) + 1 : actor.keys.end();
    const auto reached = std::max(passed, actor.key_at(tick) + 1);
    state.warped =
        now_ && state.present &&
        (!was_present || jumps || std::ranges::any_of(passed, reached, &Performer::Key::teleported));
    // Past its last row a body stays put only for want of news, so it keeps its velocity.
    const double known = (std::min(tick, actor.keys.back().tick) - now_.value_or(tick)) / rate;
    if (known > 0 || !now_ || state.warped || !scene_[actor.id].is_checked())
      move_to(state, pose_of(actor, tick), state.present ? known : 0);
    // Nothing came before the start, so its velocity is that of the step after it.
    if (!now_ && actor.keys.size() > 1 && !actor.keys[1].teleported) {
      State ahead = state;
      move_to(ahead, pose_of(actor, tick + 1), 1 / rate);
      if (is_finite(ahead))
        static_cast<Motion&>(state) = {state.pose, ahead.velocity, ahead.angular_velocity};
    }
  }
  link_bodies(tick);
  now_ = tick;
  return frame_;
}

void Reenactment::link_bodies(double tick) {
  for (EntityId id = scene_.first_player(); id < scene_.size(); ++id) frame_.states[id].holding = no_entity;
  for (const Performer& actor : actors_) {
    State& state = frame_.states[actor.id];
    state.carriers.clear();
    if (scene_[actor.id].player != nullptr) state.hold_point = state.pose.position;
  }
  for (const Performer& actor : actors_) {
    State& state = frame_.states[actor.id];
    if (scene_[actor.id].player != nullptr) continue;
    // As in a simulation, a body that is let go inside its carrier may first come clear.
    std::erase_if(state.passes_through, [&](EntityId other) {
      return scene_[other].player != nullptr &&
             !(is_finite(state) && is_finite(frame_.states[other]) &&
               scene_[other]
                       .solid.nearest(frame_.states[other].pose, scene_[actor.id].solid, state.pose, 0)
                       .distance < 0);
    });
    if (!state.present) continue;
    for (const Performer::Hold& hold : actor.key_at(tick)->holds) {
      state.carriers.push_back(hold.player);
      if (!scene_[hold.player].player->carry.collide_with_carrier)
        add_to_set(state.passes_through, hold.player);
      State& player = frame_.states[hold.player];
      const std::optional<Vec3> point = hold_point_of(actors_, actor, hold.player, tick);
      if (!player.present && !point) continue;
      player.holding = actor.id;
      player.hold_point = point.value_or(state.pose.position);
    }
  }
}

}  // namespace carrysim
