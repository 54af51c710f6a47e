#pragma once

#include "scene/snapshot.hpp"

// Moves that are no work of the solver's.
namespace carrysim::checks {

/// Whether a carry model sets the body's pose, and asks for no force or velocity.
inline bool is_placed(const Snapshot& snapshot, EntityId id) {
  return std::ranges::any_of(snapshot.states[id].carriers, [&](EntityId player) {
    return !snapshot.states[player].force && !snapshot.states[player].command;
  });
}

/// Whether its move in this tick was no travel: it was teleported, or placed at a hand that was.
inline bool was_put_here(const Snapshot& snapshot, EntityId id) {
  const State& state = snapshot.states[id];
  const auto was_teleported = [&](EntityId player) { return snapshot.states[player].warped; };
  return state.warped || (std::ranges::any_of(state.carriers, was_teleported) && is_placed(snapshot, id));
}

}  // namespace carrysim::checks
