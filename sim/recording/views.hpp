#pragma once

#include "recording/matching.hpp"

namespace carrysim::recording {

/// What each row of a camera shows its player, in time order. A held body is where its last drawn row puts
/// it, or where its last row of physics does if it is never drawn. Throws InputError.
std::vector<DrawnView> drawn_views(const MotionLog& log, const RecordingClock& clock, const Scene& scene,
                                   const std::vector<Track>& tracks);

}  // namespace carrysim::recording
