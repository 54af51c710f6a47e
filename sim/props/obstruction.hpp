#pragma once

#include "scene/world.hpp"

namespace carrysim::props {

/// The first dynamic body or player that a kinematic body would run into on its way to `next`, or no_entity.
/// What lies on top of it is carried, and is not in its way.
EntityId find_obstruction(const World& world, EntityId deck, const Pose& next);

}  // namespace carrysim::props
