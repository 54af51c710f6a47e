#pragma once

#include <array>
#include <functional>
#include <string_view>

namespace carrysim::simulation {

/// The parts of a run. Those from `timeline` on happen on every tick.
enum class Stage {
  load,
  setup,
  timeline,
  decks,
  scripts,
  players,
  carry,
  props,
  physics,
  ride,
  settle,
  checks,
  trace
};

inline constexpr std::array<std::string_view, 13> stage_names{
    "load",  "setup",   "timeline", "decks",  "scripts", "players", "carry",
    "props", "physics", "ride",     "settle", "checks",  "trace"};

/// Is told whenever a stage ends. That lets a run be timed from outside, with no clock in it.
struct StageObserver {
  std::function<void(Stage)> on_end;

  void ended(Stage stage) const {
    if (on_end) on_end(stage);
  }
};

}  // namespace carrysim::simulation
