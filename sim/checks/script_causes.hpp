#pragma once

#include <string>

#include "scene/scene.hpp"

// What the script check asks in order to explain a failure, or to excuse it.
namespace carrysim::checks {

/// For a `walk_to` that has not arrived: where the player stands, what is in the way, and how high that is.
std::string describe_stuck_walk(const Scene& scene, const Snapshot& snapshot, EntityId player,
                                const Step& walk);

/// For a `walk_to` that found no route: from where to where, and why not.
std::string describe_missing_route(const Scene& scene, const Snapshot& snapshot, const Event& failure,
                                   const Step& walk);

/// Whether an expectation or a `wait_until` asks for this `released` event. One that gives no reason counts
/// only if no `drop` or `throw` of that player could be what it means.
bool asks_for_drop(const Scene& scene, const Event& release);

}  // namespace carrysim::checks
