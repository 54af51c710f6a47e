#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "explore/trial.hpp"

namespace carrysim::explore {

using Count = std::int64_t;

/// Which run of a hunt: the Nth random one, counted from 1, or a steered one that set out from it.
struct RunId {
  Count run = 0;
  Count steered = 0;  ///< 0 for the random run itself.

  auto operator<=>(const RunId&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

/// All runs that failed in one way, and the first of them.
struct FailureGroup {
  Count runs = 0;
  Count steered_runs = 0;
  RunId first;
  TrialFailure failure;
  Node document;  ///< Of the first, until it is written out as `yaml`.
  std::string yaml;
  bool shrunk = false;
  std::string original_yaml;  ///< As it was drawn, if shrinking changed it.
  std::string folder;         ///< Where the paths of its mesh files start, if it has any.
};

struct Skips {
  Count count = 0;
  Count first = 0;
  std::string reason;  ///< For the first.
};

struct Summary {
  /// A larger value counts as this, so that a sum of 2^31 runs fits 64 bits even if they blow up.
  static constexpr double most_summed = 1000;
  Count count = 0;
  Count millionths = 0;  ///< The sum. Whole numbers add up the same in any order.
  double worst = 0;
  Count worst_run = 0;

  double mean() const { return static_cast<double>(millionths) / static_cast<double>(count) / 1e6; }
};

/// A share of the runs, and its 95% confidence interval (Wilson's).
struct Rate {
  Rate(Count hits, Count runs);

  double value = 0;
  double low = 0;
  double high = 1;
};

/// What some runs of a hunt came to. Adding tallies gives the same in any order and any grouping, which is
/// why neither threads nor shards can change a result.
struct Tally {
  Count runs = 0;  ///< Random ones that were not skipped. Only they count toward rates and summaries.
  Count failed = 0;
  Count dropped = 0;
  Count steered = 0;
  Count steered_failed = 0;
  Skips invalid;
  Skips overlapping;
  std::map<std::string, Count> failed_by_check;
  std::map<Signature, FailureGroup> groups;
  std::array<Summary, quantities.size()> summaries;

  static Tally of(RunId id, const Trial& trial, const Node& document);
  void add(Tally other);

  Count draws() const { return runs + invalid.count + overlapping.count; }
};

}  // namespace carrysim::explore
