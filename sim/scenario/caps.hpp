#pragma once

#include <cstddef>

/// The most that a scenario may ask for: far above real use, low enough that a refusal is quick and small.
namespace carrysim::caps {

inline constexpr std::size_t file_bytes = std::size_t{512} * 1024;  ///< With everything that it includes.
inline constexpr std::size_t includes = 100;
inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t values = 100'000;                           ///< After aliases are expanded.
inline constexpr std::size_t text_bytes = std::size_t{8} * 1024 * 1024;  ///< After aliases are expanded.
inline constexpr std::size_t name_bytes = 100;
inline constexpr std::size_t node_path_bytes = 1'000;  ///< Of a name with a slash in it.
inline constexpr std::size_t bodies = 10'000;
inline constexpr std::size_t players = 64;
inline constexpr std::size_t layers = 64;
inline constexpr std::size_t hull_points = 1'000;
inline constexpr std::size_t compound_parts = 256;
inline constexpr double pile_copies = 500'000;       ///< A pile's values, times its bodies.
inline constexpr std::size_t mentions = 1'000'000;   ///< Of bodies. A pile's name mentions all of its own.
inline constexpr double script_steps = 1'000'000;    ///< Per player, with every `repeat` unrolled.
inline constexpr double physics_steps = 10'000'000;  ///< Ticks times substeps.
inline constexpr double magnitude = 1e9;             ///< Of any number.
inline constexpr double route_span = 500;  ///< m, from a route's start to its goal, seen from above.
inline constexpr double route_rise = 50;   ///< m, up or down.
inline constexpr int route_tiles = 1024;   ///< Of the navigation mesh, for one route.

}  // namespace carrysim::caps
