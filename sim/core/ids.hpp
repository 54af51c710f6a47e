#pragma once

#include <cstdint>
#include <limits>

namespace carrysim {

/// A body or a player: the bodies, and then the players, each as the Scenario lists them.
using EntityId = std::uint32_t;
inline constexpr EntityId no_entity = std::numeric_limits<EntityId>::max();

/// Time, counted in fixed steps. Tick 0 is the start.
using Tick = std::int64_t;

}  // namespace carrysim
