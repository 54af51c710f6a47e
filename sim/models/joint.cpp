#include "models/kit/model.hpp"

namespace carrysim::models {
namespace {

/// A fixed joint brings the body to the hand in this many seconds. At once, that would take any force.
constexpr double reel_time = 0.5;

/// Ties the body to the hand with a joint of the engine's, which snaps under too great a load.
class JointHold {
 public:
  explicit JointHold(const CarryInput& input)
      : is_fixed_(input.setting("joint") != 0),
        stiffness_(input.setting("joint_stiffness")),
        damping_(input.setting("joint_damping")),
        turn_strength_(input.setting("turn_strength")),
        break_force_(input.setting("break_force")),
        break_torque_(input.setting("break_torque")),
        slack_(is_fixed_ ? -input.offset() : Vec3{}),
        rotation_in_hand_(inverse(from_c(input.raw.facing)) * input.body.pose.rotation) {}

  carrysim_answer drive(const CarryInput& input) {
    if (length(from_c(input.raw.joint_force)) > break_force_ ||
        length(from_c(input.raw.joint_torque)) > break_torque_)
      return answer::release(CARRYSIM_OVERLOAD);

    const Pose start = target_.value_or(target_for(input));
    held_time_ += input.dt;
    target_ = target_for(input);
    const geometry::Move move = geometry::move_between(start, *target_);
    carrysim_answer joint{.kind = CARRYSIM_JOINT,
                          .velocity = to_c(move.shift / input.dt),
                          .angular_velocity = to_c(move.turn / input.dt),
                          .pose = to_c(start)};
    if (is_fixed_) {
      joint.stiffness = joint.angular_stiffness = infinity;
      return joint;
    }
    joint.stiffness = stiffness_;
    joint.damping = damping_;
    if (input.wanted_rotation) {
      // Critically damped about the axis that is hardest to turn.
      const carrysim_vec3 inertia = input.raw.body->principal_inertia;
      const double moment = std::max({inertia.x, inertia.y, inertia.z}) / input.raw.body->carriers;
      joint.angular_stiffness = moment * turn_strength_ * turn_strength_;
      joint.angular_damping = 2 * moment * turn_strength_;
    }
    return joint;
  }

  void warp(const Pose& change) {
    if (target_) target_ = change * *target_;
    slack_ = change.rotation * slack_;
  }

 private:
  Pose target_for(const CarryInput& input) const {
    const double left = std::max(0.0, 1 - held_time_ / reel_time);
    return {input.hold_point + input.frame_velocity * input.dt + slack_ * (left * left * (3 - 2 * left)),
            input.wanted_rotation.value_or(from_c(input.raw.facing) * rotation_in_hand_)};
  }

  bool is_fixed_;
  double stiffness_;
  double damping_;
  double turn_strength_;
  double break_force_;
  double break_torque_;
  Vec3 slack_;  ///< From the hold point to the grip, at the grab.
  Quat rotation_in_hand_;
  double held_time_ = 0;
  std::optional<Pose> target_;  ///< At the end of the last tick.
};

}  // namespace

carrysim_model joint_model() {
  static constexpr std::array<const char*, 3> kinds{"spring", "fixed"};
  static constexpr std::array<carrysim_setting, 5> settings{{
      {.name = "joint",
       .description = "a `spring` pulls the grip to the hold point. A `fixed` joint is rigid, and turns the "
                      "body with the player.",
       .type = CARRYSIM_CHOICE,
       .choices = kinds.data()},
      {"joint_stiffness", "of the spring, in N/m. It is stable for any mass.", 2000, 0, infinity},
      {"joint_damping", "of the spring, in N·s/m, against the hand's own motion.", 300, 0, infinity},
      {"break_force", "the joint snaps above this force, in N.", infinity, 0, infinity, CARRYSIM_LIMIT},
      {"break_torque", "the joint snaps above this torque, in N·m.", infinity, 0, infinity, CARRYSIM_LIMIT},
  }};
  static constexpr std::array<const char*, 2> borrowed{"turn_strength"};
  return held_by<JointHold>({.name = "joint",
                             .flags = CARRYSIM_SHARES_LOAD | CARRYSIM_NEEDS_TICKS,
                             .settings = settings.data(),
                             .setting_count = settings.size(),
                             .borrowed_settings = borrowed.data()});
}

}  // namespace carrysim::models
