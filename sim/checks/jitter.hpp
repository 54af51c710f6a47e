#pragma once

#include <array>
#include <map>
#include <memory>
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
  double shake(EntityId id) const;

 private:
  /// One entity's motion in one frame of reference.
  class View {
   public:
    explicit View(double tick_rate);

    /// `levers` are the distances of the entity's farthest corner from its axes.
    void add(const Pose& before, const Pose& now, Vec3 levers);
    void reset();

    /// The shake of that corner, or 0 if it is no more than `floor`.
    double shake_above(double floor) const;
    bool is_restless() const;

    /// Whether more ticks without a move would change nothing.
    bool is_idle() const { return idle_; }

   private:
    std::array<ShakeMeter, 6>
        meters_;  ///< Travel along X, Y and Z, then turning about the entity's own axes.
    bool idle_ = false;
  };

  struct Subject {
    View in_world;
    std::map<EntityId, View> on_decks;

    double shake_above(double floor) const;
    bool is_idle() const;
  };

  void follow(EntityId id, const Frame& frame, const Contacts& contacts);
  void judge(EntityId id, Tick tick, Ledger& ledger);

  const Scene& scene_;
  std::vector<std::unique_ptr<Subject>> subjects_;  ///< By entity. Null for what cannot shake.
  std::vector<EntityId> decks_;
  IdSet due_;  ///< Those to look at in the next frame, touched or not.
};

}  // namespace carrysim
