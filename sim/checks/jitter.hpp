#pragma once

#include <map>
#include <memory>
#include <vector>

#include "checks/findings.hpp"
#include "checks/hand_waves.hpp"
#include "checks/run_down.hpp"
#include "checks/shake_view.hpp"
#include "scene/contacts.hpp"

namespace carrysim {

/// Measures how much each body and player shakes, in the world and against any deck near it. The calmest of
/// these views counts, so neither riding a deck that shakes nor holding still above one is jitter. Nor
/// is following a hand that waves.
class JitterCheck {
 public:
  explicit JitterCheck(const Scene& scene);

  void observe(const Frame& frame, const Contacts& contacts, Ledger& ledger);

  /// As of the last frame, in meters.
  double shake(EntityId id) const;

 private:
  struct Subject {
    ShakeView in_world;
    std::map<EntityId, ShakeView> on_decks;

    double shake_above(double floor) const;
    bool is_idle() const;
  };

  void follow(EntityId id, const Frame& frame, const Contacts& contacts);
  double shake_above(EntityId id, double floor) const;
  void judge(EntityId id, Tick tick, Ledger& ledger);

  const Scene& scene_;
  std::vector<std::unique_ptr<Subject>> subjects_;  ///< By entity. Null for what cannot shake.
  std::vector<EntityId> decks_;
  HandWaves waves_;
  RunDowns run_downs_;
  IdSet due_;  ///< Those to look at in the next frame, touched or not.
};

}  // namespace carrysim
