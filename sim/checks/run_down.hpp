#pragma once

#include <array>
#include <optional>

#include "core/ids.hpp"

namespace carrysim {

/// Tells a body that tumbles, rocks or clatters on what energy it has from one that something keeps shaking.
/// The first only loses energy. The second gains about as much as it loses.
class RunDown {
 public:
  explicit RunDown(double tick_rate);

  /// Takes the energy of a body's motion and height, in J/kg, for each tick in which that may have changed.
  void add(Tick tick, double energy);
  void reset();

  /// Whether what it lost in about the last half second is the source of a shake of this size, in meters.
  bool explains(double shake) const;

 private:
  struct Period {
    double gained = 0;
    double lost = 0;
  };

  Tick period_ticks_;
  Tick period_ = 0;
  std::array<Period, 3> periods_;  ///< A ring.
  std::optional<double> energy_;
};

}  // namespace carrysim
