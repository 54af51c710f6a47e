#pragma once

#include "guarded/path.hpp"

namespace guarded {

inline constexpr double new_wish = 0.002;       // m. A wish that changes by more gets full pressure again.
inline constexpr double lightest_touch = 3e-4;  // m per tick. Any less could lose the contact.

inline constexpr double set_after = 0.25;    // s.
inline constexpr double setting_time = 0.1;  // s, which ends then.
inline constexpr double least_play = 2e-5;   // Not 0, so that an obstacle that moves can still force a turn.

/// Stands in for friction against obstacles, which steering has none of, so that a pinned body comes to rest.
///
/// All moves are relative to the carrier's deck.
class Pressure {
 public:
  /// The share of `wish` to try. It drops while the body rocks: however exactly contacts are found, a hard
  /// push tips a narrow face from one edge to the other, and a long body makes that visible.
  double share_of(const Move& wish, double radius) {
    // The body's own move changes the wish too, but by no more than its size.
    if ((wish - last_wish_).travel(radius) > new_wish + last_move_.travel(radius)) share_ = 1;
    last_wish_ = wish;
    if (share_ < 1) share_ = std::min(1.0, std::max(share_, lightest_touch / length(wish.shift)));
    return share_;
  }

  /// What came of the wish, and whether anything was in the way.
  void note_move(const Move& move, bool held_back, double radius) {
    const bool rocks =
        dot(move.shift, last_move_.shift) + dot(move.turn, last_move_.turn) * radius * radius < 0;
    share_ = std::min(1.0, share_ * (!held_back ? 2 : rocks ? 0.5 : 1.2));
    last_move_ = move;
  }

  /// How freely the body turns, up to 1. One that stays pinned by a still hand sets, or it would go on
  /// rolling over in search of a deeper fit.
  double play() const { return std::clamp((set_after - pinned_time_) / setting_time, least_play, 1.0); }

  void note_pinned(bool pinned, double dt) { pinned_time_ = pinned ? pinned_time_ + dt : 0; }

 private:
  double share_ = 1;
  double pinned_time_ = 0;  ///< s.
  Move last_wish_;
  Move last_move_;
};

}  // namespace guarded
