#pragma once

#include "models/kit/model.hpp"

namespace carrysim::models {

/// The pose that puts the grip on the hold point.
Pose pose_at_hold_point(const CarryInput& input);

/// That pose, or flush before the first obstacle on the ray from the eye.
Pose pose_before_obstacle(const CarryInput& input);

}  // namespace carrysim::models
