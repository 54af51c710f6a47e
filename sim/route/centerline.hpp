#pragma once

#include <vector>

#include "route/search.hpp"

namespace carrysim::route {

/// A smooth line along a corridor, as close points. It keeps a margin from walls, and takes the middle of a
/// gap that is too narrow for that.
std::vector<Vec3> centerline(NavMesh& mesh, Vec3 start, const Corridor& corridor);

}  // namespace carrysim::route
