#pragma once

#include <optional>

#include "scene/world.hpp"

namespace carrysim::props {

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

/// Casts rays out of a face of the body's bounds, `reach` past it: one from the center and, for a box, one
/// from each corner. `face` is one of the body's own unit axes, or its opposite.
std::optional<FaceHit> probe_face(const World& world, EntityId body, Vec3 face, double reach,
                                  Corners corners);

/// The same from the face that looks most along `direction`, with rays along `direction`.
std::optional<FaceHit> probe_toward(const World& world, EntityId body, Vec3 direction, double reach,
                                    Corners corners);

/// The unit axis, or its opposite, that is nearest to `v`.
Vec3 nearest_axis(Vec3 v);

}  // namespace carrysim::props
