#pragma once

#include "geometry/path.hpp"

namespace carrysim::carry::guarded {

/// Stands in for friction, which steering has none of, so that a pinned body comes to rest.
///
/// All moves are relative to the carrier's deck.
class Pressure {
 public:
  /// The share of `wish` to try. It drops while the body rocks: however exactly contacts are found, a hard
  /// push tips a narrow face from one edge to the other, and a long body makes that visible.
  double share_of(const geometry::Move& wish, double radius);

  /// What came of the wish, and whether anything was in the way.
  void note_move(const geometry::Move& move, bool held_back, double radius);

  /// How freely the body turns, up to 1. One that stays pinned by a still hand sets, or it would go on
  /// rolling over in search of a deeper fit.
  double play() const;

  void note_pinned(bool pinned, double dt) { pinned_time_ = pinned ? pinned_time_ + dt : 0; }

 private:
  double share_ = 1;
  double pinned_time_ = 0;  ///< s.
  geometry::Move last_wish_;
  geometry::Move last_move_;
};

}  // namespace carrysim::carry::guarded
