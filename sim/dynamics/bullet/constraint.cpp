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
    : btTypedConstraint(D6_CONSTRAINT_TYPE, a, b),
      type_(joint.type),
      range_(joint.range),
      swing_(joint.swing),
      friction_(joint.friction) {
  const Pose& frame = joint.frame;
  in_a_ = inverse(at_a) * frame;
  in_b_ = inverse(at_b) * frame;
}

void Constraint::set_anchor(Vec3 anchor) {
  in_a_.position = inverse(Rigid::of(m_rbA).pose) * anchor;
  in_b_.position = inverse(Rigid::of(m_rbB).pose) * anchor;
}

void Constraint::getInfo1(btConstraintInfo1* info) {
  const Pose& at_a = Rigid::of(m_rbA).pose;
  const Pose& at_b = Rigid::of(m_rbB).pose;
  const Pose a = at_a * in_a_;
  const Pose b = at_b * in_b_;
  for (count_ = 0; count_ < 3; ++count_) {
    const Vec3 way = unit_axis(static_cast<int>(count_));
    rows_[count_] = {way,
                     cross(a.position - at_a.position, way),
                     cross(way, b.position - at_b.position),
                     dot(a.position - b.position, way),
                     Kind::lock,
                     rows_[count_].impulse};
  }
  for (int axis = 0; friction_ > 0 && axis < (type_ == JointType::hinge ? 1 : 3); ++axis)
    add_turn(b.rotation * unit_axis(axis), 0, Kind::friction);
  if (type_ == JointType::hinge) {
    const Vec3 axis = b.rotation * unit_axis(0);
    const Vec3 tilt = rotation_vector(rotation_between(axis, a.rotation * unit_axis(0)));
    // Unlike the bodies' own, these two keep still while a wheel turns, and so their impulses stay good.
    const Quat across = rotation_between(unit_axis(0), axis);
    for (const Vec3 way : {across * unit_axis(1), across * unit_axis(2)})
      add_turn(way, dot(tilt, way), Kind::lock);
    if (range_) add_range(axis, twist_between(a.rotation, b.rotation), (*range_)[0], (*range_)[1]);
  }
  if (type_ == JointType::cone) add_cone(a, b);
  info->m_numConstraintRows = static_cast<int>(count_);
  info->nub = 0;
}

void Constraint::add_turn(Vec3 axis, double gap, Kind kind) {
  Row& row = rows_[count_++];
  row = {{}, axis, -axis, gap, kind, row.impulse};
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

void Constraint::getInfo2(btConstraintInfo2* info) {
  int at = 0;
  for (const Row& row : rows()) {
    for (int axis = 0; axis < 3; ++axis) {
      info->m_J1linearAxis[at + axis] = row.linear[axis];
      info->m_J2linearAxis[at + axis] = -row.linear[axis];
      info->m_J1angularAxis[at + axis] = row.turns_a[axis];
      info->m_J2angularAxis[at + axis] = row.turns_b[axis];
    }
    if (row.kind == Kind::friction) {
      info->m_upperLimit[at] = friction_ / info->fps;
      info->m_lowerLimit[at] = -info->m_upperLimit[at];
    } else if (row.kind == Kind::limit) {
      info->m_lowerLimit[at] = 0;
      info->m_constraintError[at] = -std::max(row.gap, 0.0) * info->fps;
    }
    at += info->rowskip;
  }
}

}  // namespace carrysim::dynamics::bullet
