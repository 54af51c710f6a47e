#pragma once

#include "carry/model.hpp"

namespace carrysim {

/// A velocity spring whose faces feel for surfaces and stop flush with them. While the player is in free
/// fall, where a spring would trail, it places the body as `raycast` does.
class SpringRaycast final : public CarryModel {
 public:
  explicit SpringRaycast(const CarrySettings& settings) : settings_(settings) {}

  Command drive(const CarryInput& input) override;

 private:
  command::Velocity follow(const CarryInput& input) const;
  command::Place fall_along(const CarryInput& input);

  const CarrySettings& settings_;
  std::optional<Vec3> lag_;  ///< In free fall: how far the body still is from where the ray would put it.
};

}  // namespace carrysim
