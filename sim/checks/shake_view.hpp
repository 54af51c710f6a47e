#pragma once

#include <array>

#include "checks/shake.hpp"

namespace carrysim::checks {

/// The shake of one entity in one frame of reference.
class ShakeView {
 public:
  explicit ShakeView(double tick_rate, ShakeBand band = {});

  /// `levers` are the distances of the entity's farthest corner from its axes.
  void add(const Pose& before, const Pose& now, Vec3 levers);
  void reset();

  /// The shake of that corner, or 0 if it is no more than `floor`.
  double shake_above(double floor) const;
  bool is_restless() const;

  /// Whether more ticks without a move would change nothing.
  bool is_idle() const { return idle_; }

 private:
  std::array<ShakeMeter, 6> meters_;  ///< Travel along X, Y and Z, then turning about the entity's own axes.
  bool idle_ = false;
};

}  // namespace carrysim::checks
