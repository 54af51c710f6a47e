#pragma once

#include <map>
#include <optional>
#include <vector>

#include "checks/shake_view.hpp"
#include "scene/contacts.hpp"
#include "scene/joints.hpp"

namespace carrysim::checks {

/// Tells the shake that a waving hand asks for from the shake that a body adds. A hand's wave moves what it
/// holds, what hangs from that and what lies on it.
class HandWaves {
 public:
  /// `band` is that in which bodies are measured.
  explicit HandWaves(const Scene& scene, ShakeBand band = {});

  /// Takes every snapshot, in order, once `contacts` has seen it.
  void observe(const Snapshot& snapshot, const Contacts& contacts);

  /// What is left of a body's `shake` when the hands have had their share. In meters.
  double own_part(EntityId id, double shake) const;

 private:
  /// The largest shake of late, since a body goes on for a moment after the hand.
  struct Peak {
    double size = 0;
    Tick until = 0;

    void update(const ShakeView& view, Tick now, Tick memory);
  };

  struct Hand {
    ShakeView wave_view;
    ShakeView buzz_view;  ///< Followed only while it waves.
    std::optional<Pose> pose;
    Peak wave;
    Peak buzz;
  };

  struct Follower {
    ShakeView buzz_view;
    double wave = 0;  ///< Of the hands that move it.
    double buzz = 0;
  };

  void follow_hand(const Snapshot& snapshot, EntityId player, Hand& hand) const;
  std::vector<EntityId> moved_with(const Contacts& contacts, EntityId held) const;

  const Scene& scene_;
  Tick memory_;
  Joints joints_;
  std::vector<Hand> hands_;  ///< By player.
  std::map<EntityId, Follower> followers_;
};

}  // namespace carrysim::checks
