#pragma once

#include <vector>

#include "scene/world.hpp"

namespace carrysim::props {

/// Where a kinematic body is, `time` seconds after it entered the world.
Pose deck_pose(const Body& body, double time);

/// Moves kinematic bodies. During a physics step a deck has its velocity but has not yet moved, just like
/// the bodies on it, so that they neither sink nor hover.
class Decks {
 public:
  explicit Decks(const Scene& scene);

  /// Restarts a body's clock, if it is a deck.
  void restart(EntityId id);

  void aim(World& world);      ///< Before a physics step.
  void advance(World& world);  ///< After it.

 private:
  struct Deck {
    EntityId id;
    Tick steps = 0;
    Pose next;
    bool is_stalled = false;  ///< Its clock stands still.
  };

  static void stall_if_blocked(World& world, Deck& deck);

  std::vector<Deck> decks_;
};

}  // namespace carrysim::props
