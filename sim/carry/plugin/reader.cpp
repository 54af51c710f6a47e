#include "carry/plugin/reader.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "core/text.hpp"
#include "scenario/caps.hpp"

namespace carrysim::carry {
namespace {

/// In the order of plugin.h.
constexpr std::array release_reasons{Reason::model,    Reason::too_far, Reason::snagged, Reason::stood_on,
                                     Reason::overload, Reason::drop,    Reason::thrown};

/// A NaN's sign depends on the compiler, and messages go into traces.
std::string component_text(double value) { return std::isnan(value) ? "NaN" : fmt::format("{:.6g}", value); }

dynamics::HandJoint joint_in(const carrysim_answer& answer, const Reader& read) {
  const auto limit = [&](double value) {
    return value == 0 ? infinity : read.amount(value, "answered with the limit", true);
  };
  const auto spring = [&](double stiffness, double damping) {
    return dynamics::Spring{read.amount(stiffness, "answered with the stiffness", true),
                            read.amount(damping, "answered with the damping")};
  };
  dynamics::HandJoint joint;
  joint.target = read.pose(answer.pose, "answered with a joint's pose");
  joint.velocity = read.vector(answer.velocity, "answered with the velocity");
  joint.angular_velocity = read.vector(answer.angular_velocity, "answered with the angular velocity");
  joint.linear = spring(answer.stiffness, answer.damping);
  if (answer.angular_stiffness != 0 || answer.angular_damping != 0)
    joint.angular = spring(answer.angular_stiffness, answer.angular_damping);
  joint.max_force = limit(answer.max_force);
  joint.max_torque = limit(answer.max_torque);
  return joint;
}

}  // namespace

Vec3 Reader::vector(carrysim_vec3 v, const char* what) const {
  const auto is_usable = [](double value) { return std::abs(value) <= caps::magnitude; };
  if (trusts || (is_usable(v.x) && is_usable(v.y) && is_usable(v.z))) return models::from_c(v);
  const bool is_finite = std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
  throw std::invalid_argument(fmt::format("{} [{}, {}, {}], which is {}", what, component_text(v.x),
                                          component_text(v.y), component_text(v.z),
                                          is_finite ? "beyond " + exact(caps::magnitude) : "not finite"));
}

Pose Reader::pose(const carrysim_pose& pose, const char* what) const {
  const Vec3 position = vector(pose.position, what);
  const Quat q = models::from_c(pose.rotation);
  const double error = std::abs(dot(q.vector(), q.vector()) + q.w * q.w - 1);
  // A game's quaternions are often floats. One that is already exact keeps its bits.
  if (error < 0.01 || trusts) return {position, error < 1e-12 ? q : normalized(q)};
  throw std::invalid_argument(fmt::format(
      "{} whose rotation, [{}, {}, {}, {}], is not a unit quaternion; no rotation is [0, 0, 0, 1]", what,
      component_text(q.x), component_text(q.y), component_text(q.z), component_text(q.w)));
}

double Reader::amount(double value, const char* what, bool may_be_infinite) const {
  if (trusts || (value >= 0 && value <= caps::magnitude) || (may_be_infinite && value == infinity))
    return value;
  throw std::invalid_argument(
      fmt::format("{} {}, which is not from 0 to {}", what, component_text(value), exact(caps::magnitude)));
}

Command Reader::command(const carrysim_answer& answer, bool is_shared) const {
  const bool blocked = answer.blocked != 0;
  switch (answer.kind) {
    case CARRYSIM_FORCE:
      return command::Force{vector(answer.force, "answered with the force"),
                            vector(answer.torque, "answered with the torque"), blocked};
    case CARRYSIM_VELOCITY:
      return command::Velocity{vector(answer.velocity, "answered with the velocity"),
                               vector(answer.angular_velocity, "answered with the angular velocity"),
                               vector(answer.shift, "answered with the shift"), blocked};
    case CARRYSIM_POSE:
      if (is_shared)
        throw std::invalid_argument("answered with a pose for a shared body; poses do not add up");
      return command::Place{pose(answer.pose, "answered with a pose"), blocked};
    case CARRYSIM_JOINT: return command::Tie{joint_in(answer, *this), blocked};
    case CARRYSIM_NOTHING: return command::Nothing{};
    case CARRYSIM_RELEASE:
      if (answer.reason < 0 || answer.reason > CARRYSIM_OVERLOAD)
        throw std::invalid_argument(
            fmt::format("let go for the reason {}, which no model can give", answer.reason));
      return command::Release{release_reasons[static_cast<std::size_t>(answer.reason)]};
    case CARRYSIM_FAIL:
      throw std::invalid_argument(answer.message != nullptr ? std::string("failed: ") + answer.message
                                                            : "failed");
    case 0: throw std::invalid_argument("left the kind of its answer unset");
    default: throw std::invalid_argument("gave an answer of the unknown kind " + std::to_string(answer.kind));
  }
}

std::int32_t to_c(Reason reason) {
  static_assert(release_reasons.size() == CARRYSIM_LOST);
  return static_cast<std::int32_t>(std::ranges::find(release_reasons, reason) - release_reasons.begin());
}

}  // namespace carrysim::carry
