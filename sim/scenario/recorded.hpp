#pragma once

#include <optional>
#include <string>
#include <variant>

#include "core/math.hpp"
#include "scenario/ref.hpp"

namespace carrysim::inline scenario {

enum class Landmark { origin, center };

/// A point of a body or a player, in its own axes.
using Pivot = std::variant<Landmark, Vec3>;

/// How a body or a player appears in a recording from another engine.
struct Recorded {
  std::string name;  ///< In the scenario.
  Location where;
  EntityId id = no_entity;  ///< Set by the loader.
  std::optional<std::string> alias;
  std::optional<Pivot> pivot;
  bool optional = false;
};

}  // namespace carrysim::inline scenario
