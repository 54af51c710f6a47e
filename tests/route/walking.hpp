#pragma once

#include "support/motion.hpp"

namespace carrysim::test {

/// Ann, at the origin of a wide floor, does `script`.
inline Recording walk_through(Overrides level, const std::string& script, double seconds = 20) {
  level.insert(level.begin(), {with_floor, "players.ann.script=" + script, set("duration", seconds)});
  return simulate("players: {ann: {}}", level);
}

/// A wall across the whole floor at Z = -4, with one opening.
inline Overrides wall_with_door(double x, double width) {
  return {static_box("left", {200, 3, 0.2}, {x - width / 2 - 100, 1.5, -4}),
          static_box("right", {200, 3, 0.2}, {x + width / 2 + 100, 1.5, -4})};
}

/// Walls around the square of 4 m whose middle is at Z = -6, with an opening of 1.2 m toward the origin.
inline Overrides room_ahead() {
  return {static_box("left", {1.4, 3, 0.2}, {-1.3, 1.5, -4}),
          static_box("right", {1.4, 3, 0.2}, {1.3, 1.5, -4}), static_box("west", {0.2, 3, 4}, {-2, 1.5, -6}),
          static_box("east", {0.2, 3, 4}, {2, 1.5, -6}), static_box("back", {4, 3, 0.2}, {0, 1.5, -8})};
}

inline Overrides with(Overrides level, const Overrides& more) {
  level.insert(level.end(), more.begin(), more.end());
  return level;
}

/// The reason of each failed step.
inline std::vector<std::string> step_failures(const Recording& run) {
  std::vector<std::string> reasons;
  for (const Event& event : run.events_of(EventType::step_failed))
    reasons.emplace_back(name_of(event.reason));
  return reasons;
}

/// Seen from above.
inline double distance_walked(const Recording& run) {
  double sum = 0;
  for (Tick tick = 1; tick <= run.last_tick(); ++tick)
    sum += length(
        horizontal(run.at_tick("ann", tick).pose.position - run.at_tick("ann", tick - 1).pose.position));
  return sum;
}

/// The X at which something first gets beyond `z`.
inline double crossing_x(const Recording& run, const std::string& name, double z) {
  for (Tick tick = 0; tick <= run.last_tick(); ++tick) {
    if (const Vec3 at = run.at_tick(name, tick).pose.position; at.z < z) return at.x;
  }
  return infinity;
}

}  // namespace carrysim::test
