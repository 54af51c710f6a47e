#pragma once

#include "models/kit/model.hpp"

namespace carrysim::models {

/// How a model turns a body to the wanted rotation.
struct Turning {
  explicit Turning(const CarryInput& input)
      : strength(input.setting("turn_strength")), max_speed(radians(input.setting("max_turn_speed"))) {}

  /// The spin that closes the error of orientation. Zero if the orientation is free.
  Vec3 spin(const CarryInput& input) const {
    return capped(input.turn_error() * std::min(strength, 1 / input.dt), max_speed);
  }

  double strength;   ///< 1/s.
  double max_speed;  ///< rad/s.
};

}  // namespace carrysim::models
