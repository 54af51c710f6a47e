#pragma once

#include "explore/trial.hpp"

// Whether two failures of one check, for one pair, are the same failure.
namespace carrysim {

/// Follows a run, to give its faults a cause and sizes.
class FaultStudy {
 public:
  explicit FaultStudy(const Scene& scene) : scene_(scene) {}

  /// Takes every frame after the first.
  void observe(const Frame& frame);

  void describe(const Failure& failure, const Findings& findings, const std::vector<Event>& events,
                Fault& fault) const;

 private:
  double speed_before(Tick tick, EntityId id) const;

  const Scene& scene_;
  std::vector<std::vector<float>> speeds_;  ///< By tick from 1, then by id.
};

/// The same cause, and each size within a factor of two.
bool is_alike(const Fault& a, const Fault& b);

}  // namespace carrysim
