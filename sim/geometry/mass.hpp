#pragma once

#include "scenario/body.hpp"

namespace carrysim::geometry {

/// How a body's mass is spread. Empty for one that physics does not move.
struct MassProperties {
  double mass = 0;  ///< kg.
  Vec3 center;      ///< From the shape's origin.
  Quat axes;        ///< From the principal axes to the body's own.
  Vec3 moments;     ///< About the principal axes, in kg·m².

  /// The angular momentum of a spin, when the body is turned by `rotation`. Both are in the world.
  Vec3 momentum_of(Quat rotation, Vec3 spin) const {
    const Quat principal = rotation * axes;
    return principal * scaled(inverse(principal) * spin, moments);
  }

  /// The reverse.
  Vec3 spin_from(Quat rotation, Vec3 momentum) const {
    const Quat principal = rotation * axes;
    const Vec3 own = inverse(principal) * momentum;
    return principal * Vec3{own.x / moments.x, own.y / moments.y, own.z / moments.z};
  }

  /// The moments about the body's own axes.
  Vec3 own_moments() const {
    return {momentum_of({}, unit_axis(0)).x, momentum_of({}, unit_axis(1)).y,
            momentum_of({}, unit_axis(2)).z};
  }
};

/// For an even density. Where parts of a compound overlap, both count. `center_of_mass` moves the center, and
/// leaves the moments as they are.
MassProperties mass_properties(const Body& body);

}  // namespace carrysim::geometry
