#pragma once

#include <BulletDynamics/ConstraintSolver/btSolverBody.h>
#include <BulletDynamics/ConstraintSolver/btSolverConstraint.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "dynamics/drive.hpp"

namespace carrysim::dynamics::bullet {

/// The bodies that Bullet solves together, and its rows for their joints and contacts. A solution is a change
/// of velocity for each body, with the impulse of each row that brings it about.
struct Island {
  struct Row {
    btSolverConstraint* data;
    const btSolverConstraint* pressure = nullptr;  ///< For friction: the row whose impulse bounds it.
    const Drive::Row* capped = nullptr;  ///< For a drive that shares its cap with the rows before it.

    /// By how much it must speed up. In m/s, or rad/s.
    double target() const { return data->m_rhs / data->m_jacDiagABInv; }

    /// As in Drive::Row.
    double softness() const { return data->m_cfm / data->m_jacDiagABInv; }

    void update_bounds() const {
      if (pressure != nullptr) {
        data->m_upperLimit = data->m_friction * pressure->m_appliedImpulse;
      } else if (capped != nullptr) {
        double left = capped->most * capped->most;
        for (const btSolverConstraint& earlier : std::span(data - capped->shares, data))
          left -= earlier.m_appliedImpulse * earlier.m_appliedImpulse;
        data->m_upperLimit = std::sqrt(std::max(left, 0.0));
      } else {
        return;
      }
      data->m_lowerLimit = -data->m_upperLimit;
    }
  };

  std::span<btSolverBody> bodies;
  std::vector<Row> rows;  ///< Those of friction between contacts are last.

  btSolverBody& first(const Row& row) const {
    return bodies[static_cast<std::size_t>(row.data->m_solverBodyIdA)];
  }
  btSolverBody& second(const Row& row) const {
    return bodies[static_cast<std::size_t>(row.data->m_solverBodyIdB)];
  }

  /// By how much the solution so far speeds a row up.
  double response(const Row& row) const {
    return row.data->m_contactNormal1.dot(first(row).m_deltaLinearVelocity) +
           row.data->m_relpos1CrossNormal.dot(first(row).m_deltaAngularVelocity) +
           row.data->m_contactNormal2.dot(second(row).m_deltaLinearVelocity) +
           row.data->m_relpos2CrossNormal.dot(second(row).m_deltaAngularVelocity);
  }

  /// The fastest that any row would be broken if nothing were done.
  double urge() const {
    double fastest = 0;
    for (const Row& row : rows)
      fastest = std::max(fastest, row.data->m_lowerLimit < 0 ? std::abs(row.target()) : row.target());
    return fastest;
  }

  /// Makes the changes of velocity those that the rows' impulses bring about.
  void apply_impulses() const {
    for (btSolverBody& body : bodies) {
      body.m_deltaLinearVelocity.setZero();
      body.m_deltaAngularVelocity.setZero();
    }
    for (const Row& row : rows) {
      const btSolverConstraint& data = *row.data;
      if (data.m_appliedImpulse == 0) continue;
      first(row).internalApplyImpulse(data.m_contactNormal1 * first(row).m_invMass, data.m_angularComponentA,
                                      data.m_appliedImpulse);
      second(row).internalApplyImpulse(data.m_contactNormal2 * second(row).m_invMass,
                                       data.m_angularComponentB, data.m_appliedImpulse);
    }
  }
};

}  // namespace carrysim::dynamics::bullet
