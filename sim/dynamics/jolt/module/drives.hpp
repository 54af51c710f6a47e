#pragma once

#include "dynamics/jolt/module/convert.hpp"
//
#include <Jolt/Physics/Constraints/TwoBodyConstraint.h>

#include "dynamics/drive.hpp"

namespace carrysim::dynamics::jolt {

/// A constraint for one step, which keeps its impulses in `drive`.
JPH::Ref<JPH::Constraint> make_drive(Drive& drive, JPH::Body& body, JPH::Body& other);

}  // namespace carrysim::dynamics::jolt
