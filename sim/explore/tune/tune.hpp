#pragma once

#include <optional>
#include <string>
#include <vector>

#include "explore/trial.hpp"
#include "explore/vary/interval.hpp"
#include "explore/work.hpp"

namespace carrysim::explore {

/// A setting that `tune` may turn: through a range, or among some values.
struct Knob {
  std::string path;
  std::optional<Interval> interval;
  std::vector<Node> choices;
  Location where;

  /// From `PATH=A..B` or `PATH=A,B,C`. Throws InputError.
  static Knob parse(const std::string& text, const load::Resources& resources);

  /// Rounded as it will be printed, so that what is printed is what was tried.
  load::Assignment at(double share) const;
};

/// How a set of scenarios does with some settings.
struct Score {
  std::optional<double> value;  ///< The mean of the metric's size over the scenarios that show it.
  /// Each scenario that does not pass, and why. The check is empty if it is no check's doing.
  std::vector<std::pair<std::string, TrialFailure>> failures;
  double closeness = 0;

  bool passes() const { return value && failures.empty(); }
};

struct TuneResult {
  Score as_written;
  Score best;
  std::vector<load::Assignment> settings;  ///< Those of `best`.
  int tried = 0;
  bool interrupted = false;
};

struct TuneOptions {
  std::vector<Knob> knobs;
  std::size_t quantity = 0;  ///< The one to minimize.
  std::string body;
  int budget = 0;  ///< Of settings to try.
  int jobs = 1;
  StopRequest interrupted;
  std::function<void(const TuneResult&)> on_progress;
};

/// Searches the whole of the ranges, and then polishes the best that it found. Throws InputError.
TuneResult tune(const std::vector<BaseScenario>& bases, const TuneOptions& options);

/// The settings, and those of `--set`, as nested keys to lay over a scenario.
Node as_fragment(const BaseScenario& base, const std::vector<load::Assignment>& settings);

/// The keys that no model that is tried uses.
std::vector<Diagnostic> ignored_keys(const BaseScenario& base, const std::vector<Knob>& knobs);

}  // namespace carrysim::explore
