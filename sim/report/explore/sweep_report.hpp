#pragma once

#include <string>
#include <vector>

#include "explore/sweep/sweep.hpp"
#include "report/text/terminal.hpp"

namespace carrysim::report {

/// `shown` are indices into `quantities`. If it is empty, each that any cell has is shown.
void print_sweep(const Terminal& terminal, const explore::SweepResult& result,
                 const std::vector<std::size_t>& shown);

/// One row for each cell, in meters and seconds.
std::string sweep_csv(const explore::SweepResult& result);

/// A page that stands alone, with a heat map of each metric. It opens on the first of `shown`, if there is
/// one.
std::string heat_map(const explore::SweepResult& result, const std::vector<std::size_t>& shown);

// What those three share.

/// Each axis by the end of its path, as long as that tells it from the others.
std::vector<std::string> axis_labels(const explore::SweepResult& result);
std::string setting_text(const Node& value);
std::vector<std::size_t> measured_quantities(const explore::SweepResult& result);

/// The checks that failed, or "error", or nothing.
std::string failed_checks(const explore::Trial& trial);

}  // namespace carrysim::report
