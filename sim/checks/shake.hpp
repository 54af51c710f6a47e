#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "core/ids.hpp"
#include "core/math.hpp"

namespace carrysim::checks {

inline constexpr double slowest_shake = 4;     ///< Hz.
inline constexpr double shortest_shake = 0.5;  ///< s.

/// What counts as a shake.
struct ShakeBand {
  double slowest = slowest_shake;    ///< Hz.
  double shortest = shortest_shake;  ///< s.
};

/// A shake this fast is no answer to a slower wave, however wide.
inline constexpr ShakeBand buzz_band{.slowest = 12};

/// For a shake in a player's view: slow enough for stairs, and of three cycles, since a snag makes two.
inline constexpr ShakeBand view_band{.slowest = 2.5, .shortest = 0.85};

/// For a cause that must be known to wave before its effect is.
constexpr ShakeBand widened(ShakeBand band) { return {band.slowest * 0.75, band.shortest / 2}; }

/// Measures fast, lasting back-and-forth motion along one axis.
///
/// A cycle is a rise and a fall of the velocity, so steady travel hides nothing. Its size is how far the
/// position strays, peak to peak, from a straight line through the cycle. The shake is the largest size that
/// every cycle reaches in a chain that is fast enough, long enough and not dying away.
class ShakeMeter {
 public:
  /// With `must_reverse`, a cycle counts only as far as the position really goes back. That tells a vertical
  /// shake from a flight of steps.
  ShakeMeter(double tick_rate, bool must_reverse, ShakeBand band = {});

  /// Takes how far the point moved in this tick, in meters.
  void add(double move);

  /// False if the shake is plainly 0.
  bool is_restless() const { return may_shake_ && age_ <= longest_cycle_; }

  /// In meters. It takes a search through the last second.
  double shake() const;

  /// No less than shake(). The search is far shorter, since it leaves a chain at the first cycle that is no
  /// larger than `small`.
  double at_most(double small) const;

  /// Whether more ticks without a move would change nothing.
  bool is_idle() const { return still_ticks_ >= capacity_; }

  void reset();

 private:
  /// Finds where a signal turns, overlooking ripples smaller than a given size.
  struct TurnFinder {
    double ripple;
    double extreme = 0;
    bool rising = false;
    double faintest = infinity;  ///< The smallest ripple that would have hidden a turn so far.

    bool turns_at(double value);
  };

  struct Cycle {
    double ticks;
    double drift;     ///< m per tick.
    double straying;  ///< m, peak to peak.
    double reversal;  ///< m: how far the position really went back.
  };

  /// Counted back from the last turn.
  double move_ago(Tick ticks) const {
    return moves_[static_cast<std::size_t>(newest_ - age_ - ticks) & (moves_.size() - 1)];
  }
  Tick moves_known() const { return std::min(capacity_, newest_ - age_ + 1); }
  double largest_chain(double small) const;
  std::optional<double> chain_size(TurnFinder& finder, double small) const;
  bool is_slowing(Tick end_ago, Tick start_ago) const;
  Cycle measure_cycle(Tick from_ago, Tick to_ago) const;

  Tick longest_cycle_;
  Tick shortest_chain_;
  Tick capacity_;
  bool must_reverse_;
  std::vector<double> moves_;  ///< A ring, whose size is a power of two.
  Tick newest_ = -1;
  Tick still_ticks_ = 0;
  TurnFinder turns_;
  Tick age_ = 0;             ///< Ticks since the velocity last turned.
  Tick restless_ticks_ = 0;  ///< How long it has kept turning.
  bool may_shake_ = false;

  // As of the last turn, once they have been asked for.
  mutable std::optional<double> shake_;
  mutable std::optional<double> at_most_;
};

}  // namespace carrysim::checks
