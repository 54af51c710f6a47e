#pragma once

#include "dynamics/jolt/module/member.hpp"
//
#include <Jolt/Physics/Constraints/FixedConstraint.h>
#include <Jolt/Physics/Constraints/HingeConstraint.h>
#include <Jolt/Physics/Constraints/PointConstraint.h>
#include <Jolt/Physics/Constraints/SliderConstraint.h>
#include <Jolt/Physics/Constraints/SwingTwistConstraint.h>

namespace carrysim::dynamics::jolt {

/// `first` and `second` are the joint's frame in `other` and in `body`.
inline JPH::Ref<JPH::Constraint> make_slider(const JointDef& joint, const Pose& first, const Pose& second,
                                             const Member& body, const Member& other) {
  JPH::SliderConstraintSettings slider;
  slider.mSpace = JPH::EConstraintSpace::LocalToBodyCOM;
  const auto [low, high] = joint.range.value_or(std::array{0.0, 0.0});
  // Jolt's range must hold zero, so zero is moved to its middle.
  slider.mPoint1 = to_jolt(first * Vec3{(low + high) / 2, 0, 0});
  slider.mPoint2 = to_jolt(second.position);
  slider.mSliderAxis1 = to_jolt(first.rotation).RotateAxisX();
  slider.mSliderAxis2 = to_jolt(second.rotation).RotateAxisX();
  slider.mNormalAxis1 = to_jolt(first.rotation).RotateAxisY();
  slider.mNormalAxis2 = to_jolt(second.rotation).RotateAxisY();
  if (joint.range) {
    slider.mLimitsMax = to_jolt((high - low) / 2);
    slider.mLimitsMin = -slider.mLimitsMax;
  }
  slider.mMaxFrictionForce = to_jolt(joint.friction);
  return slider.Create(*other.body, *body.body);
}

/// Jolt measures its second body against its first, so `other` goes first.
inline JPH::Ref<JPH::Constraint> make_joint(const JointDef& joint, const Member& body, const Member& other) {
  const auto [low, high] = joint.range.value_or(std::array{-std::numbers::pi, std::numbers::pi});
  const float half_range = std::min(to_jolt((high - low) / 2), JPH::JPH_PI);
  const Pose first = inverse(other.start) * joint.frame;
  const Pose second = inverse(body.start) * joint.frame;
  if (joint.type == JointType::slider) return make_slider(joint, first, second, body, other);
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

  if (joint.type == JointType::fixed) {
    JPH::FixedConstraintSettings fixed;
    fixed.mAxisX1 = turn1.RotateAxisX();
    fixed.mAxisX2 = turn2.RotateAxisX();
    fixed.mAxisY1 = turn1.RotateAxisY();
    fixed.mAxisY2 = turn2.RotateAxisY();
    return create(fixed, fixed.mPoint1, fixed.mPoint2);
  }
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

/// `joint` is one of make_joint().
inline JointImpulse borne_by(const JPH::Constraint& joint) {
  const auto size = [](JPH::Vector<2> across, float along) {
    return JPH::Vec3(across[0], across[1], along).Length();
  };
  switch (joint.GetSubType()) {
    case JPH::EConstraintSubType::Fixed: {
      const auto& fixed = static_cast<const JPH::FixedConstraint&>(joint);
      return {fixed.GetTotalLambdaPosition().Length(), fixed.GetTotalLambdaRotation().Length()};
    }
    case JPH::EConstraintSubType::Slider: {
      const auto& slider = static_cast<const JPH::SliderConstraint&>(joint);
      return {size(slider.GetTotalLambdaPosition(), slider.GetTotalLambdaPositionLimits()),
              slider.GetTotalLambdaRotation().Length()};
    }
    case JPH::EConstraintSubType::Hinge: {
      const auto& hinge = static_cast<const JPH::HingeConstraint&>(joint);
      return {hinge.GetTotalLambdaPosition().Length(),
              size(hinge.GetTotalLambdaRotation(), hinge.GetTotalLambdaRotationLimits())};
    }
    case JPH::EConstraintSubType::SwingTwist: {
      const auto& cone = static_cast<const JPH::SwingTwistConstraint&>(joint);
      return {cone.GetTotalLambdaPosition().Length(),
              JPH::Vec3(cone.GetTotalLambdaTwist(), cone.GetTotalLambdaSwingY(), cone.GetTotalLambdaSwingZ())
                  .Length()};
    }
    default: return {static_cast<const JPH::PointConstraint&>(joint).GetTotalLambdaPosition().Length()};
  }
}

}  // namespace carrysim::dynamics::jolt
