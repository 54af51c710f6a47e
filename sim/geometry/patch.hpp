#pragma once

#include <optional>
#include <vector>

#include "geometry/convex.hpp"

// Where two convex shapes meet: the direction that parts them best, and the whole patch that they share
// across it. Bullet would find one point of that patch in each step.
namespace carrysim::geometry {

/// A convex shape in the world.
struct Placed {
  const Convex* convex;
  Pose pose;

  /// How far it reaches along a unit `direction`, from the world's origin.
  double reach(Vec3 direction) const {
    const Vec3 own = inverse(pose.rotation) * direction;
    return dot(pose.position, direction) + dot(convex->support(own), own) + convex->radius;
  }
};

/// A direction from a shape `b` to a shape `a`, and the gap between them along it. No gap is wider than their
/// distance.
struct ContactAxis {
  enum class Source { other, face_of_a, face_of_b };

  double gap = -infinity;
  Vec3 normal;
  Source source = Source::other;
};

inline ContactAxis axis_along(const Placed& a, const Placed& b, Vec3 normal,
                              ContactAxis::Source source = {}) {
  return {-a.reach(-normal) - b.reach(normal), normal, source};
}

/// The face of one that shows the widest gap to the other. A ball has none.
ContactAxis best_face_of_a(const Placed& a, const Placed& b);
ContactAxis best_face_of_b(const Placed& a, const Placed& b);

/// Each function appends the points of a patch that are within `range`, as they lie on `b`.
class PatchFinder {
 public:
  /// Where the sides that face each other along `normal` overlap. Returns the least distance.
  double add_along(const Placed& a, const Placed& b, Vec3 normal, double range,
                   std::vector<Separation>& patch);

  /// The quick way, which serves if one rests on a face of the other or if a face shows that they are out of
  /// range. If neither is so, it adds nothing and returns nothing.
  std::optional<ContactAxis> add_by_faces(const Placed& a, const Placed& b, double range,
                                          std::vector<Separation>& patch);

  /// The way that always serves.
  ContactAxis add_exactly(const Placed& a, const Placed& b, double range, std::vector<Separation>& patch);

 private:
  /// What a shape's core shows in one direction: a face, an edge or a point.
  struct Side {
    std::vector<Vec3> corners;  ///< Counterclockwise about `normal`.
    Vec3 normal;                ///< Zero unless it is a face.

    void find(const Placed& shape, Vec3 direction);
  };

  bool add_if_attained(const Placed& a, const Placed& b, const ContactAxis& axis, double range,
                       std::vector<Separation>& patch);
  ContactAxis best_pair_of_edges(const Placed& a, const Placed& b, Vec3 guess);
  void clip(std::vector<Vec3>& polygon, Vec3 on_plane, Vec3 inward);
  void keep_over(const Side& face, Vec3 direction, const Placed& shape, double height, Side& side);

  Side of_a_;
  Side of_b_;
  std::vector<Vec3> loose_corners_;
  std::vector<Vec3> scratch_;
};

}  // namespace carrysim::geometry
