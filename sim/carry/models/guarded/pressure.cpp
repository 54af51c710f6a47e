#include "carry/models/guarded/pressure.hpp"

namespace carrysim::carry::guarded {
namespace {

constexpr double new_wish = 0.002;       // m. A wish that changes by more gets full pressure again.
constexpr double lightest_touch = 3e-4;  // m per tick. Any less could lose the contact.

constexpr double set_after = 0.25;    // s.
constexpr double setting_time = 0.1;  // s, which ends then.
constexpr double least_play = 2e-5;   // Not 0, so that an obstacle that moves can still force a turn.

}  // namespace

double Pressure::share_of(const geometry::Move& wish, double radius) {
  // The body's own move changes the wish too, but by no more than its size.
  if ((wish - last_wish_).travel(radius) > new_wish + last_move_.travel(radius)) share_ = 1;
  last_wish_ = wish;
  if (share_ < 1) share_ = std::min(1.0, std::max(share_, lightest_touch / length(wish.shift)));
  return share_;
}

double Pressure::play() const {
  return std::clamp((set_after - pinned_time_) / setting_time, least_play, 1.0);
}

void Pressure::note_move(const geometry::Move& move, bool held_back, double radius) {
  const bool rocks =
      dot(move.shift, last_move_.shift) + dot(move.turn, last_move_.turn) * radius * radius < 0;
  share_ = std::min(1.0, share_ * (!held_back ? 2 : rocks ? 0.5 : 1.2));
  last_move_ = move;
}

}  // namespace carrysim::carry::guarded
