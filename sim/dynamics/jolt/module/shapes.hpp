#pragma once

#include "dynamics/jolt/module/convert.hpp"
//
#include <Jolt/Physics/Collision/Shape/Shape.h>

#include "dynamics/definitions.hpp"

namespace carrysim::dynamics::jolt {

/// With its center of mass at its origin.
JPH::ShapeRefC make_shape(const BodyDef& body, const JoltSettings& settings);

}  // namespace carrysim::dynamics::jolt
