#include "dynamics/bullet/solver.hpp"

#include <utility>

#include "dynamics/bullet/manifold.hpp"
#include "dynamics/bullet/rows.hpp"

namespace carrysim::dynamics::bullet {
namespace {

// An error of velocity, in m/s, may be this share of the island's top speed, and a little more. At rest it
// must be tiny: it tilts a narrow body, and what is round rolls off that.
constexpr double tolerated_share = 1e-3;
constexpr double tolerance_of_few = 1e-7;
constexpr double tolerance_of_many = 1e-4;

constexpr int most_rounds = 30;

/// An island of more bodies is solved directly only if it has joints, masses that differ widely, or a visible
/// overlap.
constexpr std::size_t few_bodies = 8;
constexpr double lopsided_masses = 5;

constexpr double contact_slop = 2e-4;    // m.
constexpr double visible_error = 0.003;  // m.
constexpr double joint_slop = 1e-4;      // m, or rad.

// Of an error, this share is mended in one step, but no more than so many meters or radians.
constexpr double mended_share = 0.8;
constexpr double most_mended = 0.2;

/// Null for a contact that Bullet's own CCD has predicted.
ContactPoint* point_of(const btSolverConstraint& row) {
  return static_cast<ContactPoint*>(
      static_cast<btManifoldPoint*>(row.m_originalContactPoint)->m_userPersistentData);
}

/// Bullet leaves a joint's softness out of the mass that its row meets.
void soften(btSolverConstraint& row, double softness) {
  const double share = 1 / (1 + softness * row.m_jacDiagABInv);
  row.m_jacDiagABInv *= share;
  row.m_rhs *= share;
  row.m_cfm = softness * row.m_jacDiagABInv;
}

}  // namespace

void Solver::configure(btContactSolverInfo& info) {
  info.m_erp = info.m_erp2 = 0;
  info.m_splitImpulse = 0;
  info.m_solverMode = SOLVER_USE_2_FRICTION_DIRECTIONS;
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
  solve(speed_tolerance(info.m_timeStep), is_lopsided());
  if (is_bouncy_) keep_bounces_passive(info.m_timeStep);
  store_impulses(all_joints);
  correct_positions(info.m_timeStep);
  return 0;
}

void Solver::load_rows(std::span<btTypedConstraint*> joints, double dt) {
  island_.bodies = geometry::span_of(m_tmpSolverBodyPool);
  island_.rows.clear();
  gaps_.clear();
  is_bouncy_ = false;
  auto next = geometry::span_of(m_tmpSolverNonContactConstraintPool).begin();
  for (btTypedConstraint* joint : joints) {
    for (const Rows::Row& row : static_cast<Rows*>(joint)->rows()) {
      next->m_appliedImpulse = row.impulse;
      if (row.softness > 0) soften(*next, row.softness);
      island_.rows.push_back({&*next++, nullptr, row.shares > 0 && std::isfinite(row.most) ? &row : nullptr});
      gaps_.push_back({row.gap, row.kind == Rows::Kind::limit ? -std::max(row.gap, 0.0) / dt : 0, joint_slop,
                       row.kind == Rows::Kind::drive});
    }
  }
  for (btSolverConstraint& row : geometry::span_of(m_tmpSolverContactConstraintPool)) {
    const double distance = static_cast<btManifoldPoint*>(row.m_originalContactPoint)->getDistance();
    Gap gap{std::max(distance, 0.0), -std::max(distance, 0.0) / dt, contact_slop};
    if (const ContactPoint* point = point_of(row)) {
      row.m_appliedImpulse = point->impulse;
      gap.size = distance;
      is_bouncy_ |= point->bounce > 0 || point->next_bounce > 0;
      if (point->bounce > 0) {
        row.m_rhs += (point->bounce - gap.least_speed) * row.m_jacDiagABInv;
        gap.least_speed = gap.bounce = point->bounce;
      }
    }
    island_.rows.push_back({&row});
    gaps_.push_back(gap);
  }
  for (btSolverConstraint& row : geometry::span_of(m_tmpSolverContactFrictionConstraintPool)) {
    const btSolverConstraint& pressure = m_tmpSolverContactConstraintPool[row.m_frictionIndex];
    island_.rows.push_back({&row, &pressure});
    island_.rows.back().update_bounds();
    if (const ContactPoint* point = point_of(pressure)) {
      row.m_appliedImpulse = std::clamp(dot(point->friction, geometry::from_bullet(row.m_contactNormal1)),
                                        row.m_lowerLimit, row.m_upperLimit);
    }
  }
}

void Solver::store_impulses(std::span<btTypedConstraint*> joints) {
  auto next = island_.rows.begin();
  for (btTypedConstraint* joint : joints) {
    for (Rows::Row& row : static_cast<Rows*>(joint)->rows()) row.impulse = next++->data->m_appliedImpulse;
  }
  for (const Island::Row& row : std::span(next, island_.rows.end())) {
    ContactPoint* const point = point_of(row.pressure != nullptr ? *row.pressure : *row.data);
    if (point == nullptr) continue;
    if (row.pressure != nullptr) {
      point->friction += geometry::from_bullet(row.data->m_contactNormal1) * row.data->m_appliedImpulse;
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
    given +=
        row.data->m_appliedImpulse * (island_.response(row) + row.softness() * row.data->m_appliedImpulse);
  }
  if (1.5 * wanted >= given) return;
  const double share = wanted > 0 ? 1.5 * wanted / given : 0;
  for (const Island::Row& row : island_.rows) row.data->m_appliedImpulse *= share;
  island_.apply_impulses();
}

/// The kinetic energy that the solution adds, in J, leaving out what a moving deck does.
double Solver::work() const {
  double sum = 0;
  for (std::size_t i = 0; i < island_.rows.size(); ++i) {
    const Island::Row& row = island_.rows[i];
    const double before = (i < gaps_.size() ? gaps_[i].least_speed : 0) - row.target();
    sum += row.data->m_appliedImpulse * (before + island_.response(row) / 2);
  }
  return sum;
}

/// Points that bounce at different speeds can lever a body to any energy. Then they bounce less.
void Solver::keep_bounces_passive(double dt) {
  const auto contacts = geometry::span_of(m_tmpSolverContactConstraintPool);
  double spent = 0;
  for (const btSolverConstraint& row : contacts) {
    if (ContactPoint* point = point_of(row)) spent += std::exchange(point->spent, 0);
  }
  for (const double share : {0.7, 0.5, 0.3, 0.0}) {
    if (work() <= spent) break;
    for (std::size_t i = 0; i < island_.rows.size(); ++i) {
      btSolverConstraint& row = *island_.rows[i].data;
      row.m_appliedImpulse = 0;
      if (i >= gaps_.size() || gaps_[i].bounce == 0) continue;
      row.m_rhs -= gaps_[i].bounce * (1 - share) * row.m_jacDiagABInv;
      gaps_[i].least_speed = gaps_[i].bounce *= share;
    }
    island_.apply_impulses();
    solve(speed_tolerance(dt), is_lopsided());
  }

  const auto landing_of = [](const btSolverConstraint& row) {
    const ContactPoint* point = point_of(row);
    return point != nullptr && point->next_bounce > 0 ? row.m_appliedImpulse : 0.0;
  };
  double landings = 0;
  for (const btSolverConstraint& row : contacts) landings += landing_of(row);
  const double left = std::max(0.0, spent - work());
  for (const btSolverConstraint& row : contacts) {
    if (landing_of(row) > 0) point_of(row)->spent = left * landing_of(row) / landings;
  }
}

double Solver::speed_tolerance(double dt) const {
  double fastest = 0;
  for (const btSolverBody& body : island_.bodies) {
    if (body.m_invMass.x() == 0) continue;
    const Rigid& rigid = Rigid::of(*body.m_originalBody);
    fastest = std::max(fastest, length(rigid.velocity() - rigid.acceleration * dt));
  }
  return tolerated_share * std::min(fastest, 1.0) +
         (island_.bodies.size() <= few_bodies ? tolerance_of_few : tolerance_of_many);
}

/// If rounds do not get there, an island that `deserves_direct` is solved directly.
void Solver::solve(double tolerance, bool deserves_direct) {
  if (iterations_) {
    for (int round = 0; round < *iterations_; ++round) relax();
    return;
  }
  for (int round = 0; round < most_rounds; ++round) {
    if (relax() < tolerance) return;
  }
  if (deserves_direct) direct_.improve(island_, tolerance);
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
  return count <= few_bodies || most > lopsided_masses * least ||
         m_tmpSolverNonContactConstraintPool.size() > 0;
}

/// Solves the same rows for a shift in place of a velocity, and without friction.
void Solver::correct_positions(double dt) {
  std::size_t count = 0;
  bool is_needed = false;
  for (std::size_t i = 0; i < gaps_.size(); ++i) {
    const Gap& gap = gaps_[i];
    if (gap.is_drive) continue;
    const Island::Row& row = island_.rows[count++] = island_.rows[i];
    const double after_step =
        gap.size + (island_.response(row) - row.target() + gap.least_speed - gap.bounce) * dt;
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
  island_.rows.resize(count);

  const auto swap_solution = [&] {
    for (btSolverBody& body : island_.bodies) {
      std::swap(body.m_deltaLinearVelocity, body.m_pushVelocity);
      std::swap(body.m_deltaAngularVelocity, body.m_turnVelocity);
    }
  };
  swap_solution();
  const double worst = island_.urge();
  solve(contact_slop / 10 + worst / 100, worst > visible_error || is_lopsided());
  swap_solution();
  for (const btSolverBody& body : island_.bodies) {
    if (body.m_invMass.x() == 0) continue;
    const geometry::Move move{geometry::from_bullet(body.m_pushVelocity),
                              geometry::from_bullet(body.m_turnVelocity)};
    Rigid::of(*body.m_originalBody).correction = {capped(move.shift, 2 * most_mended),
                                                  capped(move.turn, 2 * most_mended)};
  }
}

}  // namespace carrysim::dynamics::bullet
