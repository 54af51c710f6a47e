#pragma once

#include "scene/world.hpp"

namespace carrysim::carry {

/// Puts what a carrier does into the snapshot, and logs a change of `blocked`.
void show_effort(World& world, EntityId player, std::optional<Vec3> force, std::optional<Vec3> velocity,
                 bool blocked);

}  // namespace carrysim::carry
