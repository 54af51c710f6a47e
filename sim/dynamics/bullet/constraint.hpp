#pragma once

#include <BulletDynamics/ConstraintSolver/btTypedConstraint.h>

#include <array>
#include <span>

#include "dynamics/bullet/rigid.hpp"

namespace carrysim::dynamics::bullet {

/// A joint, as rows for Bullet's solver. Bullet's own joints act on a limit only once it is passed, lock a
/// narrow cone, and turn their errors into velocity. These leave errors to the solver's correction.
class Constraint final : public btTypedConstraint {
 public:
  enum class Kind { lock, limit, friction };

  struct Row {
    Vec3 linear;  ///< The way that it pushes the first body. It pushes the second the other way.
    Vec3 turns_a;
    Vec3 turns_b;
    double gap = 0;  ///< m or rad. To be kept at 0, or for a limit at 0 or more.
    Kind kind = Kind::lock;
    double impulse = 0;  ///< Of the last step.
  };

  /// The joint's anchor and axis are in the world, with the bodies at `at_a` and `at_b`.
  Constraint(const JointDef& joint, Rigid& a, const Pose& at_a, Rigid& b, const Pose& at_b);

  /// Moves the anchor to a point of the world.
  void set_anchor(Vec3 anchor);

  /// From the center of either body to the anchor.
  Vec3 lever_on(const Rigid& body) const {
    return body.pose.rotation * (&body == &m_rbA ? in_a_ : in_b_).position;
  }

  /// What it took to keep the anchors together in the last step.
  Vec3 impulse() const { return {rows_[0].impulse, rows_[1].impulse, rows_[2].impulse}; }

  /// As of the step under way.
  std::span<Row> rows() { return std::span(rows_).first(count_); }

  void getInfo1(btConstraintInfo1* info) override;
  void getInfo2(btConstraintInfo2* info) override;
  void setParam(int /*which*/, btScalar /*value*/, int /*axis*/) override {}
  btScalar getParam(int /*which*/, int /*axis*/) const override { return 0; }

 private:
  void add_turn(Vec3 axis, double gap, Kind kind);
  void add_range(Vec3 axis, double angle, double low, double high);
  void add_cone(const Pose& a, const Pose& b);

  JointType type_;
  std::optional<std::array<double, 2>> range_;  ///< Of turns about the axis, in radians.
  double swing_;                                ///< rad.
  double friction_;                             ///< N·m.
  Pose in_a_;                                   ///< The anchor, with the axis along X.
  Pose in_b_;
  std::array<Row, 12> rows_;
  std::size_t count_ = 0;
};

}  // namespace carrysim::dynamics::bullet
