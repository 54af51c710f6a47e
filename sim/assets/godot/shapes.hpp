#pragma once

#include "assets/godot/pieces.hpp"
#include "assets/godot/project.hpp"

// Godot's kinds of shape, with its default sizes. Each throws InputError.
namespace carrysim::assets::godot {

/// Of a `Shape3D`. None if it is empty.
Pieces shape_pieces(const Resource& shape);

/// Of a `CollisionPolygon3D`. They are convex, so that a rigid body can have them.
Pieces polygon_pieces(const Properties& node);

/// Of one CSG node, without its children.
Pieces csg_pieces(const std::string& type, const Properties& node, Project& project);

/// Calls `add` with each shape of each cell of a `GridMap`, and with where it is in the map.
void for_each_grid_shape(const Properties& node, Project& project,
                         const std::function<void(const Resource&, const Affine&)>& add);

/// The corners of a `polygon` property, with Z at zero.
std::vector<Vec3> polygon_corners(const Value& polygon);

/// Whether a polygon only ever turns one way.
bool is_convex_polygon(const std::vector<Vec3>& corners);

/// The hull of a convex polygon between two values of Z.
Piece prism(const std::vector<Vec3>& corners, double back, double front);

}  // namespace carrysim::assets::godot
