#pragma once

#include <deque>

#include "carry/model.hpp"
#include "core/random.hpp"

namespace carrysim::player {

/// The network between a remote player's hand and the physics.
class Link {
 public:
  /// `player` must have a latency. Both must outlive the link.
  Link(const WorldSettings& world, const Player& player);

  /// Takes the player's own hand, and leaves the one that the physics knows of.
  void delay(carry::Hand& hand);

  /// Once in each tick: sends the own hand if a packet is due, and brings `hand` up to what has arrived.
  void exchange(Tick now, carry::Hand& hand);

  /// After a teleport, which both ends know of, the hand starts afresh from where it is.
  void reset() { packets_.clear(); }

 private:
  struct Packet {
    double sent = 0;  ///< In ticks.
    carry::Hand hand;
  };

  bool is_due(Tick now) const;
  void play(carry::Hand& hand) const;

  const WorldSettings& world_;
  Latency latency_;
  Random losses_;
  carry::Hand own_;
  std::deque<Packet> packets_;  ///< The one that is being played, and all later ones that are not lost.
  double share_ = 0;            ///< How far the hand has glided from the first to the second.
};

}  // namespace carrysim::player
