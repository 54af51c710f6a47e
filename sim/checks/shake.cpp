#include "checks/shake.hpp"

#include <bit>

namespace carrysim::checks {
namespace {

constexpr double least_ripple = 0.001;  // m/s. Less is the solver's noise.

/// A chain whose last cycle is under this share of its first is dying away, as a bounce does.
constexpr double least_persistence = 0.75;

/// Without a branch, since the signs in a shake cannot be predicted.
double positive_part(double value) { return (value + std::abs(value)) / 2; }

}  // namespace

bool ShakeMeter::TurnFinder::turns_at(double value) {
  const double beyond = rising ? value - extreme : extreme - value;
  if (beyond >= -ripple) {
    extreme = beyond >= 0 ? value : extreme;
    return false;
  }
  faintest = std::min(faintest, -beyond);
  rising = !rising;
  extreme = value;
  return true;
}

ShakeMeter::ShakeMeter(double tick_rate, bool must_reverse, ShakeBand band)
    : longest_cycle_(std::llround(tick_rate / band.slowest)),
      shortest_chain_(std::llround(tick_rate * band.shortest)),
      capacity_(shortest_chain_ + 3 * longest_cycle_ + 2),
      must_reverse_(must_reverse),
      moves_(std::bit_ceil(static_cast<std::size_t>(capacity_ + longest_cycle_))),
      turns_{least_ripple / tick_rate} {}

void ShakeMeter::reset() {
  newest_ = -1;
  restless_ticks_ = 0;
  may_shake_ = false;
}

void ShakeMeter::add(double move) {
  moves_[static_cast<std::size_t>(++newest_) & (moves_.size() - 1)] = move;
  still_ticks_ = move == 0 ? still_ticks_ + 1 : 0;
  restless_ticks_ = ++age_ > longest_cycle_ ? 0 : restless_ticks_ + 1;
  if (!turns_.turns_at(move)) return;
  age_ = 0;
  may_shake_ = restless_ticks_ >= shortest_chain_;
  shake_ = at_most_ = std::nullopt;
}

double ShakeMeter::shake() const {
  if (!is_restless()) return 0;
  if (!shake_) shake_ = at_most_ = largest_chain(-infinity);
  return *shake_;
}

double ShakeMeter::at_most(double small) const {
  if (!is_restless()) return 0;
  if (!at_most_) at_most_ = small > 0 ? largest_chain(small) : shake();
  return *at_most_;
}

/// A large shake may carry a small ripple that cuts it into small cycles, so this looks at every scale.
double ShakeMeter::largest_chain(double small) const {
  double largest = 0;
  for (double ripple = turns_.ripple;;) {
    TurnFinder finder{ripple, move_ago(0)};
    const std::optional<double> size = chain_size(finder, small);
    if (!size) return largest;
    largest = std::max(largest, *size);
    while (ripple < finder.faintest) ripple *= 2;  // The scales between would find the same turns.
  }
}

/// The smallest cycle of the chain that ends about now: 0 if the chain is dying, and empty if there is none.
/// At a cycle that is no larger than `small`, it stops and supposes that the chain goes on.
std::optional<double> ShakeMeter::chain_size(TurnFinder& finder, double small) const {
  Tick chain_end = -1;
  Tick cycle_end = 0;
  double newest_size = -1;
  double smallest = infinity;
  std::optional<double> later_drift;
  std::optional<double> later_change;
  const Tick known = moves_known();
  for (Tick ago = 1, until = 2 * longest_cycle_; ago <= until && ago < known; ++ago) {
    if (!finder.turns_at(move_ago(ago)) || finder.rising) continue;
    until = ago + longest_cycle_;
    if (chain_end < 0) {
      chain_end = cycle_end = ago;
      continue;
    }
    // A tumbling body strays from straight lines too, but at a new speed after each knock. Straying counts
    // only beyond what an unforeseen change of speed explains; really going back always counts.
    const Cycle cycle = measure_cycle(ago, cycle_end);
    const double change = cycle.drift - later_drift.value_or(cycle.drift);
    const double surprise = later_change ? std::abs(change - *later_change) : 0;
    const double size =
        std::max(cycle.straying - surprise * cycle.ticks / 2, std::min(cycle.reversal, cycle.straying));
    if (later_drift) later_change = change;
    later_drift = cycle.drift;
    if (newest_size < 0) newest_size = size;
    smallest = std::min(smallest, size);
    if (ago - chain_end >= shortest_chain_)
      return newest_size < least_persistence * size || (must_reverse_ && is_slowing(chain_end, ago))
                 ? 0
                 : smallest;
    if (size <= small) return size;
    cycle_end = ago;
  }
  return std::nullopt;
}

/// The heights of a bounce are sampled badly once it is a few ticks long, but its speeds still tell that it
/// dies.
bool ShakeMeter::is_slowing(Tick end_ago, Tick start_ago) const {
  const auto speed_range = [&](Tick ago) {
    double low = infinity;
    double high = -infinity;
    for (const Tick until = std::min(ago + longest_cycle_, moves_known() - 1); ago <= until; ++ago) {
      low = std::min(low, move_ago(ago));
      high = std::max(high, move_ago(ago));
    }
    return high - low;
  };
  // A height goes with the square of a speed.
  return speed_range(end_ago - 1) < std::sqrt(least_persistence) * speed_range(start_ago - 1);
}

ShakeMeter::Cycle ShakeMeter::measure_cycle(Tick from_ago, Tick to_ago) const {
  double forth = 0;
  double back = 0;
  double faster = 0;
  double slower = 0;
  for (Tick ago = from_ago; ago > to_ago; --ago) {
    forth += positive_part(move_ago(ago));
    back += positive_part(-move_ago(ago));
  }
  // A turn is seen a tick past its peak. With that tick, a bounce that is split over two counts whole.
  for (Tick ago = from_ago; ago >= to_ago; --ago) {
    const double change = move_ago(ago - 1) - move_ago(ago);
    faster += positive_part(change);
    slower += positive_part(-change);
  }
  const auto ticks = static_cast<double>(from_ago - to_ago);
  const double drift = (forth - back) / ticks;

  double offset = 0;
  double low = 0;
  double high = 0;
  for (Tick ago = from_ago; ago > to_ago; --ago) {
    offset += move_ago(ago) - drift;
    low = std::min(low, offset);
    high = std::max(high, offset);
  }
  // Steady acceleration strays from a straight line too. A shake can be no larger than a square wave made of
  // the velocity that is both gained and lost again.
  const double straying = std::min(high - low, std::min(faster, slower) * ticks / 4);
  const double reversal = std::min(forth, back);
  return {ticks, drift, must_reverse_ ? std::min(straying, reversal) : straying, reversal};
}

}  // namespace carrysim::checks
