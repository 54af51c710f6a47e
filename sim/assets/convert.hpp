#pragma once

#include "assets/asset.hpp"
#include "scenario/shape.hpp"

// From a file's geometry to the shape that a scenario asks for. Both throw InputError with no place.
namespace carrysim::assets {

/// Equal vertices are merged, and triangles with no area are left out.
Mesh mesh_from(const Asset& asset, const ShapeFile& options);

Hull hull_from(const Asset& asset, const ShapeFile& options);

}  // namespace carrysim::assets
