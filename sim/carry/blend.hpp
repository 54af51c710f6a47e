#pragma once

#include <vector>

#include "core/math.hpp"

namespace carrysim::carry {

/// How one carrier wants a body to move.
struct Pull {
  Vec3 linear;  ///< The velocity of the grip.
  Vec3 angular;
  Vec3 grip;  ///< In the world.
};

/// One pull on the body's `center`. Grips that are pulled different ways turn the body.
inline Pull blend(const std::vector<Pull>& pulls, Vec3 center, double dt) {
  const double share = 1 / static_cast<double>(pulls.size());
  Pull all;
  for (const Pull& pull : pulls) {
    all.linear += pull.linear * share;
    all.angular += pull.angular * share;
    all.grip += pull.grip * share;
  }
  Vec3 moment;
  double spread = 0;
  for (const Pull& pull : pulls) {
    const Vec3 lever = pull.grip - all.grip;
    const Vec3 rest = pull.linear - all.linear - cross(all.angular, lever);
    moment += cross(lever, rest) * share;
    // The second term keeps hands that are far wider apart than the grips from overshooting.
    spread += length(lever) * (length(lever) + length(rest) * dt) * share;
  }
  if (spread > 1e-9) all.angular += moment / spread;
  all.linear += cross(all.angular, center - all.grip);
  all.grip = center;
  return all;
}

}  // namespace carrysim::carry
