#pragma once

#include "geometry/convex.hpp"

namespace carrysim::geometry {

/// The gap between two cores that are apart, in the frame of `b`. Empty if they touch or overlap.
///
/// Slower than Bullet's GJK, which gives up when its simplex goes flat, as it does between two straight
/// edges.
std::optional<Separation> patient_gjk(const Convex& a, const Pose& at_a, const Convex& b);

}  // namespace carrysim::geometry
