#pragma once

#include "assets/asset.hpp"
#include "scenario/shape.hpp"

// From a file's geometry to the shape that a scenario asks for. They throw InputError with no place.
namespace carrysim::assets {

inline constexpr double farthest_vertex = 1e6;  ///< m.

/// Equal vertices are merged, and triangles with no area are left out.
Mesh mesh_from(const Asset& asset, const ShapeFile& options);

Hull hull_from(const Asset& asset, const ShapeFile& options);

/// Keeps the corners alone. The vertices must not lie in one plane.
Hull hull_around(const std::vector<Vec3>& vertices);

}  // namespace carrysim::assets
