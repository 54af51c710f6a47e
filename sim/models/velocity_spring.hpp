#pragma once

#include "models/turning.hpp"
#include "scenario/player.hpp"

namespace carrysim::models {

/// A velocity toward the hold point, in proportion to the distance.
Vec3 follow_velocity(const VelocitySpringSettings& settings, Vec3 offset);

/// `command`, sped up if the body already closes on the hold point faster.
Vec3 never_slower(Vec3 command, Vec3 offset, Vec3 velocity);

/// What the two models that set a velocity have in common.
struct Follower {
  /// At the grab, which stops the body unless somebody else holds it.
  explicit Follower(const CarryInput& input);

  /// The spin that closes the error of orientation, or else what damping leaves of the body's own.
  Vec3 spin(const CarryInput& input) const;

  VelocitySpringSettings settings;
  Turning turning;
};

/// Notices that a body is not getting the velocity that it is given, and then limits how hard it is pushed.
class BlockedGate {
 public:
  explicit BlockedGate(const VelocitySpringSettings& settings) : settings_(settings) {}

  /// Call once per tick with the body's actual velocity. Returns the command to use.
  Vec3 pass(Vec3 command, Vec3 velocity, double dt);

  /// Turns the velocities that it remembers.
  void turn(Quat by) {
    last_velocity_ = by * last_velocity_;
    asked_change_ = by * asked_change_;
  }

  bool blocked() const { return blocked_; }

 private:
  void judge(Vec3 velocity);

  VelocitySpringSettings settings_;
  Vec3 last_velocity_;
  Vec3 asked_change_;
  int misses_ = 0;
  int successes_ = 0;
  bool blocked_ = false;
};

}  // namespace carrysim::models
