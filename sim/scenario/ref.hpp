#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/ids.hpp"
#include "core/math.hpp"

namespace carrysim::inline scenario {

/// A name in a scenario, and the entities that the loader found for it: several for a pile or a ragdoll.
struct Ref {
  std::string name;  ///< Empty if the key was left out.
  Location where;
  std::vector<EntityId> ids;

  explicit operator bool() const { return !name.empty(); }
  EntityId id() const { return ids.empty() ? no_entity : ids.front(); }
  bool contains(EntityId entity) const { return std::ranges::binary_search(ids, entity); }

  /// A reference that was left out matches anything.
  bool matches(EntityId entity) const { return name.empty() || contains(entity); }
};

/// A point, a marker or a body.
struct Place {
  Ref name;                ///< Has ids only for a body.
  Vec3 point;              ///< The loader fills in that of a marker.
  bool has_height = true;  ///< False for [x, z].

  EntityId body() const { return name.id(); }
};

}  // namespace carrysim::inline scenario
