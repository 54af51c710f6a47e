#include "checks/run_down.hpp"

#include "checks/energy.hpp"
#include "checks/shake.hpp"

namespace carrysim {
namespace {

constexpr double period_time = 0.2;  // s.

/// Over a cycle and a half, even a steady shake may lose twice what it gains.
constexpr double least_loss_per_gain = 3;

/// A body must lose this share of the energy of the slowest such shake, or it is shaken without any.
constexpr double least_loss = 0.1;

}  // namespace

RunDown::RunDown(double tick_rate)
    : period_ticks_(std::max<Tick>(1, std::llround(period_time * tick_rate))) {}

void RunDown::add(Tick tick, double energy) {
  const auto current = [&]() -> Period& {
    return periods_[static_cast<std::size_t>(period_) % periods_.size()];
  };
  const Tick now = tick / period_ticks_;
  for (period_ = std::max(period_, now - std::ssize(periods_)); period_ < now; current() = {}) ++period_;
  const double change = energy - energy_.value_or(energy);
  (change > 0 ? current().gained : current().lost) += std::abs(change);
  energy_ = energy;
}

void RunDown::reset() {
  periods_ = {};
  energy_.reset();
}

bool RunDown::explains(double shake) const {
  Period total;
  for (const Period& period : periods_) total = {total.gained + period.gained, total.lost + period.lost};
  return total.lost > least_loss_per_gain * total.gained +
                          least_loss * energy_at(std::numbers::pi * slowest_shake * shake);
}

}  // namespace carrysim
