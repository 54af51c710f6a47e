#pragma once

#include <functional>
#include <vector>

#include "checks/expectations.hpp"
#include "checks/floating.hpp"
#include "checks/jitter.hpp"
#include "checks/joint_check.hpp"
#include "checks/launch.hpp"
#include "checks/lost.hpp"
#include "checks/penetration.hpp"
#include "checks/script_check.hpp"
#include "checks/tunneling.hpp"
#include "scene/support.hpp"

namespace carrysim {

/// What the checks measure of one entity at one tick, in meters.
struct Reading {
  double jitter = 0;
  double penetration = 0;         ///< Its deepest overlap.
  EntityId overlaps = no_entity;  ///< With what.
  Vec3 point;                     ///< And where.
};

/// All the checks. They see only frames, so they judge a simulation and a stored trace alike.
class Checker {
 public:
  explicit Checker(const Scene& scene);

  /// Takes every frame, in order, from tick 0.
  void observe(const Frame& frame);

  /// By EntityId, for the frame that was just observed.
  std::vector<Reading> readings(const Frame& frame) const;

  Findings finish(const Frame& last);

 private:
  bool check_finite(const Frame& frame);

  const Scene& scene_;
  Ledger ledger_;
  IdSet suspects_;  ///< Those not known to be finite.
  Contacts contacts_;
  Support support_;
  TunnelingCheck tunneling_;
  PenetrationCheck penetration_;
  JitterCheck jitter_;
  FloatingCheck floating_;
  LostCheck lost_;
  LaunchCheck launch_;
  JointCheck joints_;
  ScriptCheck scripts_;
  ExpectationCheck expectations_;
  FeelMeter feel_;
};

/// Called after the checks have seen each frame.
using TickObserver = std::function<void(const Frame&, const Checker&)>;

}  // namespace carrysim
