#pragma once

#include "recording/matching.hpp"

// Signs that a recording was read with the wrong axes or unit. It would then miss every wall, and pass.
namespace carrysim {

/// Throws InputError if the first rows are far from the scenario's positions, and other flags would put them
/// there.
void refuse_other_conventions(const MotionLog& log, const Scene& scene, const std::vector<Performer>& actors);

/// Whether the first rows are at the scenario's positions, and their mirror image is not.
bool do_starts_show_hand(const MotionLog& log, const Scene& scene, const std::vector<Performer>& actors);

/// Whether something recorded touches the level at a moment when its mirror image is clear of that shape.
bool do_touches_show_hand(const Scene& scene, const std::vector<Performer>& actors,
                          const std::vector<Performer>& mirror_actors);

inline constexpr double near_distance = 0.5;  ///< m.

/// Whether a recorded dynamic body or player is within `near_distance` of something that it could hit.
/// `frame` must be finite.
bool is_anything_near(const Scene& scene, const std::vector<Performer>& actors, const Frame& frame);

}  // namespace carrysim
