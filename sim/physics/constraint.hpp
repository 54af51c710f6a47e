#pragma once

#include <BulletDynamics/ConstraintSolver/btTypedConstraint.h>

#include <memory>

#include "scenario/scenario.hpp"

namespace carrysim {

/// The Bullet constraint for `joint`, with its frames taken from the bodies' starting poses.
std::unique_ptr<btTypedConstraint> make_constraint(const Scenario& scenario, const Joint& joint,
                                                   btRigidBody& body, btRigidBody& other);

}  // namespace carrysim
