#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/node.hpp"
#include "load/resources.hpp"

namespace carrysim::explore {

/// Numbers to try, written `A..B`, `A..B log` or `A..B step S`. Both ends are included.
struct Interval {
  double low = 0;
  double high = 0;
  bool logarithmic = false;
  double step = 0;     ///< 0 for any value.
  bool whole = false;  ///< The key takes only whole numbers.

  /// Empty if `node` does not look like a range. Throws InputError for one that makes no sense.
  static std::optional<Interval> parse(const Node& node, bool whole);

  /// The value at `share` of the way, from 0 to 1, with at most so many significant digits.
  double at(double share, int digits) const;

  /// Every step, or else `count` evenly spaced values.
  std::vector<double> grid(int count) const;

  double size() const;  ///< How many steps there are.
};

double to_digits(double value, int significant_digits);

/// Whether `key`, which stands in `path`, takes only whole numbers.
bool takes_whole_numbers(std::string_view path, std::string_view key, const load::Resources& resources);

/// The last name in a path that is no index: "box" in "bodies.wall.box.2".
std::string_view key_at(std::string_view path);

}  // namespace carrysim::explore
