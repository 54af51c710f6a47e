#pragma once

#include <functional>

#include "load/resources.hpp"
#include "suite/outcome.hpp"
#include "suite/selection.hpp"

namespace carrysim::suite {

/// How far to take each scenario.
enum class Depth {
  load,
  run,
  compare,  ///< With its golden.
  preview   ///< The same for a person to look at: a golden that cannot be read is only a warning.
};

struct SuiteOptions {
  std::vector<std::string> paths;
  std::string golden_dir;
  std::vector<std::string> overrides;
  std::vector<EngineName> engines;  ///< If empty, each scenario's own.
  load::Resources resources;
  Selection selection;
  Depth depth = Depth::compare;
  judge::RunOptions run;
  int jobs = 1;
  bool fail_fast = false;
  bool records_replays = false;
  bool traces_failures = false;  ///< Gives an artifact to each outcome that does not pass.
  bool keeps_new_goldens =
      false;  ///< Leaves its golden with each run, unless the stored one has the same text.

  /// If set, it stands in for evaluate(), and can call that in another process.
  std::function<std::optional<Outcome>(const Case&, const SuiteOptions&)> delegate;
};

/// Takes one scenario as far as `options.depth`. Bad input goes into the outcome instead of being thrown.
/// Empty if the scenario's tags rule it out.
std::optional<Outcome> evaluate(const Case& source, const SuiteOptions& options);

/// The same on each of `options.engines`, with a second opinion on each failure.
std::vector<Outcome> evaluate_on_engines(Case source, const SuiteOptions& options);

/// Evaluates the selected scenarios in parallel. `on_outcome` sees each in name order as soon as it can, and
/// may amend it. It alone sees the artifact, the golden and the replay, which are then freed. Throws
/// InputError if nothing is selected.
SuiteResult run_suite(const SuiteOptions& options, const std::function<void(Outcome&)>& on_outcome);

}  // namespace carrysim::suite
