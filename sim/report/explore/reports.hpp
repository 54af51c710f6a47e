#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "explore/hunt/hunt.hpp"
#include "explore/sweep/sweep.hpp"
#include "explore/tune/tune.hpp"
#include "report/text/terminal.hpp"

// The results of hunts, sweeps and tuning as text.
namespace carrysim::report {

/// `folder` is where the findings were written.
void print_hunt(const Terminal& terminal, const explore::HuntResult& result,
                const std::filesystem::path& folder);

/// "1,234,567".
std::string grouped(explore::Count count);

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

/// "262 mm", "262 mm, with 2 scenarios failing".
std::string describe(const explore::Score& score, std::size_t quantity);

/// The best settings, under a comment that says what they gain.
std::string tuned_yaml(const explore::TuneResult& result, const std::vector<explore::BaseScenario>& bases,
                       std::size_t quantity);

Node tune_node(const explore::TuneResult& result, const std::vector<explore::BaseScenario>& bases,
               std::size_t quantity);

std::string why_nothing_passed(const explore::TuneResult& result, std::size_t quantity);

}  // namespace carrysim::report
