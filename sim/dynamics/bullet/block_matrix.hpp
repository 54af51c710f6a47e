#pragma once

#include <algorithm>
#include <bit>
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
  /// Eliminating a body links all of its neighbors, so the one with the fewest goes first.
  void set_pattern(std::vector<std::uint64_t> links) {
    const std::size_t count = links.size();
    const auto bit = [](std::size_t body) { return std::uint64_t{1} << body; };
    std::vector<std::size_t> order;
    starts_.resize(count);
    for (std::uint64_t left = ~std::uint64_t{0}; order.size() < count;) {
      std::size_t next = count;
      for (std::size_t body = 0; body < count; ++body) {
        if ((left & bit(body)) != 0 &&
            (next == count || std::popcount(links[body] & left) < std::popcount(links[next] & left)))
          next = body;
      }
      left &= ~bit(next);
      links[next] &= left;
      for (std::size_t body = 0; body < count; ++body) {
        if ((links[next] & bit(body)) != 0) links[body] |= links[next] & ~bit(body);
      }
      starts_[next] = 6 * order.size();
      order.push_back(next);
    }
    columns_.resize(count);
    for (std::size_t i = 0; i < count; ++i) {
      columns_[i].clear();
      for (std::size_t k = i; k < count; ++k) {
        if (k != i && (links[order[i]] & bit(order[k])) == 0) continue;
        for (std::size_t column = 6 * k; column < 6 * k + 6; ++column) columns_[i].push_back(column);
      }
    }
    size_ = 6 * count;
    values_.resize(std::max(values_.size(), size_ * size_));
  }

  /// The first of a body's rows.
  std::size_t start_of(std::size_t body) const { return starts_[body]; }

  /// About how many multiplications a solution takes.
  std::size_t work() const {
    std::size_t total = 0;
    for (const std::vector<std::size_t>& columns : columns_) total += 3 * columns.size() * columns.size();
    return total;
  }

  void clear() {
    for (std::size_t row = 0; row < size_; ++row) {
      for (const std::size_t column : columns_of(row)) at(row, column) = 0;
    }
  }

  /// Only the upper triangle is kept, so `row` must not be past `column`.
  double& at(std::size_t row, std::size_t column) { return values_[row * size_ + column]; }

  /// Turns the right side into the solution, and spoils the values.
  void solve(std::span<double> x) {
    for (std::size_t pivot = 0; pivot < size_; ++pivot) {
      const std::span<const std::size_t> rest = columns_of(pivot).subspan(1);
      const double* const above = &at(pivot, 0);
      for (std::size_t i = 0; i < rest.size(); ++i) {
        const double factor = above[rest[i]] / above[pivot];
        double* const row = &at(rest[i], 0);
        for (const std::size_t column : rest.subspan(i)) row[column] -= factor * above[column];
        x[rest[i]] -= factor * x[pivot];
      }
    }
    for (std::size_t row = size_; row-- > 0;) {
      for (const std::size_t column : columns_of(row).subspan(1)) x[row] -= at(row, column) * x[column];
      x[row] /= at(row, row);
    }
  }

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
