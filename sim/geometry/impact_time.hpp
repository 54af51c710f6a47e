#pragma once

#include <optional>
#include <vector>

#include "geometry/path.hpp"

namespace carrysim::geometry {

/// The first moment of a step, from 0 to 1, at which two paths overlap by more than `allowance`, or by a
/// little more than they did at first. It follows turns too, by conservative advancement.
std::optional<double> impact_time(const Path& a, const Path& b, double allowance,
                                  std::vector<Solid::PiecePair>& scratch);

}  // namespace carrysim::geometry
