#include "guarded/nearest_move.hpp"

#include <array>

namespace guarded {
namespace {

/// Six stops fix a body. One more is tried out before another makes way.
constexpr std::size_t most_bearing = 8;

/// Each stop yields by this share of its load, which keeps redundant stops solvable.
constexpr double softness = 1e-7;

using Loads = std::array<double, most_bearing>;

/// Finds the stops that bear a load, by Lawson and Hanson's active set method. The corners of one face are
/// nearly the same stop, so relaxing them in turn would take thousands of rounds.
class LoadSolver {
 public:
  LoadSolver(const Move& wish, double turn_cost, std::span<Stop> stops)
      : wish_(wish), turn_cost_(turn_cost), stops_(stops) {}

  Move solve() {
    for (Stop& stop : stops_) stop.load = 0;
    Move move = wish_;
    for (std::size_t round = 0; round < 3 * stops_.size() && count_ < most_bearing; ++round) {
      const auto slack = [&](const Stop& s) { return s.progress(move) + softness * s.load - s.least; };
      Stop& worst = *std::ranges::min_element(stops_, {}, slack);
      if (slack(worst) > -1e-7) break;
      bearing_[count_++] = &worst;
      while (!approach(balanced_loads())) {
      }
      move = wish_;
      for (const Stop& stop : stops_) move = move + response(stop) * stop.load;
    }
    return move;
  }

 private:
  Move response(const Stop& stop) const { return {stop.normal, cross(stop.lever, stop.normal) / turn_cost_}; }

  /// The loads that meet every bearing stop exactly, by Gaussian elimination.
  Loads balanced_loads() const {
    std::array<Loads, most_bearing> matrix{};
    Loads loads{};
    for (std::size_t i = 0; i < count_; ++i) {
      for (std::size_t k = 0; k < count_; ++k) matrix[i][k] = bearing_[i]->progress(response(*bearing_[k]));
      matrix[i][i] += softness;
      loads[i] = bearing_[i]->least - bearing_[i]->progress(wish_);
    }
    for (std::size_t pivot = 0; pivot < count_; ++pivot) {
      for (std::size_t i = 0; i < count_; ++i) {
        if (i == pivot) continue;
        const double factor = matrix[i][pivot] / matrix[pivot][pivot];
        for (std::size_t k = pivot; k < count_; ++k) matrix[i][k] -= factor * matrix[pivot][k];
        loads[i] -= factor * loads[pivot];
      }
    }
    for (std::size_t i = 0; i < count_; ++i) loads[i] /= matrix[i][i];
    return loads;
  }

  /// Goes toward `loads`. A stop cannot pull: if one would, it ends there, bears no more, and this is false.
  bool approach(const Loads& loads) {
    double share = 1;
    std::size_t idle = count_;
    for (std::size_t i = 0; i < count_; ++i) {
      if (loads[i] >= 0) continue;
      if (const double until = bearing_[i]->load / (bearing_[i]->load - loads[i]); until <= share) {
        share = until;
        idle = i;
      }
    }
    for (std::size_t i = 0; i < count_; ++i) bearing_[i]->load += (loads[i] - bearing_[i]->load) * share;
    if (idle == count_) return true;
    bearing_[idle]->load = 0;
    bearing_[idle] = bearing_[--count_];
    return false;
  }

  Move wish_;
  double turn_cost_;
  std::span<Stop> stops_;
  std::array<Stop*, most_bearing> bearing_{};
  std::size_t count_ = 0;
};

}  // namespace

Move nearest_move(const Move& wish, double turn_cost, std::span<Stop> stops) {
  return LoadSolver(wish, turn_cost, stops).solve();
}

}  // namespace guarded
