#pragma once

#include "dynamics/jolt/module/member.hpp"
//
#include <Jolt/Physics/Constraints/HingeConstraint.h>
#include <Jolt/Physics/Constraints/PointConstraint.h>
#include <Jolt/Physics/Constraints/SwingTwistConstraint.h>

namespace carrysim::dynamics::jolt {

/// Jolt measures its second body against its first, so `other` goes first.
inline JPH::Ref<JPH::Constraint> make_joint(const JointDef& joint, const Member& body, const Member& other) {
  const auto [low, high] = joint.range.value_or(std::array{-std::numbers::pi, std::numbers::pi});
  const float half_range = std::min(to_jolt((high - low) / 2), JPH::JPH_PI);
  const Pose first = inverse(other.start) * joint.frame;
  const Pose second = inverse(body.start) * joint.frame;
  // Jolt's range must hold zero, so zero is moved to its middle.
  const JPH::Quat turn1 =
      to_jolt(first.rotation) * JPH::Quat::sRotation(JPH::Vec3::sAxisX(), to_jolt((low + high) / 2));
  const JPH::Quat turn2 = to_jolt(second.rotation);
  const auto create = [&](auto& settings, JPH::RVec3& anchor1, JPH::RVec3& anchor2) {
    settings.mSpace = JPH::EConstraintSpace::LocalToBodyCOM;
    anchor1 = to_jolt(first.position);
    anchor2 = to_jolt(second.position);
    return settings.Create(*other.body, *body.body);
  };

  if (joint.type == JointType::hinge) {
    JPH::HingeConstraintSettings hinge;
    hinge.mHingeAxis1 = turn1.RotateAxisX();
    hinge.mHingeAxis2 = turn2.RotateAxisX();
    hinge.mNormalAxis1 = turn1.RotateAxisY();
    hinge.mNormalAxis2 = turn2.RotateAxisY();
    hinge.mLimitsMin = -half_range;
    hinge.mLimitsMax = half_range;
    hinge.mMaxFrictionTorque = to_jolt(joint.friction);
    return create(hinge, hinge.mPoint1, hinge.mPoint2);
  }
  if (joint.type == JointType::ball && joint.friction == 0) {
    JPH::PointConstraintSettings ball;
    return create(ball, ball.mPoint1, ball.mPoint2);
  }
  JPH::SwingTwistConstraintSettings cone;
  cone.mTwistAxis1 = turn1.RotateAxisX();
  cone.mTwistAxis2 = turn2.RotateAxisX();
  cone.mPlaneAxis1 = turn1.RotateAxisY();
  cone.mPlaneAxis2 = turn2.RotateAxisY();
  cone.mNormalHalfConeAngle = cone.mPlaneHalfConeAngle =
      joint.type == JointType::cone ? to_jolt(joint.swing) : JPH::JPH_PI;
  cone.mTwistMinAngle = -half_range;
  cone.mTwistMaxAngle = half_range;
  cone.mMaxFrictionTorque = to_jolt(joint.friction);
  return create(cone, cone.mPosition1, cone.mPosition2);
}

}  // namespace carrysim::dynamics::jolt
