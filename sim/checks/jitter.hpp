#pragma once

#include <array>
#include <map>
#include <vector>

#include "checks/findings.hpp"
#include "checks/shake.hpp"
#include "scene/contacts.hpp"

namespace carrysim {

/// Measures how much each body and player shakes, in the world and against any deck near it. The calmest of
/// these views counts, so neither riding a deck that shakes nor holding still above one is jitter.
class JitterCheck {
 public:
  explicit JitterCheck(const Scene& scene);

  void observe(const Frame& frame, const Contacts& contacts, Ledger& ledger);

  /// As of the last frame, in meters.
  double shake(EntityId id) const { return shakes_[id]; }

 private:
  /// One entity's motion in one frame of reference.
  class View {
   public:
    explicit View(double tick_rate);

    /// Returns the shake of the farthest corner. `levers` are its distances from the entity's axes.
    double add(const Pose& before, const Pose& now, Vec3 levers);
    void reset();

   private:
    std::vector<ShakeMeter> meters_;  ///< Travel along X, Y and Z, then turning about the entity's own axes.
    bool idle_ = false;
  };

  struct Subject {
    EntityId id;
    View in_world;
    std::map<EntityId, View> on_decks;
  };

  double measure(Subject& subject, const Frame& frame, const Contacts& contacts);

  const Scene& scene_;
  std::vector<Subject> subjects_;
  std::vector<EntityId> decks_;
  std::vector<double> shakes_;
};

}  // namespace carrysim
