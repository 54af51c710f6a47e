#pragma once

#include "core/ids.hpp"
#include "recording/log.hpp"

namespace carrysim::recording {

/// The even ticks on which a recording is judged. Tick 0 is its first row.
struct RecordingClock {
  double start = 0;      ///< s, as the recording counts.
  double tick_rate = 0;  ///< Hz.
  double own_rate = 0;   ///< Hz, if the rows fall on even steps; else 0.
  double precision = 0;  ///< s: the last digit of the times, if they were not moved onto even steps.

  /// Where a time of the recording lies, in ticks.
  double ticks_at(double time) const;
};

/// Rows that fall on even steps, give or take the rounding of their times, are moved onto them, since that
/// rounding would read as jitter. Others get ticks several times as fine as they are. Either way the ticks
/// are `scenario_rate` or a multiple where that is possible, so that traces can be compared. Throws
/// InputError.
RecordingClock fit_clock(const MotionLog& log, double scenario_rate);

}  // namespace carrysim::recording
