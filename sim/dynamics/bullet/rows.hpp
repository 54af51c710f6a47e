#pragma once

#include <BulletDynamics/ConstraintSolver/btTypedConstraint.h>

#include <array>
#include <span>

#include "dynamics/bullet/rigid.hpp"
#include "dynamics/drive.hpp"

namespace carrysim::dynamics::bullet {

/// What ties two bodies together, as rows for Bullet's solver.
class Rows : public btTypedConstraint {
 public:
  enum class Kind { lock, limit, drive };  ///< Friction is a drive to a speed of 0.

  struct Row : Drive::Row {
    Kind kind = Kind::lock;
    double gap = 0;  ///< m or rad. To be kept at 0, or for a limit at 0 or more.
  };

  Rows(Rigid& a, Rigid& b) : btTypedConstraint(D6_CONSTRAINT_TYPE, a, b) {}

  Rows(const Drive& drive, Rigid& body, Rigid& other) : Rows(body, other) {
    for (const Drive::Row& row : drive.rows()) rows_[count_++] = {row, Kind::drive};
  }

  /// As of the step under way, or else the last.
  std::span<Row> rows() { return std::span(rows_).first(count_); }
  std::span<const Row> rows() const { return std::span(rows_).first(count_); }

  /// Whether it is a Constraint about whose anchor the bodies can turn.
  virtual bool is_pivot() const { return false; }

  void getInfo1(btConstraintInfo1* info) override {
    info->m_numConstraintRows = static_cast<int>(count_);
    info->nub = 0;
  }

  void getInfo2(btConstraintInfo2* info) override {
    int at = 0;
    for (const Row& row : rows()) {
      for (int axis = 0; axis < 3; ++axis) {
        info->m_J1linearAxis[at + axis] = row.linear[axis];
        info->m_J2linearAxis[at + axis] = -row.linear[axis];
        info->m_J1angularAxis[at + axis] = row.turns_body[axis];
        info->m_J2angularAxis[at + axis] = row.turns_other[axis];
      }
      if (row.kind == Kind::drive) {
        info->m_upperLimit[at] = bound_of(row, info->fps);
        info->m_lowerLimit[at] = -info->m_upperLimit[at];
        info->m_constraintError[at] = row.speed;
      } else if (row.kind == Kind::limit) {
        info->m_lowerLimit[at] = 0;
        info->m_constraintError[at] = -std::max(row.gap, 0.0) * info->fps;
      }
      at += info->rowskip;
    }
  }

  void setParam(int /*which*/, btScalar /*value*/, int /*axis*/) override {}
  btScalar getParam(int /*which*/, int /*axis*/) const override { return 0; }

 protected:
  /// The most impulse of a drive, in a step that is one of `rate` in a second.
  virtual double bound_of(const Row& row, double /*rate*/) const { return row.most; }

  std::array<Row, 12> rows_;
  std::size_t count_ = 0;
};

}  // namespace carrysim::dynamics::bullet
