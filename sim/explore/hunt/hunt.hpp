#pragma once

#include "explore/hunt/tally.hpp"
#include "explore/trial.hpp"
#include "explore/vary/variation.hpp"
#include "explore/work.hpp"

namespace carrysim::explore {

/// All that decides what a hunt finds.
struct HuntPlan {
  Count seed = 1;
  Count runs = 0;  ///< Random draws, skipped ones included.
  bool steers = false;
  bool shrinks = true;
  TrialOptions trial;
};

struct HuntResult {
  Provenance provenance;
  Count seed = 0;
  Tally tally;

  suite::Status status() const {
    return tally.groups.empty() ? suite::Status::passed : suite::Status::failed;
  }

  /// In the order in which they were first seen.
  std::vector<const FailureGroup*> groups() const;
};

struct HuntControls {
  suite::Shard shard;
  int jobs = 1;
  StopRequest out_of_time;  ///< Ends the hunt where a lower `runs` would have.
  StopRequest interrupted;  ///< Ends it at once.
  std::function<void(const Tally&)> on_progress;
};

/// Draws variations of a scenario, and runs them.
class Hunt {
 public:
  /// `variation` must outlive this. Throws InputError.
  Hunt(const Variation& variation, HuntPlan plan);

  /// Warns of each check that was asked for, but that the scenario leaves no way to fail.
  std::vector<Diagnostic> warnings() const;

  HuntResult search(const HuntControls& controls) const;

  /// Gives each catch its YAML, shrunk as far as the plan and `stop` allow.
  void write_up(HuntResult& result, int jobs, const StopRequest& stop) const;

  /// The scenario of one random run.
  std::string yaml_of(Count run) const;

 private:
  /// A run, as a place to steer from.
  struct Lead {
    Count run;
    Dice dice;
    double closeness = -1;  ///< Negative if it leads nowhere: it was skipped, or has failed already.
  };

  Dice dice_of(Count run) const;
  Lead attempt(RunId id, const Dice& dice, Tally& tally) const;
  Tally search_batch(Count first, Count last, const StopRequest& interrupted) const;

  const Variation& variation_;
  HuntPlan plan_;
  TrialRunner runner_;
};

/// Makes a failing document smaller, shorter and rounder for as long as it shows the same fault and no new
/// one. Updates both. It never takes away a safeguard, such as `ccd` or a carry setting: that would keep the
/// failure and lose the bug.
void shrink(Node& document, TrialFailure& failure, const Variation& variation, const StopRequest& stop);

}  // namespace carrysim::explore
