#pragma once

#include "explore/trial.hpp"

// Whether two failures of one check, for one pair, are the same failure.
namespace carrysim::explore {

/// Follows a run, to give its failures a cause and sizes.
class LikenessRecorder {
 public:
  explicit LikenessRecorder(const Scene& scene) : scene_(scene) {}

  void observe(const Snapshot& snapshot);

  void describe(const Failure& failure, const judge::Run& run, TrialFailure& described) const;

 private:
  double speed_before(Tick tick, EntityId id) const;

  const Scene& scene_;
  std::vector<std::vector<float>> speeds_;  ///< By tick from 1, then by id.
};

/// The same cause, and each size within a factor of two.
bool is_alike(const TrialFailure& a, const TrialFailure& b);

}  // namespace carrysim::explore
