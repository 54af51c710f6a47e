#pragma once

#include <vector>

#include "physics/convex.hpp"

class btConcaveShape;
class btConvexShape;
class btTransform;

namespace carrysim {

/// Appends the points at which a convex shape is within `range` of a mesh, all in the mesh's frame. None has
/// a normal that belongs to a seam rather than to the surface. Seams are told by the geometry alone, so
/// winding, unwelded vertices, T-junctions and the hidden sides of abutting tiles make no difference.
void find_touches(const btConvexShape& convex, const btTransform& at, const btConcaveShape& mesh,
                  double range, std::vector<Separation>& touches);

}  // namespace carrysim
