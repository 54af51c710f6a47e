#pragma once

#include <vector>

#include "checks/detector.hpp"
#include "scene/support.hpp"

namespace carrysim::checks {

/// All the checks. They see only snapshots, so they judge a simulation, a stored trace and a recording alike.
class Checker {
 public:
  /// If `only` names some checks, they run bare: with no test for finite values, no support and no feel.
  explicit Checker(const Scene& scene, const std::vector<Check>& only = {});
  Checker(const Checker&) = delete;

  /// Takes every snapshot, in order, from tick 0.
  void observe(const Snapshot& snapshot);

  /// By EntityId, for the snapshot that was just observed.
  std::vector<Reading> readings(const Snapshot& snapshot) const;

  Findings finish(const Snapshot& last);

 private:
  bool check_finite(const Snapshot& snapshot);

  const Scene& scene_;
  bool is_bare_;
  Ledger ledger_;
  IdSet suspects_;  ///< Those not known to be finite.
  Contacts contacts_;
  Support support_;
  std::vector<std::unique_ptr<Detector>> detectors_;
  FeelMeter feel_;
};

}  // namespace carrysim::checks
