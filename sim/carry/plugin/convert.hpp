#pragma once

#include <carrysim/plugin.h>

#include "core/math.hpp"

namespace carrysim::carry {

constexpr carrysim_vec3 to_c(Vec3 v) { return {v.x, v.y, v.z}; }
constexpr carrysim_quat to_c(Quat q) { return {q.x, q.y, q.z, q.w}; }
constexpr carrysim_pose to_c(const Pose& pose) { return {to_c(pose.position), to_c(pose.rotation)}; }

// What a model hands us is checked on the way in. These throw std::invalid_argument, which calls the value
// `what`.
Vec3 from_c(carrysim_vec3 v, const char* what);
Pose from_c(const carrysim_pose& pose, const char* what);

}  // namespace carrysim::carry
