#pragma once

#include "carry/model.hpp"

namespace carrysim {

/// The pose that puts the grip on the hold point.
inline Pose pose_at_hold_point(const CarryInput& input) {
  const Pose& now = input.body.pose;
  const Quat rotation = input.wanted_rotation.value_or(now.rotation);
  const Vec3 grip = rotation * (inverse(now) * input.grip);
  return {input.hand.hold_point + input.frame_velocity * input.dt - grip, rotation};
}

/// What reparenting the body to the camera does. The known-bad baseline: nothing stops it.
class Teleport final : public CarryModel {
 public:
  Command drive(const CarryInput& input) override { return command::Place{pose_at_hold_point(input)}; }
};

}  // namespace carrysim
