#include "models/velocity_spring.hpp"

namespace carrysim::models {
namespace {

/// A smaller change of velocity, in m/s, says nothing about obstacles.
constexpr double tiny_change = 0.05;

}  // namespace

Vec3 follow_velocity(const VelocitySpringSettings& settings, Vec3 offset) {
  return capped(offset * settings.follow_strength, settings.max_follow_speed);
}

Vec3 never_slower(Vec3 command, Vec3 offset, Vec3 velocity) {
  const Vec3 toward = normalized(offset);
  const double closing = dot(velocity, toward);
  return closing > length(command) ? toward * closing : command;
}

Follower::Follower(const CarryInput& input)
    : settings{.follow_strength = input.setting("follow_strength"),
               .max_follow_speed = input.setting("max_follow_speed"),
               .angular_damping = input.setting("angular_damping")},
      turning(input) {
  if (!input.is_shared()) input.world.set_velocity(input.id, input.frame_velocity, {});
}

Vec3 Follower::spin(const CarryInput& input) const {
  return input.wanted_rotation ? turning.spin(input)
                               : input.body.angular_velocity * (1 - settings.angular_damping);
}

Vec3 BlockedGate::pass(Vec3 command, Vec3 velocity, double dt) {
  const double most_change = settings_.max_acceleration * dt;
  // The gate's own limit must not count as tiny, or it could never open again.
  if (settings_.gate != Gate::off && length(asked_change_) > std::min(tiny_change, most_change / 2))
    judge(velocity);
  if (settings_.gate == Gate::always || blocked_)
    command = velocity + capped(command - velocity, most_change);
  last_velocity_ = velocity;
  asked_change_ = command - velocity;
  return command;
}

/// Judges the change of velocity, not the velocity itself, which would take a slide along a wall for success.
void BlockedGate::judge(Vec3 velocity) {
  const bool missed = dot(velocity - last_velocity_, asked_change_) < 0.5 * dot(asked_change_, asked_change_);
  misses_ = missed ? misses_ + 1 : 0;
  successes_ = missed ? 0 : successes_ + 1;
  if (misses_ >= settings_.block_streak) blocked_ = true;
  if (successes_ >= settings_.unblock_streak) blocked_ = false;
}

namespace {

/// Sets the body's velocity every tick. It feels weightless, and pushes with unlimited force unless gated.
class VelocitySpring {
 public:
  explicit VelocitySpring(const CarryInput& input)
      : follower_(input),
        max_hold_distance_(input.setting("max_hold_distance")),
        gate_({.gate = static_cast<Gate>(input.setting("gate")),
               .max_acceleration = input.setting("max_acceleration"),
               .block_streak = static_cast<int>(input.setting("block_streak")),
               .unblock_streak = static_cast<int>(input.setting("unblock_streak"))}) {}

  carrysim_answer drive(const CarryInput& input) {
    const Vec3 offset = input.offset();
    if (length(offset) > max_hold_distance_) return answer::release(CARRYSIM_TOO_FAR);

    // Alone, it moves the center. Each of several moves its own grip.
    const Vec3 velocity = input.is_shared() ? velocity_at(input.body, input.grip) : input.body.velocity;
    const Vec3 follow =
        never_slower(follow_velocity(follower_.settings, offset), offset, velocity - input.frame_velocity);
    const Vec3 linear = gate_.pass(follow + input.frame_velocity, velocity, input.dt);
    return answer::velocity(linear, follower_.spin(input), gate_.blocked());
  }

  void warp(const Pose& change) { gate_.turn(change.rotation); }

 private:
  Follower follower_;
  double max_hold_distance_;
  BlockedGate gate_;
};

}  // namespace

carrysim_model velocity_spring_model() {
  static constexpr std::array<const char*, 11> borrowed{
      "turn_strength",    "max_turn_speed", "follow_strength", "max_follow_speed", "gate",
      "max_acceleration", "block_streak",   "unblock_streak",  "angular_damping",  "max_hold_distance"};
  return held_by<VelocitySpring>(
      {.name = "velocity_spring", .flags = CARRYSIM_SHARES_LOAD, .borrowed_settings = borrowed.data()});
}

}  // namespace carrysim::models
