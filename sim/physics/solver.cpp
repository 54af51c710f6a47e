#include "physics/solver.hpp"

#include "physics/constraint.hpp"
#include "physics/manifold.hpp"

namespace carrysim {
namespace {

constexpr double speed_tolerance = 1e-4;  // m/s.
constexpr int most_rounds = 30;

/// An island of more bodies is solved directly only if it has joints, or masses that differ widely.
constexpr std::size_t most_bodies_always_direct = 8;
constexpr double lopsided_masses = 5;

constexpr double contact_slop = 2e-4;  // m.
constexpr double joint_slop = 1e-4;    // m, or rad.

// Of an error, this share is mended in one step, but no more than so many meters or radians.
constexpr double mended_share = 0.8;
constexpr double most_mended = 0.2;

/// Null for a contact that Bullet's own CCD has predicted.
ContactPoint* point_of(const btSolverConstraint& row) {
  return static_cast<ContactPoint*>(
      static_cast<btManifoldPoint*>(row.m_originalContactPoint)->m_userPersistentData);
}

template <class T>
std::span<T> span_of(btAlignedObjectArray<T>& array) {
  return array.size() == 0 ? std::span<T>() : std::span(&array[0], static_cast<std::size_t>(array.size()));
}

}  // namespace

void Solver::configure(btContactSolverInfo& info) {
  info.m_erp = info.m_erp2 = 0;
  info.m_splitImpulse = 0;
  info.m_solverMode = SOLVER_USE_2_FRICTION_DIRECTIONS;
  info.m_minimumSolverBatchSize = 1;
}

btScalar Solver::solveGroupCacheFriendlyIterations(btCollisionObject** /*bodies*/, int /*body_count*/,
                                                   btPersistentManifold** /*manifolds*/,
                                                   int /*manifold_count*/, btTypedConstraint** joints,
                                                   int joint_count, const btContactSolverInfo& info,
                                                   btIDebugDraw* /*drawer*/) {
  const std::span all_joints(joints, static_cast<std::size_t>(joint_count));
  load_rows(all_joints, info.m_timeStep);
  if (island_.rows.empty()) return 0;
  start_warm();
  solve(speed_tolerance);
  store_impulses(all_joints);
  correct_positions(info.m_timeStep);
  return 0;
}

void Solver::load_rows(std::span<btTypedConstraint*> joints, double dt) {
  island_.bodies = span_of(m_tmpSolverBodyPool);
  island_.rows.clear();
  gaps_.clear();
  auto next = span_of(m_tmpSolverNonContactConstraintPool).begin();
  for (btTypedConstraint* joint : joints) {
    for (const Constraint::Row& row : static_cast<Constraint*>(joint)->rows()) {
      next->m_appliedImpulse = row.impulse;
      island_.rows.push_back({&*next++});
      gaps_.push_back({row.gap, row.is_limit ? -std::max(row.gap, 0.0) / dt : 0, joint_slop});
    }
  }
  for (btSolverConstraint& row : span_of(m_tmpSolverContactConstraintPool)) {
    const double distance = static_cast<btManifoldPoint*>(row.m_originalContactPoint)->getDistance();
    Gap gap{std::max(distance, 0.0), -std::max(distance, 0.0) / dt, contact_slop};
    if (const ContactPoint* point = point_of(row)) {
      row.m_appliedImpulse = point->impulse;
      gap.size = distance;
      if (point->bounce > 0) {
        row.m_rhs += (point->bounce - gap.least_speed) * row.m_jacDiagABInv;
        gap.least_speed = point->bounce;
      }
    }
    island_.rows.push_back({&row});
    gaps_.push_back(gap);
  }
  for (btSolverConstraint& row : span_of(m_tmpSolverContactFrictionConstraintPool)) {
    const btSolverConstraint& pressure = m_tmpSolverContactConstraintPool[row.m_frictionIndex];
    island_.rows.push_back({&row, &pressure});
    island_.rows.back().update_bounds();
    if (const ContactPoint* point = point_of(pressure)) {
      row.m_appliedImpulse = std::clamp(dot(point->friction, from_bullet(row.m_contactNormal1)),
                                        row.m_lowerLimit, row.m_upperLimit);
    }
  }
}

void Solver::store_impulses(std::span<btTypedConstraint*> joints) {
  auto next = island_.rows.begin();
  for (btTypedConstraint* joint : joints) {
    for (Constraint::Row& row : static_cast<Constraint*>(joint)->rows())
      row.impulse = next++->data->m_appliedImpulse;
  }
  for (const Island::Row& row : std::span(next, island_.rows.end())) {
    ContactPoint* const point = point_of(row.pressure != nullptr ? *row.pressure : *row.data);
    if (point == nullptr) continue;
    if (row.pressure != nullptr) {
      point->friction += from_bullet(row.data->m_contactNormal1) * row.data->m_appliedImpulse;
    } else {
      point->impulse = row.data->m_appliedImpulse;
      point->friction = {};
    }
  }
}

/// Starts from the last step's impulses, but from no more of them than adds energy, as those of an impact
/// would. Each round then only takes energy away.
void Solver::start_warm() {
  island_.apply_impulses();
  double wanted = 0;
  double given = 0;
  for (const Island::Row& row : island_.rows) {
    if (row.data->m_appliedImpulse == 0) continue;
    wanted += row.data->m_appliedImpulse * row.target();
    given += row.data->m_appliedImpulse * island_.response(row);
  }
  if (1.5 * wanted >= given) return;
  const double share = wanted > 0 ? 1.5 * wanted / given : 0;
  for (const Island::Row& row : island_.rows) row.data->m_appliedImpulse *= share;
  island_.apply_impulses();
}

void Solver::solve(double tolerance) {
  if (iterations_) {
    for (int round = 0; round < *iterations_; ++round) relax();
    return;
  }
  for (int round = 0; round < most_rounds; ++round) {
    if (relax() < tolerance) return;
  }
  if (is_lopsided()) direct_.improve(island_, tolerance);
}

/// One of Bullet's rounds, but for its keeping friction where nothing presses. Returns the largest error.
double Solver::relax() {
  double error = 0;
  for (const Island::Row& row : island_.rows) {
    row.update_bounds();
    if (row.data->m_upperLimit == 0 && row.data->m_appliedImpulse == 0) continue;
    error = std::max(error, std::abs(resolveSingleConstraintRowGeneric(island_.first(row),
                                                                       island_.second(row), *row.data)));
  }
  return error;
}

bool Solver::is_lopsided() const {
  std::size_t count = 0;
  double least = infinity;
  double most = 0;
  for (const btSolverBody& body : island_.bodies) {
    if (body.m_invMass.x() == 0) continue;
    ++count;
    least = std::min(least, body.m_invMass.x());
    most = std::max(most, body.m_invMass.x());
  }
  return count <= most_bodies_always_direct || most > lopsided_masses * least ||
         m_tmpSolverNonContactConstraintPool.size() > 0;
}

/// Solves the same rows for a shift in place of a velocity, and without friction.
void Solver::correct_positions(double dt) {
  island_.rows.resize(gaps_.size());
  bool is_needed = false;
  for (std::size_t i = 0; i < gaps_.size(); ++i) {
    const Island::Row& row = island_.rows[i];
    const Gap& gap = gaps_[i];
    const double after_step = gap.size + (island_.response(row) - row.target() + gap.least_speed) * dt;
    const bool is_limit = row.data->m_lowerLimit == 0;
    const double error = is_limit ? -after_step - gap.slop / 2 : -after_step;
    is_needed |= (is_limit ? -after_step : std::abs(after_step)) > gap.slop;
    // A contact that has room to spare gives way by just that much.
    const double shift =
        is_limit && error < 0 ? error : std::clamp(mended_share * error, -most_mended, most_mended);
    row.data->m_rhs = shift * row.data->m_jacDiagABInv;
    row.data->m_appliedImpulse = 0;
  }
  if (!is_needed) return;

  const auto swap_solution = [&] {
    for (btSolverBody& body : island_.bodies) {
      std::swap(body.m_deltaLinearVelocity, body.m_pushVelocity);
      std::swap(body.m_deltaAngularVelocity, body.m_turnVelocity);
    }
  };
  swap_solution();
  solve(contact_slop / 10 + island_.urge() / 100);
  swap_solution();
  for (const btSolverBody& body : island_.bodies) {
    if (body.m_invMass.x() == 0) continue;
    const Move move{from_bullet(body.m_pushVelocity), from_bullet(body.m_turnVelocity)};
    Rigid::of(*body.m_originalBody).correction = {capped(move.shift, 2 * most_mended),
                                                  capped(move.turn, 2 * most_mended)};
  }
}

}  // namespace carrysim
