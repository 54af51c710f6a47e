#pragma once

#include "core/math.hpp"

namespace carrysim {

struct Motion {
  Pose pose;  ///< Of a dynamic body: where its center of mass is, and how its own axes are turned.
  Vec3 velocity;
  Vec3 angular_velocity;  ///< rad/s.

  bool operator==(const Motion&) const = default;
};

/// False for NaN and infinity, and from 500 km/s: Bullet silently stops simulating a body that goes 1,000 km
/// in a step.
inline bool is_finite(const Motion& motion) {
  const auto square = [](Vec3 v) { return dot(v, v); };
  const Quat q = motion.pose.rotation;
  return square(motion.velocity) < 25e10 && std::isfinite(square(motion.pose.position) + square(q.vector()) +
                                                          q.w + square(motion.angular_velocity));
}

/// The velocity of the point of a body that is now at `point`.
inline Vec3 velocity_at(const Motion& motion, Vec3 point) {
  return motion.velocity + cross(motion.angular_velocity, point - motion.pose.position);
}

}  // namespace carrysim
