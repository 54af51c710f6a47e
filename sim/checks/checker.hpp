#pragma once

#include "checks/expectations.hpp"
#include "checks/floating.hpp"
#include "checks/jitter.hpp"
#include "checks/penetration.hpp"
#include "checks/tunneling.hpp"

namespace carrysim {

/// All the checks. They see only frames, so they judge a simulation and a stored trace alike.
class Checker {
 public:
  explicit Checker(const Scene& scene);

  /// Takes every frame, in order, from tick 0.
  void observe(const Frame& frame);

  Findings finish(const Frame& last);

 private:
  bool check_finite(const Frame& frame);

  const Scene& scene_;
  Ledger ledger_;
  Contacts contacts_;
  TunnelingCheck tunneling_;
  PenetrationCheck penetration_;
  JitterCheck jitter_;
  FloatingCheck floating_;
  ExpectationCheck expectations_;
};

}  // namespace carrysim
