#pragma once

#include "recording/matching.hpp"

namespace carrysim::recording {

/// What the scenario needs and the recording lacks: its end, or rows for a body that an expectation or a
/// carry is about. Such a recording can show a failure, but cannot show that there is none.
std::vector<Diagnostic> find_gaps(const Scenario& scenario, const MotionLog& log, const RecordingClock& clock,
                                  const std::vector<Track>& tracks);

}  // namespace carrysim::recording
