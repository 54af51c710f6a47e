#pragma once

#include "judge/run.hpp"
#include "recording/clock.hpp"

namespace carrysim::judge {

struct Analysis {
  Run run;  ///< Its failures point at rows of the recording.
  recording::RecordingClock clock;
  std::vector<Diagnostic> warnings;
};

/// Applies the checks to recorded motion, with the shapes, limits and expectations of `scenario`. Throws
/// InputError if the two do not belong together, or if it would pass only for want of rows.
Analysis analyze(const recording::MotionLog& log, Scenario scenario, bool write_trace);

}  // namespace carrysim::judge
