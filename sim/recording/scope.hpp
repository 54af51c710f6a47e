#pragma once

#include "recording/matching.hpp"

namespace carrysim::recording {

/// Gives a scenario the recording's ticks and length, and takes out all that the recording cannot bear out:
/// scripts, the timeline, and checks of what it does not hold. Returns a warning for each thing that the
/// scenario asks for and that is therefore not judged.
std::vector<Diagnostic> narrow_to_recording(Scenario& scenario, const MotionLog& log,
                                            const RecordingClock& clock, const std::vector<Track>& tracks);

}  // namespace carrysim::recording
