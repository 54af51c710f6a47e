#pragma once

#include <map>
#include <string>

#include "scenario/scenario.hpp"

namespace carrysim::explore {

/// A run in broad strokes: numbers that chaos scatters, but that only a real change shifts. A count that is
/// left out is 0.
using RunStatistics = std::map<std::string, double>;

RunStatistics statistics_of(const Scenario& scenario);

/// Such as "m", or nothing for a count.
std::string unit_of_statistic(const std::string& metric);

/// The metric whose size says what a small change of this one is. A place has no size of its own.
std::string yardstick_of_statistic(const std::string& metric);

}  // namespace carrysim::explore
