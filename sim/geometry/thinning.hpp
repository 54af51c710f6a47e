#pragma once

#include <vector>

#include "geometry/convex.hpp"

namespace carrysim::geometry {

/// Replaces `kept` with those few of `points` that hold a body as all would: for each side from which they
/// meet it, the outline of the deepest, and those that it would tip onto. Reorders `points`.
void thin_out(std::vector<Separation>& points, std::vector<Separation>& kept);

}  // namespace carrysim::geometry
