#pragma once

#include "recording/casting.hpp"

// Signs that a recording was read with the wrong axes or unit. It would then miss every wall, and pass.
namespace carrysim {

/// A warning if the first rows are far from the scenario's positions, and other flags would put them there.
std::optional<Diagnostic> suggest_conventions(const MotionLog& log, const Scene& scene,
                                              const std::vector<Performer>& actors);

inline constexpr double near_distance = 0.5;  ///< m.

/// Whether a recorded dynamic body or player is within `near_distance` of something that it could hit.
/// `frame` must be finite.
bool is_anything_near(const Scene& scene, const std::vector<Performer>& actors, const Frame& frame);

}  // namespace carrysim
