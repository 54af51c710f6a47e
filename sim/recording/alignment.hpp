#pragma once

#include "recording/matching.hpp"

// Signs that a recording was read with the wrong axes or unit. It would then miss every wall, and pass.
namespace carrysim::recording {

/// Throws InputError if the first rows are far from the scenario's positions, and other flags would put them
/// there.
void refuse_other_conventions(const MotionLog& log, const Scene& scene, const std::vector<Track>& tracks);

/// Whether the first rows are at the scenario's positions, and their mirror image is not.
bool do_starts_show_hand(const MotionLog& log, const Scene& scene, const std::vector<Track>& tracks);

/// Whether something recorded touches the level at a moment when its mirror image is clear of that shape.
bool do_touches_show_hand(const Scene& scene, const std::vector<Track>& tracks,
                          const std::vector<Track>& mirror_tracks);

inline constexpr double near_distance = 0.5;  ///< m.

/// Whether a recorded dynamic body or player is within `near_distance` of something that it could hit.
/// `snapshot` must be finite.
bool is_anything_near(const Scene& scene, const std::vector<Track>& tracks, const Snapshot& snapshot);

}  // namespace carrysim::recording
