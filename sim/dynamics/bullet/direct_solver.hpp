#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "dynamics/bullet/block_matrix.hpp"
#include "dynamics/bullet/island.hpp"

namespace carrysim::dynamics::bullet {

/// Solves all of an island's rows at once, where solving them in turn would take thousands of rounds: under a
/// crate that stands on a key, or a cart on light wheels.
///
/// This is the augmented Lagrangian method. Each row becomes a stiff spring, preloaded with its impulse so
/// far. Newton's method finds where the springs balance, which gives better impulses to preload them with.
class DirectSolver {
 public:
  /// Improves the island's solution until no row is off by more than `tolerance`. Leaves it as it is if the
  /// island is too large, or if its rows can be met only by violence, as when a body is crushed.
  void improve(const Island& island, double tolerance);

 private:
  using Six = std::array<double, 6>;

  /// One body's share of a row.
  struct End {
    std::size_t start = 0;  ///< Of its rows in the matrix.
    Six way{};              ///< Zero for a body that is immovable.
  };

  struct Spring {
    std::array<End, 2> ends;  ///< In the order of the matrix.
    double target;
    double stiffness;
    double preload;
    double low = 0;
    double high = 0;
    double softness = 0;  ///< The row's own, in series with `stiffness`.
    double firmness = 1;  ///< The share of `stiffness` and `preload` that this leaves.
    double response = 0;  ///< To the solution so far.
    double slope = 0;     ///< Of that, along the step.

    void set_stiffness(double value) {
      stiffness = value;
      firmness = 1 / (1 + value * softness);
    }
    double rate() const { return stiffness * firmness; }
    double pull(double share) const {
      return (preload + stiffness * (target - response - slope * share)) * firmness;
    }
    double impulse(double share) const { return std::clamp(pull(share), low, high); }
    bool is_free(double share) const { return pull(share) > low && pull(share) < high; }
    double response_to(const std::vector<double>& x) const;
  };

  struct Mass {
    btSolverBody* body;
    std::size_t start;
    double mass;
    btMatrix3x3 inertia;
  };

  bool set_up(const Island& island);
  bool find_balance();
  void find_step();
  double best_share() const;
  double adopt(const Island& island);
  double product(const std::vector<double>& x, const std::vector<double>& y) const;

  std::vector<Mass> masses_;
  double total_mass_ = 0;
  std::vector<Spring> springs_;
  std::vector<double> solution_;
  std::vector<double> step_;
  BlockMatrix matrix_;
};

}  // namespace carrysim::dynamics::bullet
