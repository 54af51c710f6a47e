#pragma once

#include <cmath>

#include "scenario/player.hpp"

namespace carrysim::carry {

/// The value of one of the tuning keys that any model may read. Empty if there is none of that name.
inline std::optional<double> borrowed_value(const CarrySettings& carry, std::string_view key) {
  const ForceSpringSettings& force = carry.force_spring;
  const VelocitySpringSettings& velocity = carry.velocity_spring;
  const std::initializer_list<std::pair<std::string_view, double>> values{
      {"turn_strength", carry.turn_strength},
      {"max_turn_speed", carry.max_turn_speed},
      {"probe_reach", carry.probe_reach},
      {"spring_constant", force.spring_constant.value_or(std::nan(""))},
      {"damping_constant", force.damping_constant.value_or(std::nan(""))},
      {"max_carry_distance", force.max_carry_distance},
      {"max_distance_force_multiplier", force.max_distance_force_multiplier},
      {"max_strength", force.max_strength},
      {"max_force_multiplier", force.max_force_multiplier},
      {"max_torque", force.max_torque},
      {"gate", static_cast<int>(velocity.gate)},
      {"follow_strength", velocity.follow_strength},
      {"max_follow_speed", velocity.max_follow_speed},
      {"max_acceleration", velocity.max_acceleration},
      {"block_streak", velocity.block_streak},
      {"unblock_streak", velocity.unblock_streak},
      {"angular_damping", velocity.angular_damping},
      {"max_hold_distance", velocity.max_hold_distance},
  };
  for (const auto& [name, value] : values) {
    if (name == key) return value;
  }
  return std::nullopt;
}

}  // namespace carrysim::carry
