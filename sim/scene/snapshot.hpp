#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "core/id_set.hpp"
#include "core/motion.hpp"
#include "scenario/rules.hpp"

namespace carrysim::inline scene {

enum class LeashZone { slack, soft, hard };
inline constexpr std::array<std::string_view, 3> leash_zone_names{"slack", "soft", "hard"};

/// A body or a player at one tick: all that a trace holds of it, and so all that checks may use.
struct State : Motion {
  bool present = true;
  bool warped = false;                   ///< It was put here this tick, and did not travel.
  std::vector<EntityId> passes_through;  ///< Exceptions to layers, in id order. Either side's entry counts.

  // Bodies.
  bool asleep = false;
  bool frozen = false;
  bool jiggled = false;            ///< It got an idle impulse this tick.
  std::vector<EntityId> carriers;  ///< In id order.
  std::vector<EntityId> joined;    ///< What it hangs from.

  // Players. The pose is that of the feet, turned by the yaw.
  double pitch = 0;  ///< Degrees.
  Vec3 hold_point;
  bool grounded = false;
  EntityId ground = no_entity;
  EntityId holding = no_entity;
  std::optional<Vec3> force;    ///< N, if the carry model applied one.
  std::optional<Vec3> command;  ///< m/s, if it set a velocity.
  bool blocked = false;
  LeashZone leash = LeashZone::slack;
  bool crouched = false;  ///< The capsule is the short one.
  double eye_drop = 0;    ///< How far crouching has lowered the head, in meters.

  bool held() const { return !carriers.empty(); }
  bool operator==(const State&) const = default;
};

struct Event {
  Tick tick = 0;
  EventType type = EventType::grabbed;
  EntityId body = no_entity;
  EntityId player = no_entity;
  Reason reason = Reason::none;
  int step = 0;                ///< Step::number, for a failed step.
  EntityId other = no_entity;  ///< What it touched, was stalled by or broke from.
};

/// What one drawn frame shows one player.
struct DrawnView {
  double time = 0;  ///< In ticks.
  EntityId player = no_entity;
  Pose camera;
  EntityId held = no_entity;
  Pose held_pose;    ///< Where that body's center of mass is drawn.
  bool cut = false;  ///< Either of them has been teleported since the frame before.
};

/// Layers that a carry model has given a body for a hold.
struct HeldLayers {
  EntityId body = no_entity;
  std::uint64_t layers = 0;
  std::uint64_t collides_with = 0;
};

/// The world after `tick` steps.
struct Snapshot {
  Tick tick = 0;
  std::vector<State> states;       ///< By EntityId.
  std::vector<Event> events;       ///< Everything so far, in order.
  std::optional<Failure> failure;  ///< A carry model's failure to answer, which ends the run.

  /// If it is known, a set outside of which every state is as in the snapshot before. It only saves time.
  std::optional<IdSet> touched;

  std::vector<DrawnView> views;  ///< Those since the snapshot before, in time order. No trace holds them.
  std::vector<HeldLayers> held_layers;

  /// Adds the entities whose state may have changed since the snapshot before.
  void add_touched_to(IdSet& set) const { touched ? set.insert(*touched) : set.fill(); }
};

}  // namespace carrysim::inline scene
