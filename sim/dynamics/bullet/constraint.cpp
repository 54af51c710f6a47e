#include "dynamics/bullet/constraint.hpp"

#include "core/portable.hpp"

namespace carrysim::dynamics::bullet {
namespace {

/// How far `a` is turned against `b` about their X axes, apart from how those differ.
double twist_between(Quat a, Quat b) {
  const Quat relative = inverse(b) * a;
  return 2 * portable::atan2(relative.x, relative.w);
}

}  // namespace

Constraint::Constraint(const JointDef& joint, Rigid& a, const Pose& at_a, Rigid& b, const Pose& at_b)
    : Rows(a, b), type_(joint.type), range_(joint.range), swing_(joint.swing), friction_(joint.friction) {
  const Pose& frame = joint.frame;
  in_a_ = inverse(at_a) * frame;
  in_b_ = inverse(at_b) * frame;
}

void Constraint::set_anchor(Vec3 anchor) {
  in_a_.position = inverse(Rigid::of(m_rbA).pose) * anchor;
  in_b_.position = inverse(Rigid::of(m_rbB).pose) * anchor;
}

JointImpulse Constraint::borne() const {
  Vec3 linear;
  Vec3 angular;
  for (const Row& row : rows()) {
    if (row.kind == Kind::drive) continue;
    linear += row.linear * row.impulse;
    if (row.linear == Vec3{}) angular += row.turns_body * row.impulse;
  }
  return {length(linear), length(angular)};
}

void Constraint::getInfo1(btConstraintInfo1* info) {
  const Pose a = Rigid::of(m_rbA).pose * in_a_;
  const Pose b = Rigid::of(m_rbB).pose * in_b_;
  count_ = 0;
  for (int axis = 0; type_ != JointType::slider && axis < 3; ++axis)
    add_shift(unit_axis(axis), a.position, b.position, dot(a.position - b.position, unit_axis(axis)),
              Kind::lock);
  for (int axis = 0; is_pivot() && friction_ > 0 && axis < (type_ == JointType::hinge ? 1 : 3); ++axis)
    add_turn(b.rotation * unit_axis(axis), 0, Kind::drive);
  if (type_ == JointType::slider) add_rail(a, b);
  if (!is_pivot()) add_weld(a, b);
  if (type_ == JointType::hinge) add_hinge(a, b);
  if (type_ == JointType::cone) add_cone(a, b);
  Rows::getInfo1(info);
}

void Constraint::add_shift(Vec3 way, Vec3 on_a, Vec3 on_b, double gap, Kind kind) {
  Row& row = rows_[count_++];
  row = {{.linear = way,
          .turns_body = cross(on_a - Rigid::of(m_rbA).pose.position, way),
          .turns_other = cross(way, on_b - Rigid::of(m_rbB).pose.position),
          .impulse = row.impulse},
         kind,
         gap};
}

void Constraint::add_turn(Vec3 axis, double gap, Kind kind) {
  Row& row = rows_[count_++];
  row = {{.turns_body = axis, .turns_other = -axis, .impulse = row.impulse}, kind, gap};
}

/// The rail is part of `b`, and bears `a` wherever that has slid to.
void Constraint::add_rail(const Pose& a, const Pose& b) {
  const auto add = [&](Vec3 way, double gap, Kind kind) {
    add_shift(b.rotation * way, a.position, a.position, gap, kind);
  };
  const Vec3 offset = inverse(b) * a.position;
  if (friction_ > 0) add(unit_axis(0), 0, Kind::drive);
  for (const int axis : {1, 2}) add(unit_axis(axis), offset[axis], Kind::lock);
  if (!range_) return;
  add(unit_axis(0), offset.x - (*range_)[0], Kind::limit);
  add(-unit_axis(0), (*range_)[1] - offset.x, Kind::limit);
}

void Constraint::add_weld(const Pose& a, const Pose& b) {
  const Vec3 error = rotation_vector(a.rotation * inverse(b.rotation));
  for (int axis = 0; axis < 3; ++axis) add_turn(unit_axis(axis), error[axis], Kind::lock);
}

void Constraint::add_hinge(const Pose& a, const Pose& b) {
  const Vec3 axis = b.rotation * unit_axis(0);
  const Vec3 tilt = rotation_vector(rotation_between(axis, a.rotation * unit_axis(0)));
  // Unlike the bodies' own, these two keep still while a wheel turns, and so their impulses stay good.
  const Quat across = rotation_between(unit_axis(0), axis);
  for (const Vec3 way : {across * unit_axis(1), across * unit_axis(2)})
    add_turn(way, dot(tilt, way), Kind::lock);
  if (range_) add_range(axis, twist_between(a.rotation, b.rotation), (*range_)[0], (*range_)[1]);
}

void Constraint::add_range(Vec3 axis, double angle, double low, double high) {
  const double off_middle = std::remainder(angle - (low + high) / 2, 2 * std::numbers::pi);
  add_turn(axis, (high - low) / 2 + off_middle, Kind::limit);
  add_turn(-axis, (high - low) / 2 - off_middle, Kind::limit);
}

void Constraint::add_cone(const Pose& a, const Pose& b) {
  const Vec3 middle = b.rotation * unit_axis(0);
  const Vec3 axis = a.rotation * unit_axis(0);
  const Vec3 swing = rotation_vector(rotation_between(middle, axis));
  const double angle = length(swing);
  // Four sides, since one step can take the axis clean across a narrow cone.
  const Vec3 outward = angle > 1e-6 ? swing / angle : b.rotation * unit_axis(1);
  const Vec3 aside = normalized(cross(middle + axis, outward));
  add_turn(-outward, swing_ - angle, Kind::limit);
  if (swing_ < radians(30)) {
    add_turn(outward, swing_ + angle, Kind::limit);
    add_turn(aside, swing_, Kind::limit);
    add_turn(-aside, swing_, Kind::limit);
  }
  // Turned right back, a limb has no twist to speak of.
  if (const double cosine = dot(middle, axis); range_ && cosine > -0.95)
    add_range((middle + axis) / (1 + cosine), twist_between(a.rotation, b.rotation), (*range_)[0],
              (*range_)[1]);
}

}  // namespace carrysim::dynamics::bullet
