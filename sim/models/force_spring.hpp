#pragma once

#include "models/gains.hpp"
#include "models/kit/model.hpp"

namespace carrysim::models {

/// Strength is stated as a mass on Earth, whatever the scenario's gravity.
inline constexpr double newtons_per_kg = 9.8;

/// One carrier's force, given the way from the grip to the hold point and the grip's velocity.
Vec3 spring_force(const ForceSpringSettings& settings, Vec3 offset, Vec3 velocity,
                  const SpringLoad& load = {});

}  // namespace carrysim::models
