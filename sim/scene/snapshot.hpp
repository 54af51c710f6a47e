#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/id_set.hpp"
#include "dynamics/engine.hpp"
#include "scenario/rules.hpp"

namespace carrysim {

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

  bool held() const { return !carriers.empty(); }
  bool operator==(const State&) const = default;
};

struct Event {
  Tick tick = 0;
  EventType type = EventType::grabbed;
  EntityId body = no_entity;
  EntityId player = no_entity;
  Reason reason = Reason::none;
  int step = 0;  ///< Step::number, for a failed step.
};

/// A custom carry model's failure to answer, which ends the run.
struct ModelFault {
  Tick tick = 0;
  EntityId player = no_entity;
  EntityId body = no_entity;
  std::string message;
};

/// The world after `tick` steps.
struct Frame {
  Tick tick = 0;
  std::vector<State> states;  ///< By EntityId.
  std::vector<Event> events;  ///< Everything so far, in order.
  std::optional<ModelFault> fault;

  /// If it is known, a set outside of which every state is as in the frame before. It only saves time.
  std::optional<IdSet> touched;

  /// Adds the entities whose state may have changed since the frame before.
  void add_touched_to(IdSet& set) const { touched ? set.insert(*touched) : set.fill(); }
};

/// False for NaN and infinity, and from 500 km/s: Bullet silently stops simulating a body that goes 1,000 km
/// in a step.
inline bool is_finite(const Motion& motion) {
  const auto square = [](Vec3 v) { return dot(v, v); };
  const Quat q = motion.pose.rotation;
  return square(motion.velocity) < 25e10 && std::isfinite(square(motion.pose.position) + square(q.vector()) +
                                                          q.w + square(motion.angular_velocity));
}

/// The velocity of the point of a body that is now at `point`.
inline Vec3 velocity_at(const Motion& motion, Vec3 point) {
  return motion.velocity + cross(motion.angular_velocity, point - motion.pose.position);
}

}  // namespace carrysim
