#pragma once

#include <optional>

#include "core/math.hpp"

namespace carrysim::geometry {

struct BoxGap {
  double distance;  ///< If negative, the depth of the overlap.
  Vec3 normal;      ///< The way to move the first box away from the second.
};

/// What separation() finds for two boxes with these half sizes, by their separating axes and several times
/// faster. From `range` on, the distance is only a lower bound. Empty where the axes do not settle it: at a
/// tie, or if a corner is nearest to an edge.
std::optional<BoxGap> box_gap(Vec3 half_a, const Pose& at_a, Vec3 half_b, const Pose& at_b, double range);

}  // namespace carrysim::geometry
