#pragma once

#include <vector>

#include "route/goals.hpp"

namespace carrysim::route {

/// Polygons, each next to the one before.
struct Corridor {
  std::vector<Polygon> polygons;  ///< Empty if no goal can be reached.
  Vec3 end;                       ///< The goal, or else the nearest that the search came.
};

/// A* from `start` to the cheapest goal. Detour's own search takes one goal, and needs every tile beforehand.
Corridor search(NavMesh& mesh, const Spot& start, const std::vector<Goal>& goals);

}  // namespace carrysim::route
