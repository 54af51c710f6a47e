#pragma once

#include <Jolt/Jolt.h>

#include "core/math.hpp"

// Every file of the module includes this first, since Jolt's other headers need Jolt.h.
namespace carrysim::dynamics::jolt {

inline float to_jolt(double value) { return static_cast<float>(value); }
inline JPH::Vec3 to_jolt(Vec3 v) { return {to_jolt(v.x), to_jolt(v.y), to_jolt(v.z)}; }
inline JPH::Quat to_jolt(Quat q) {
  return JPH::Quat(to_jolt(q.x), to_jolt(q.y), to_jolt(q.z), to_jolt(q.w)).Normalized();
}

inline Vec3 from_jolt(JPH::Vec3Arg v) { return {v.GetX(), v.GetY(), v.GetZ()}; }
inline Quat from_jolt(JPH::QuatArg q) {
  const Quat rough{q.GetX(), q.GetY(), q.GetZ(), q.GetW()};
  const double size = std::sqrt(dot(rough.vector(), rough.vector()) + rough.w * rough.w);
  return {rough.x / size, rough.y / size, rough.z / size, rough.w / size};
}

}  // namespace carrysim::dynamics::jolt
