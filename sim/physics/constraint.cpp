#include "physics/constraint.hpp"

#include <BulletDynamics/ConstraintSolver/btConeTwistConstraint.h>
#include <BulletDynamics/ConstraintSolver/btHingeConstraint.h>
#include <BulletDynamics/ConstraintSolver/btPoint2PointConstraint.h>

#include "physics/convert.hpp"

namespace carrysim {

std::unique_ptr<btTypedConstraint> make_constraint(const Scenario& scenario, const Joint& joint,
                                                   btRigidBody& body, btRigidBody& other) {
  // A hinge turns about its frame's Z, and a cone opens around its X.
  const Vec3 frame_axis = unit_axis(joint.type == JointType::hinge ? 2 : 0);
  const Pose frame{joint.anchor, rotation_between(frame_axis, normalized(joint.axis))};
  const btTransform in_body = to_bullet(inverse(scenario.bodies[joint.body.id()].start()) * frame);
  const btTransform in_other = to_bullet(inverse(scenario.bodies[joint.other.id()].start()) * frame);

  if (joint.type == JointType::ball) {
    return std::make_unique<btPoint2PointConstraint>(body, other, in_body.getOrigin(), in_other.getOrigin());
  }
  if (joint.type == JointType::hinge) {
    auto hinge = std::make_unique<btHingeConstraint>(body, other, in_body, in_other);
    if (joint.range) hinge->setLimit(radians((*joint.range)[0]), radians((*joint.range)[1]));
    return hinge;
  }
  auto cone = std::make_unique<btConeTwistConstraint>(body, other, in_body, in_other);
  cone->setLimit(radians(joint.swing), radians(joint.swing), radians(joint.twist));
  return cone;
}

}  // namespace carrysim
