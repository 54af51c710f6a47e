#pragma once

#include <map>
#include <string>

#include "scenario/scenario.hpp"

namespace carrysim {

/// A run in broad strokes: numbers that chaos scatters, but that only a real change shifts. A count that is
/// left out is 0.
using Outline = std::map<std::string, double>;

Outline outline_of(const Scenario& scenario);

/// "m", "s", "m/s", or nothing for a count.
std::string unit_in_outline(const std::string& metric);

}  // namespace carrysim
