#pragma once

#include "assets/affine.hpp"
#include "assets/asset.hpp"
#include "scenario/shape.hpp"

// Geometry on its way from a node's own axes, where it may be scaled and sheared, to those of a body.
namespace carrysim::assets::godot {

struct Piece {
  Shape convex;  ///< Nothing, if it is made of facets.
  std::vector<Facet> facets;
  Affine at;

  /// What it counts for toward the limit on triangles.
  std::size_t weight() const;
};

using Pieces = std::vector<Piece>;

/// A transform as a body or a part can have it, and the scale and shear that are left for its geometry.
struct Placement {
  Vec3 position;
  Vec3 rotation;  ///< Degrees.
  Affine rest;
};

/// Whether it scales something to nothing.
bool is_collapsed(const Affine& transform);

/// Rounds off the noise of Godot's six digits, so that turning a body does not change its shape.
Placement placement_of(const Affine& transform);

/// The hull of any points. Flat ones get the least thickness. Throws InputError with no place.
Hull solid_hull(std::vector<Vec3> points);

Hull solid_hull(const std::vector<Facet>& facets);

/// A convex shape under a transform: exact where the same kind of shape can show it, and else a hull.
Part transformed_part(const Shape& convex, const Affine& transform);

/// `sides` points around Y, the first on X.
std::vector<Vec3> ring(double radius, double height, std::int64_t sides);

/// The points of a ball from pole to pole, with its halves `stretch` apart.
std::vector<Vec3> globe(double radius, double stretch, std::int64_t sides, std::int64_t bands);

}  // namespace carrysim::assets::godot
