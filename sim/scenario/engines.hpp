#pragma once

#include <array>
#include <string_view>

namespace carrysim::inline scenario {

enum class EngineName { bullet, jolt };
inline constexpr std::array all_engines{EngineName::bullet, EngineName::jolt};
inline constexpr std::array<std::string_view, 2> engine_names{"bullet", "jolt"};
inline constexpr std::array<std::string_view, 2> engine_titles{"Bullet", "Jolt"};

constexpr std::string_view name_of(EngineName engine) {
  return engine_names[static_cast<std::size_t>(engine)];
}

constexpr std::string_view title_of(EngineName engine) {
  return engine_titles[static_cast<std::size_t>(engine)];
}

/// The defaults are Godot's.
struct JoltSettings {
  double penetration_slop = 0.02;      ///< m.
  double speculative_distance = 0.02;  ///< m.
  int position_steps = 2;
  double baumgarte = 0.2;
  double convex_radius = 0.04;  ///< m.
  bool internal_edge_removal = true;
  bool gyroscopic = false;
};

}  // namespace carrysim::inline scenario
