#pragma once

#include <fmt/core.h>

#include <optional>

#include "core/error.hpp"
#include "scenario/caps.hpp"

namespace carrysim::assets::godot {

/// The most that a scene may ask for, with every instance expanded.
namespace most {

inline constexpr std::size_t text_bytes = std::size_t{256} << 20U;  ///< Of all its text files together.
inline constexpr std::size_t entries = 2'000'000;                   ///< Sections and properties in them.
inline constexpr std::size_t nodes = 200'000;
inline constexpr std::size_t nested_scenes = 64;
inline constexpr std::size_t colliders = 200'000;
inline constexpr std::size_t triangles = 2'000'000;  ///< A point of a hull counts as one.
inline constexpr std::size_t polygon_corners = 500;
inline constexpr std::size_t project_files = 200'000;  ///< That are searched for a `uid://`.

}  // namespace most

/// Ends the reading of a scene. Any other InputError is charged to one node, which a scenario can skip.
struct Refusal : InputError {
  using InputError::InputError;
};

/// Counts toward one of the limits.
class Budget {
 public:
  Budget(std::size_t limit, const char* noun) : limit_(limit), noun_(noun) {}

  void spend(std::size_t amount, const Location& where) {
    if ((spent_ += amount) > limit_)
      throw Refusal(where, fmt::format("the scene has more than the limit of {} {}", limit_, noun_));
  }

 private:
  std::size_t limit_;
  const char* noun_;
  std::size_t spent_ = 0;
};

/// This also bounds the depth of a tree.
inline void check_path_length(const std::string& path, const Location& where) {
  if (path.size() > caps::node_path_bytes)
    throw Refusal(where,
                  fmt::format("a node path is longer than the limit of {} bytes", caps::node_path_bytes));
}

/// Why `action` failed, or nothing. A Refusal passes through.
template <class Action>
std::optional<Diagnostic> fault_in(const Action& action) {
  try {
    action();
  } catch (const Refusal&) {
    throw;
  } catch (const InputError& error) {
    return error.problems().front();
  }
  return std::nullopt;
}

}  // namespace carrysim::assets::godot
