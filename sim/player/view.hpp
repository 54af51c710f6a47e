#pragma once

#include "player/avatar.hpp"

namespace carrysim::player {

/// The shortest turn after which the view is along `direction`.
Turn turn_toward(const Controls& controls, Vec3 direction);

/// Leaves the yaw within a half turn of zero, so that a later `look` does not unwind it.
void apply(const Turn& turn, Controls& controls);

}  // namespace carrysim::player
