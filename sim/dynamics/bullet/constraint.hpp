#pragma once

#include "dynamics/bullet/rows.hpp"

namespace carrysim::dynamics::bullet {

/// A joint. Bullet's own joints act on a limit only once it is passed, lock a narrow cone, and turn their
/// errors into velocity. These leave errors to the solver's correction.
class Constraint final : public Rows {
 public:
  /// The joint's anchor and axis are in the world, with the bodies at `at_a` and `at_b`.
  Constraint(const JointDef& joint, Rigid& a, const Pose& at_a, Rigid& b, const Pose& at_b);

  /// Moves the anchor to a point of the world.
  void set_anchor(Vec3 anchor);

  /// From the center of either body to the anchor.
  Vec3 lever_on(const Rigid& body) const {
    return body.pose.rotation * (&body == &m_rbA ? in_a_ : in_b_).position;
  }

  /// What it took to keep the anchors of a pivot together in the last step.
  Vec3 impulse() const { return {rows_[0].impulse, rows_[1].impulse, rows_[2].impulse}; }

  JointImpulse borne() const;

  bool is_pivot() const override { return type_ != JointType::fixed && type_ != JointType::slider; }
  void getInfo1(btConstraintInfo1* info) override;

 private:
  double bound_of(const Row& /*row*/, double rate) const override { return friction_ / rate; }

  void add_shift(Vec3 way, Vec3 on_a, Vec3 on_b, double gap, Kind kind);
  void add_turn(Vec3 axis, double gap, Kind kind);
  void add_range(Vec3 axis, double angle, double low, double high);
  void add_rail(const Pose& a, const Pose& b);
  void add_weld(const Pose& a, const Pose& b);
  void add_hinge(const Pose& a, const Pose& b);
  void add_cone(const Pose& a, const Pose& b);

  JointType type_;
  std::optional<std::array<double, 2>> range_;  ///< As in JointDef, like the next two.
  double swing_;
  double friction_;
  Pose in_a_;  ///< The anchor, with the axis along X.
  Pose in_b_;
};

}  // namespace carrysim::dynamics::bullet
