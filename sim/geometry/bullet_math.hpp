#pragma once

#include <LinearMath/btTransform.h>

#include <span>

#include "core/math.hpp"

namespace carrysim::geometry {

inline btVector3 to_bullet(Vec3 v) { return {v.x, v.y, v.z}; }
inline btQuaternion to_bullet(Quat q) { return {q.x, q.y, q.z, q.w}; }
inline btTransform to_bullet(const Pose& pose) {
  return btTransform(to_bullet(pose.rotation), to_bullet(pose.position));
}

inline Vec3 from_bullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }

inline Pose from_bullet(const btTransform& transform) {
  const btQuaternion q = transform.getRotation();
  return {from_bullet(transform.getOrigin()), {q.x(), q.y(), q.z(), q.w()}};
}

template <class T>
std::span<T> span_of(btAlignedObjectArray<T>& array) {
  return array.size() == 0 ? std::span<T>() : std::span(&array[0], static_cast<std::size_t>(array.size()));
}

}  // namespace carrysim::geometry
