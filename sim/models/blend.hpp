#pragma once

#include <vector>

#include "core/math.hpp"

namespace carrysim::models {

/// How one carrier wants a body to move.
struct Pull {
  Vec3 linear;  ///< The velocity of the grip.
  Vec3 angular;
  Vec3 grip;            ///< In the world.
  double strength = 0;  ///< N.
};

/// One pull on the body's `center`, in which each counts by its strength. Grips that are pulled different
/// ways turn the body.
template <std::derived_from<Pull> T>
Pull blend(const std::vector<T>& pulls, Vec3 center, double dt) {
  Pull all;
  for (const Pull& pull : pulls) all.strength += pull.strength;
  const auto share = [&](const Pull& pull) {
    return all.strength > 0 ? pull.strength / all.strength : 1 / static_cast<double>(pulls.size());
  };
  for (const Pull& pull : pulls) {
    all.linear += pull.linear * share(pull);
    all.angular += pull.angular * share(pull);
    all.grip += pull.grip * share(pull);
  }
  Vec3 moment;
  double spread = 0;
  for (const Pull& pull : pulls) {
    const Vec3 lever = pull.grip - all.grip;
    const Vec3 rest = pull.linear - all.linear - cross(all.angular, lever);
    moment += cross(lever, rest) * share(pull);
    // The second term keeps hands that are far wider apart than the grips from overshooting.
    spread += length(lever) * (length(lever) + length(rest) * dt) * share(pull);
  }
  if (spread > 1e-9) all.angular += moment / spread;
  all.linear += cross(all.angular, center - all.grip);
  all.grip = center;
  return all;
}

}  // namespace carrysim::models
