#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/math.hpp"

// Exact queries between convex shapes. Bullet's own contact queries round corners by their collision margin,
// so that a corner 10 mm deep can read as clear.
namespace carrysim::geometry {

struct Face {
  Vec3 normal;
  double offset = 0;          ///< How far its plane is along the normal.
  std::vector<Vec3> corners;  ///< Counterclockwise about the normal.
};

/// A sharp core, grown by a radius. A sphere is a box of no size, and a capsule a box of height alone.
struct Convex {
  enum class Core { box, cylinder, points };

  Core core = Core::box;
  Vec3 half;
  std::vector<Vec3> points;
  double radius = 0;
  std::shared_ptr<const std::vector<Face>> faces;  ///< Of a hull.

  /// The point of the core that is farthest along `direction`.
  Vec3 support(Vec3 direction) const;
};

struct Separation {
  double distance = infinity;  ///< If negative, the depth of the overlap.
  Vec3 normal;                 ///< The way to move the first shape away from the second.
  Vec3 point;                  ///< On the second shape.
};

Separation separation(const Convex& a, const Pose& at_a, const Convex& b, const Pose& at_b);

struct Hit {
  double fraction = 0;  ///< Of the motion.
  Vec3 normal;          ///< Of the surface that was hit.
  Vec3 point;
};

/// Where `a` first touches `b` as it moves by `motion`. A shape that already touches is stopped only from
/// going deeper, so it can slide and leave.
std::optional<Hit> sweep(const Convex& a, const Pose& at_a, Vec3 motion, const Convex& b, const Pose& at_b);

/// Where a ray enters `b`. A ray that starts inside misses.
std::optional<Hit> raycast(Vec3 from, Vec3 motion, const Convex& b, const Pose& at_b);

/// Between the bare cores and in the frame of `b`, by GJK and EPA. separation() tries closed forms first.
Separation search_cores(const Convex& a, const Pose& at_a, const Convex& b);

}  // namespace carrysim::geometry
