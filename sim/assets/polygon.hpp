#pragma once

#include "assets/asset.hpp"

namespace carrysim::assets {

/// Appends triangles that cover a polygon of three or more corners. It may be concave, or a little bent.
void triangulate(std::vector<Vec3> corners, std::vector<Facet>& facets);

}  // namespace carrysim::assets
