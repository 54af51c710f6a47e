#pragma once

#include "carry/model.hpp"

namespace carrysim {

/// The pose at the hold point, or flush before the first obstacle on the ray from the eye.
Pose pose_before_obstacle(const CarryInput& input);

/// Places the body exactly. One ray cannot tell that a gap is too small for it.
class Raycast final : public CarryModel {
 public:
  Command drive(const CarryInput& input) override { return command::Place{pose_before_obstacle(input)}; }
};

}  // namespace carrysim
