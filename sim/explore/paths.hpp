#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <string_view>
#include <vector>

#include "core/error.hpp"

// How the dotted paths of several assignments bear on each other.
namespace carrysim::explore {

/// How many names it has.
inline std::size_t depth_of(std::string_view path) {
  return static_cast<std::size_t>(std::ranges::count(path, '.')) + 1;
}

/// Whether one may name the other, or a part of it.
bool overlap(std::string_view a, std::string_view b);

/// Whether all that `part` names is `whole`, or lies within it.
bool covers(std::string_view whole, std::string_view part);

/// Throws InputError if two of the flags, each with a `path` and a `where`, vary the same key.
template <class Flag>
void refuse_clashes(const std::vector<Flag>& flags) {
  for (const Flag& flag : flags) {
    for (const Flag* earlier = flags.data(); earlier != &flag; ++earlier) {
      if (depth_of(earlier->path) == depth_of(flag.path) && overlap(earlier->path, flag.path))
        throw InputError(flag.where,
                         fmt::format("{} is varied twice; give all its values in one --vary", earlier->path));
    }
  }
}

}  // namespace carrysim::explore
