#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace carrysim::dynamics::bullet {

/// A symmetric, positive definite matrix with six rows for each body, and with zeros between two bodies
/// unless they are linked. It is solved by Cholesky's method, in an order that keeps most of those zeros.
class BlockMatrix {
 public:
  static constexpr std::size_t most_bodies = 64;

  /// Bit k of `links[i]` is set if bodies i and k are linked, and then so is bit i of `links[k]`.
  void set_pattern(std::vector<std::uint64_t> links);

  /// The first of a body's rows.
  std::size_t start_of(std::size_t body) const { return starts_[body]; }

  /// About how many multiplications a solution takes.
  std::size_t work() const;

  void clear();

  /// Only the upper triangle is kept, so `row` must not be past `column`.
  double& at(std::size_t row, std::size_t column) { return values_[row * size_ + column]; }

  /// Turns the right side into the solution, and spoils the values.
  void solve(std::span<double> x);

 private:
  /// The columns that are not zero in a row, from the diagonal on.
  std::span<const std::size_t> columns_of(std::size_t row) const {
    return std::span(columns_[row / 6]).subspan(row % 6);
  }

  std::size_t size_ = 0;
  std::vector<std::size_t> starts_;
  std::vector<std::vector<std::size_t>> columns_;  ///< For each six rows.
  std::vector<double> values_;
};

}  // namespace carrysim::dynamics::bullet
