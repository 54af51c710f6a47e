#pragma once

#include <optional>

#include "core/ids.hpp"
#include "geometry/convex.hpp"
#include "scenario/shape.hpp"

namespace carrysim::geometry {

/// A surface in front of one of a body's faces.
struct FaceHit {
  Vec3 normal;  ///< Of the surface.
  double gap;   ///< How far the body can move against that normal before it is flush.
  EntityId entity;
};

enum class Corners {
  if_center_misses,  ///< And stops at the first hit.
  always             ///< And takes the nearest.
};

/// The unit axis, or its opposite, that is nearest to `v`.
inline Vec3 nearest_axis(Vec3 v) {
  const int axis = std::ranges::max(std::array{0, 1, 2}, {}, [&](int i) { return std::abs(v[i]); });
  return unit_axis(axis) * (v[axis] < 0 ? -1 : 1);
}

/// Casts rays out of the faces of a body's bounds: one from the center and, for a box, one from each corner.
/// `cast(from, motion)` gives an optional Hit with an `entity`, and `measure(entity, range)` a Separation.
template <class SolidType, class Cast, class Measure>
struct FaceRays {
  const SolidType& solid;
  Pose pose;
  std::optional<Vec3> box_center;  ///< The center of mass, if it is a box.
  Cast cast;
  Measure measure;

  /// `face` is one of the body's own unit axes, or its opposite. The rays go `reach` past it.
  std::optional<FaceHit> from_face(Vec3 face, double reach, Corners corners) const {
    return probe(face, pose.rotation * face, reach, corners);
  }

  /// From the face that looks most along `direction`, with rays along `direction`.
  std::optional<FaceHit> toward(Vec3 direction, double reach, Corners corners) const {
    return probe(nearest_axis(inverse(pose.rotation) * direction), direction, reach, corners);
  }

 private:
  /// Corner rays start this far in, so that they do not graze a wall that the box is flush with.
  static constexpr double inset = 0.002;

  /// The gap to the plane that a ray found. Where that plane cuts the body the obstacle may still end short
  /// of it, as a ball or a door frame does, so there the shapes themselves are measured.
  FaceHit gap_to(const Hit& hit, EntityId entity) const {
    const double gap = dot(pose.position - hit.point, hit.normal) - solid.extent(pose.rotation, -hit.normal);
    if (gap >= 0) return {hit.normal, gap, entity};
    const Separation apart = measure(entity, length(hit.point - pose.position));
    return {apart.normal, apart.distance, entity};
  }

  std::optional<FaceHit> probe(Vec3 face, Vec3 direction, double reach, Corners corners) const {
    const Vec3 half = solid.bounds().half();
    const double depth = solid.extent(pose.rotation, pose.rotation * face);

    std::optional<FaceHit> nearest;
    const auto try_ray = [&](Vec3 from, double distance) {
      const auto hit = cast(from, direction * (distance + reach));
      if (!hit) return;
      const FaceHit found = gap_to(*hit, hit->entity);
      if (!nearest || found.gap < nearest->gap) nearest = found;
    };
    // Every ray starts well inside the body, since one that starts inside an obstacle would miss it.
    try_ray(pose.position, solid.extent(pose.rotation, direction));
    if (!box_center) return nearest;
    for (const Vec3& corner : box_corners(max(half - Vec3{inset, inset, inset}, half / 2))) {
      if (nearest && corners == Corners::if_center_misses) break;
      if (dot(corner, face) > 0)
        try_ray(pose * (along_plane(corner - *box_center, face) + face * depth) - direction * depth, depth);
    }
    return nearest;
  }
};

template <class SolidType, class Cast, class Measure>
FaceRays(const SolidType&, Pose, std::optional<Vec3>, Cast, Measure) -> FaceRays<SolidType, Cast, Measure>;

}  // namespace carrysim::geometry
