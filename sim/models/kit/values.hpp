#pragma once

#include <carrysim/plugin.h>

#include "core/motion.hpp"

// Between the structs of plugin.h and ours.
namespace carrysim::models {

constexpr carrysim_vec3 to_c(Vec3 v) { return {v.x, v.y, v.z}; }
constexpr carrysim_quat to_c(Quat q) { return {q.x, q.y, q.z, q.w}; }
constexpr carrysim_pose to_c(const Pose& pose) { return {to_c(pose.position), to_c(pose.rotation)}; }

constexpr Vec3 from_c(carrysim_vec3 v) { return {v.x, v.y, v.z}; }
constexpr Quat from_c(carrysim_quat q) { return {q.x, q.y, q.z, q.w}; }
constexpr Pose from_c(const carrysim_pose& pose) { return {from_c(pose.position), from_c(pose.rotation)}; }

constexpr Motion motion_of(const carrysim_body& body) {
  return {from_c(body.pose), from_c(body.velocity), from_c(body.angular_velocity)};
}

}  // namespace carrysim::models
