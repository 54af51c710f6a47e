#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "suite/suite.hpp"

namespace carrysim::explore {

/// The metrics of several runs whose starts differ by a hair.
struct Ensemble {
  /// With fewer runs, no difference could ever be significant.
  static constexpr int least_runs = 5;
  static constexpr int usual_runs = 20;
  static constexpr int most_runs = 1000;

  int runs = 0;
  std::map<std::string, std::vector<double>> metrics;  ///< Each sorted.
  std::string golden;                                  ///< The hash of the golden that it was stored with.

  bool operator==(const Ensemble&) const = default;
};

Ensemble run_ensemble(const suite::Case& source, const suite::SuiteOptions& options, int runs);

/// The metrics that differ by more than chance explains, and by enough to matter.
std::vector<suite::Departure> departures(const Ensemble& golden, const Ensemble& actual);

/// Blind to white space, so that other line ends do no harm.
std::string golden_hash(const std::filesystem::path& golden);

/// Beside the golden.
std::filesystem::path ensemble_file(const std::filesystem::path& golden);

std::string ensemble_text(const Ensemble& ensemble);
Ensemble read_ensemble(const std::filesystem::path& file);  ///< Throws InputError.

/// Gives an outcome its `drift`, if only its golden keeps it from passing.
void judge_drift(suite::Outcome& outcome, const suite::SuiteOptions& options);

}  // namespace carrysim::explore
