#pragma once

#include <string>

#include "scene/scene.hpp"

namespace carrysim::checks {

/// For a `walk_to` that has not arrived: where the player stands, what is in the way, and how high that is.
std::string describe_stuck_walk(const Scene& scene, const Snapshot& snapshot, EntityId player,
                                const Step& walk);

}  // namespace carrysim::checks
