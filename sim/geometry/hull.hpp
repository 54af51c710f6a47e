#pragma once

#include <array>
#include <vector>

#include "geometry/convex.hpp"

namespace carrysim::geometry {

/// The surface of the convex hull of `points`, wound counterclockwise as seen from outside.
std::vector<std::array<Vec3, 3>> hull_triangles(const std::vector<Vec3>& points);

/// Its faces. Triangles that are in one plane but for a file's rounding make one face.
std::vector<Face> hull_faces(const std::vector<Vec3>& points);

}  // namespace carrysim::geometry
