#include "checks/shake_view.hpp"

namespace carrysim::checks {

ShakeView::ShakeView(double tick_rate, ShakeBand band)
    : meters_{{{tick_rate, false, band},
               {tick_rate, true, band},
               {tick_rate, false, band},
               {tick_rate, false, band},
               {tick_rate, false, band},
               {tick_rate, false, band}}} {}

void ShakeView::reset() {
  for (ShakeMeter& meter : meters_) meter.reset();
}

void ShakeView::add(const Pose& before, const Pose& now, Vec3 levers) {
  if (idle_ && before == now) return;
  const Vec3 move = now.position - before.position;
  // Turns add up as angles. A corner's own path would make any fast spin look like a shake.
  const bool turned = before.rotation != now.rotation;
  const Vec3 turn =
      turned ? scaled(rotation_vector(inverse(before.rotation) * now.rotation), levers) : Vec3{};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    meters_[axis].add(move[static_cast<int>(axis)]);
    meters_[3 + axis].add(turn[static_cast<int>(axis)]);
  }
  idle_ = std::ranges::all_of(meters_, [](const ShakeMeter& meter) { return meter.is_idle(); });
}

bool ShakeView::is_restless() const {
  return std::ranges::any_of(meters_, [](const ShakeMeter& meter) { return meter.is_restless(); });
}

double ShakeView::shake_above(double floor) const {
  const double small = floor / (2 * std::numbers::sqrt3);  // Six of this add up to the floor.
  std::array<double, 6> sizes{};
  std::ranges::transform(meters_, sizes.begin(),
                         [&](const ShakeMeter& meter) { return meter.at_most(small); });
  // Bounds give way to the truth one by one, until the question is settled.
  for (std::size_t i = 0;; ++i) {
    const double shake = length({sizes[0], sizes[1], sizes[2]}) + length({sizes[3], sizes[4], sizes[5]});
    if (shake <= floor) return 0;
    if (i == sizes.size()) return shake;
    sizes[i] = meters_[i].shake();
  }
}

}  // namespace carrysim::checks
