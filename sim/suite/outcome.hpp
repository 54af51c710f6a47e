#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/run.hpp"
#include "suite/discovery.hpp"
#include "suite/drift.hpp"
#include "suite/replay.hpp"
#include "trace/diff.hpp"

namespace carrysim::suite {

enum class Status {
  passed,
  failed,
  error,   ///< The scenario or its golden could not be read.
  skipped  ///< An earlier one failed, under `--fail-fast`.
};

inline constexpr std::array<std::string_view, 4> status_names{"passed", "failed", "error", "skipped"};
constexpr std::string_view name_of(Status status) { return status_names[static_cast<std::size_t>(status)]; }

enum class GoldenState {
  unused,  ///< `golden: off`, or not asked for.
  missing,
  damaged,
  newer,    ///< Of a later format.
  compared  ///< See the diff.
};

/// What became of one scenario.
struct Outcome {
  Case source;
  EngineName engine = EngineName::bullet;
  Location where;  ///< The top of the scenario's file.
  std::string description;
  std::vector<std::string> tags;
  bool is_control = false;
  bool keeps_golden = true;
  std::vector<Diagnostic> errors;
  std::vector<Diagnostic> warnings;
  std::optional<judge::Run> run;
  GoldenState golden = GoldenState::unused;
  trace::Diff diff;
  std::optional<Drift> drift;    ///< Under `--allow-drift`, if the diff does not pass.
  std::optional<Replay> replay;  ///< If it was asked for, and the run came to its end.
  platform::Spool artifact;      ///< Its full trace, if that was asked for and it does not pass.
  bool skipped = false;
  double seconds = 0;  ///< On the clock.

  bool matches_golden() const { return diff.passes() || (drift && drift->is_harmless()); }
  Status status() const;
};

/// Tells each failure of one scenario on which engines it happens, if all of them came to a verdict.
void compare_engines(std::span<Outcome> outcomes);

/// All the outcomes of one command, in name order.
struct SuiteResult {
  std::vector<Outcome> outcomes;
  bool is_full = false;  ///< It took in whole folders, with no filter, and compared with goldens.
  std::vector<std::filesystem::path> orphans;  ///< Goldens without a scenario. Looked for only if `is_full`.

  std::size_t count(Status status) const;

  /// The worst of the outcomes.
  Status status() const;
};

}  // namespace carrysim::suite
