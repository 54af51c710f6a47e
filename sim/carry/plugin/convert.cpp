#include "carry/plugin/convert.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "core/text.hpp"
#include "scenario/caps.hpp"

namespace carrysim::carry {
namespace {

/// A NaN's sign depends on the compiler, and messages go into traces.
std::string component_text(double value) { return std::isnan(value) ? "NaN" : fmt::format("{:.6g}", value); }

}  // namespace

Vec3 from_c(carrysim_vec3 v, const char* what) {
  const auto is_usable = [](double value) { return std::abs(value) <= caps::magnitude; };
  if (is_usable(v.x) && is_usable(v.y) && is_usable(v.z)) return {v.x, v.y, v.z};
  const bool is_finite = std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
  throw std::invalid_argument(fmt::format("{} [{}, {}, {}], which is {}", what, component_text(v.x),
                                          component_text(v.y), component_text(v.z),
                                          is_finite ? "beyond " + exact(caps::magnitude) : "not finite"));
}

Pose from_c(const carrysim_pose& pose, const char* what) {
  const Vec3 position = from_c(pose.position, what);
  const Quat q{pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w};
  const double error = std::abs(dot(q.vector(), q.vector()) + q.w * q.w - 1);
  // A game's quaternions are often floats. One that is already exact keeps its bits.
  if (error < 0.01) return {position, error < 1e-12 ? q : normalized(q)};
  throw std::invalid_argument(fmt::format(
      "{} whose rotation, [{}, {}, {}, {}], is not a unit quaternion; no rotation is [0, 0, 0, 1]", what,
      component_text(q.x), component_text(q.y), component_text(q.z), component_text(q.w)));
}

}  // namespace carrysim::carry
