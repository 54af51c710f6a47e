#pragma once

#include "carry/path.hpp"

namespace carrysim {

/// Eases off a body that rocks against what it is pressed on. However exactly contacts are found, a hard push
/// tips a narrow face from one edge to the other, and a long body makes that visible.
///
/// All moves are relative to the carrier's deck.
class Pressure {
 public:
  /// The share of `wish` to try. `radius` is the body's.
  double share_of(const Move& wish, double radius);

  /// What came of it, and whether anything was in the way.
  void note(const Move& move, bool held_back, double radius);

 private:
  double share_ = 1;
  Move last_wish_;
  Move last_move_;
};

}  // namespace carrysim
