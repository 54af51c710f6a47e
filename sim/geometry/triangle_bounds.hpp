#pragma once

#include "geometry/convex.hpp"

// Cheap bounds that spare most triangles of a mesh an exact query. Each tries a few directions, and no
// direction shows a wider gap than the true one. Poses and motions are in the triangle's frame.
namespace carrysim::geometry {

inline bool is_triangle(const Convex& convex) {
  return convex.core == Convex::Core::points && convex.points.size() == 3;
}

/// True only if separation() would find at least `gap`.
bool is_clear_of(const Convex& triangle, const Convex& shape, const Pose& at, double gap);

/// A fraction of `motion` before which sweep() would find no hit. Infinite if it would find none at all.
double earliest_hit(const Convex& triangle, const Convex& shape, const Pose& at, Vec3 motion);

}  // namespace carrysim::geometry
