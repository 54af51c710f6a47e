#pragma once

#include <vector>

#include "scene/world.hpp"

namespace carrysim::route {

struct Route {
  std::vector<Vec3>
      points;  ///< From the player's feet on. Empty if there is no route, and one if it is there.
  Reason failure = Reason::none;

  /// With `no_route`, what is in the way from the nearest place that was reached. With `no_footing`, the
  /// player if it is the start that has none.
  EntityId culprit = no_entity;
};

/// A way for `player` to walk to `place`, through the world as it is now.
Route find_route(const World& world, EntityId player, const Place& place);

}  // namespace carrysim::route
