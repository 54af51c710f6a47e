#pragma once

#include <optional>

#include "checks/hand_waves.hpp"

namespace carrysim::checks {

/// Measures the load of a remote player at the pace of the packets. That may be too slow to count as a shake
/// anywhere else, where it could be a swing or a gait.
class Stutter {
 public:
  /// Empty if the player's packets come so often that the usual band takes them in.
  static std::optional<Stutter> of(const Scene& scene, EntityId player);

  /// Takes every snapshot, in order, once `contacts` has seen it.
  void observe(const Snapshot& snapshot, const Contacts& contacts);

  bool is_restless(EntityId id) const { return id == held_ && view_.is_restless(); }

  /// In meters, or 0 if it is no more than `floor`.
  double shake_above(EntityId id, double floor) const;

 private:
  Stutter(const Scene& scene, EntityId player, ShakeBand band)
      : scene_(scene), player_(player), view_(scene.world().tick_rate, band), waves_(scene, band) {}

  const Scene& scene_;
  EntityId player_;
  EntityId held_ = no_entity;
  ShakeView view_;
  HandWaves waves_;
};

}  // namespace carrysim::checks
