#pragma once

#include "scene/contacts.hpp"

namespace carrysim::checks {

/// The two sides of a pair as a report names them.
struct Blame {
  EntityId body;  ///< The one that moves; of two that do, the smaller.
  EntityId other;

  Blame(const Scene& scene, const Pair& pair) : body(pair.a), other(pair.b) {
    const Entity& a = scene[pair.a];
    const Entity& b = scene[pair.b];
    // Of equals, the first by name: their ids may change places between the runs of a hunt.
    const auto rank = [](const Entity& entity) {
      return std::pair<double, std::string_view>(entity.solid.radius(), entity.name());
    };
    if (!a.is_checked() || (b.is_checked() && rank(b) < rank(a))) std::swap(body, other);
  }
};

}  // namespace carrysim::checks
