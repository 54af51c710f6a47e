#include "dynamics/bullet/direct_solver.hpp"

#include <BulletDynamics/Dynamics/btRigidBody.h>

#include <algorithm>
#include <cmath>

namespace carrysim::dynamics::bullet {
namespace {

constexpr std::size_t most_matrix_work = 150'000;
constexpr int most_preloads = 10;
constexpr int most_newton_steps = 20;

btVector3 three_at(const std::vector<double>& x, std::size_t i) { return {x[i], x[i + 1], x[i + 2]}; }

bool is_movable(const btSolverBody& body) { return body.m_invMass.x() > 0; }

}  // namespace

double DirectSolver::Spring::response_to(const std::vector<double>& x) const {
  double sum = 0;
  for (const End& end : ends) {
    for (std::size_t i = 0; i < 6; ++i) sum += end.way[i] * x[end.start + i];
  }
  return sum;
}

/// Twice the kinetic energy, if `x` and `y` are the same.
double DirectSolver::product(const std::vector<double>& x, const std::vector<double>& y) const {
  double sum = 0;
  for (const Mass& m : masses_) {
    sum += m.mass * three_at(x, m.start).dot(three_at(y, m.start)) +
           three_at(x, m.start + 3).dot(m.inertia * three_at(y, m.start + 3));
  }
  return sum;
}

bool DirectSolver::set_up(const Island& island) {
  std::vector<std::size_t> indices;  // Among the movable bodies.
  masses_.clear();
  for (btSolverBody& body : island.bodies) {
    indices.push_back(masses_.size());
    if (is_movable(body))
      masses_.push_back(
          {&body, 0, 1 / body.m_invMass.x(), body.m_originalBody->getInvInertiaTensorWorld().inverse()});
    if (masses_.size() > BlockMatrix::most_bodies) return false;
  }
  const auto index_of = [&](const btSolverBody& body) {
    return indices[static_cast<std::size_t>(&body - island.bodies.data())];
  };
  std::vector<std::uint64_t> links(masses_.size());
  for (const Island::Row& row : island.rows) {
    if (!is_movable(island.first(row)) || !is_movable(island.second(row))) continue;
    links[index_of(island.first(row))] |= std::uint64_t{1} << index_of(island.second(row));
    links[index_of(island.second(row))] |= std::uint64_t{1} << index_of(island.first(row));
  }
  matrix_.set_pattern(std::move(links));
  if (matrix_.work() > most_matrix_work) return false;

  solution_.resize(6 * masses_.size());
  total_mass_ = 0;
  for (std::size_t i = 0; i < masses_.size(); ++i) {
    Mass& m = masses_[i];
    total_mass_ += m.mass;
    m.start = matrix_.start_of(i);
    std::copy_n(m.body->m_deltaLinearVelocity.m_floats, 3, &solution_[m.start]);
    std::copy_n(m.body->m_deltaAngularVelocity.m_floats, 3, &solution_[m.start + 3]);
  }
  const auto end_at = [&](const btSolverBody& body, const btVector3& linear, const btVector3& angular) {
    if (!is_movable(body)) return End{};
    return End{masses_[index_of(body)].start,
               {linear[0], linear[1], linear[2], angular[0], angular[1], angular[2]}};
  };
  springs_.clear();
  for (const Island::Row& row : island.rows) {
    const btSolverConstraint& data = *row.data;
    Spring spring{{end_at(island.first(row), data.m_contactNormal1, data.m_relpos1CrossNormal),
                   end_at(island.second(row), data.m_contactNormal2, data.m_relpos2CrossNormal)},
                  row.target(),
                  100 * data.m_jacDiagABInv,
                  data.m_appliedImpulse,
                  data.m_lowerLimit,
                  data.m_upperLimit,
                  row.softness()};
    spring.set_stiffness(spring.stiffness);
    if (spring.ends[0].start > spring.ends[1].start) std::swap(spring.ends[0], spring.ends[1]);
    springs_.push_back(spring);
  }
  return true;
}

/// Newton's step, which would reach the balance if no spring came to a bound or left one.
void DirectSolver::find_step() {
  matrix_.clear();
  step_.resize(solution_.size());
  for (const Mass& m : masses_) {
    const btVector3 momentum = m.inertia * three_at(solution_, m.start + 3);
    for (int i = 0; i < 3; ++i) {
      const std::size_t row = m.start + static_cast<std::size_t>(i);
      matrix_.at(row, row) = m.mass;
      std::copy(m.inertia[i].m_floats + i, m.inertia[i].m_floats + 3, &matrix_.at(row + 3, row + 3));
      step_[row] = -m.mass * solution_[row];
      step_[row + 3] = -momentum[i];
    }
  }
  const auto stiffen = [&](const End& a, const End& b, double stiffness) {
    for (std::size_t i = 0; i < 6; ++i) {
      if (a.way[i] == 0) continue;
      double* const row = &matrix_.at(a.start + i, b.start);
      for (std::size_t k = a.start == b.start ? i : 0; k < 6; ++k) row[k] += stiffness * a.way[i] * b.way[k];
    }
  };
  for (Spring& spring : springs_) {
    spring.response = spring.response_to(solution_);
    const double impulse = spring.impulse(0);
    for (const End& end : spring.ends) {
      for (std::size_t i = 0; i < 6; ++i) step_[end.start + i] += end.way[i] * impulse;
      if (spring.is_free(0)) stiffen(end, end, spring.rate());
    }
    if (spring.is_free(0)) stiffen(spring.ends[0], spring.ends[1], spring.rate());
  }
  matrix_.solve(step_);
  for (Spring& spring : springs_) spring.slope = spring.response_to(step_);
}

/// How much of the step leaves the least energy. Its slope rises in straight pieces, so the same method
/// serves.
double DirectSolver::best_share() const {
  const double inertia = product(step_, step_);
  const double momentum = product(solution_, step_);
  double low = 0;
  double high = 1;
  double share = 1;
  for (int round = 0; round < 30; ++round) {
    double slope = momentum + inertia * share;
    double curvature = inertia;
    for (const Spring& spring : springs_) {
      slope -= spring.slope * spring.impulse(share);
      if (spring.is_free(share)) curvature += spring.rate() * spring.slope * spring.slope;
    }
    (slope > 0 ? high : low) = share;
    const double next = share - slope / curvature;
    if (low == 1 || std::abs(next - share) < 1e-4 * share) break;
    share = next > low && next < high ? next : (low + high) / 2;
  }
  return share;
}

bool DirectSolver::find_balance() {
  for (int round = 0; round < most_newton_steps; ++round) {
    find_step();
    const auto keeps_its_side = [](const Spring& s) {
      const double foreseen = s.is_free(0) ? s.pull(1) : s.impulse(0);
      return std::abs(s.impulse(1) - foreseen) <= 1e-9 * s.stiffness;
    };
    const bool arrives = std::ranges::all_of(springs_, keeps_its_side);
    const double share = arrives ? 1 : best_share();
    for (std::size_t i = 0; i < solution_.size(); ++i) solution_[i] += step_[i] * share;
    for (Spring& spring : springs_) spring.response += spring.slope * share;
    if (arrives) return true;
  }
  return false;
}

/// Gives the island the present solution, and preloads the springs with it. Returns by how much it is off.
double DirectSolver::adopt(const Island& island) {
  for (const Mass& m : masses_) {
    m.body->m_deltaLinearVelocity = three_at(solution_, m.start);
    m.body->m_deltaAngularVelocity = three_at(solution_, m.start + 3);
  }
  double error = 0;
  for (std::size_t i = 0; i < springs_.size(); ++i) {
    const Island::Row& row = island.rows[i];
    Spring& spring = springs_[i];
    const double impulse = spring.impulse(0);
    error = std::max(error, std::abs(impulse - spring.preload) / spring.stiffness);
    row.data->m_appliedImpulse = spring.preload = impulse;
    // Soft springs sort out quickly which rows bear a load. Stiff ones then leave little error.
    spring.set_stiffness(std::max(spring.stiffness, std::min(20 * spring.stiffness, 100 * total_mass_)));

    row.update_bounds();  // The row that presses comes earlier.
    const double bound = row.data->m_upperLimit;
    if (std::abs(impulse) >= std::min(spring.high, bound))
      error = std::max(error, std::abs(bound - spring.high) / total_mass_);
    spring.low = row.data->m_lowerLimit;
    spring.high = bound;
  }
  return error;
}

void DirectSolver::improve(const Island& island, double tolerance) {
  if (!set_up(island)) return;
  const double fastest = 3 * island.urge();
  for (int round = 0; round < most_preloads; ++round) {
    const bool is_balanced = find_balance();
    const bool is_gentle = product(solution_, solution_) <= total_mass_ * fastest * fastest;
    if (is_balanced && (!is_gentle || adopt(island) < tolerance)) return;
  }
}

}  // namespace carrysim::dynamics::bullet
