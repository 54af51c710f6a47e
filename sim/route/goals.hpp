#pragma once

#include <optional>
#include <vector>

#include "route/nav_mesh.hpp"

// Where a route may begin and end.
namespace carrysim::route {

struct Goal {
  Spot spot;
  double penalty = 0;  ///< The meters of walking that are worth it to end at the best goal instead.
};

/// `point`, let down onto the barrier below it if there is one.
Vec3 ground_under(const World& world, EntityId player, Vec3 point);

/// The spot at `feet`. Where that is too near a wall or a drop, the nearest within the player's width.
std::optional<Spot> spot_near(NavMesh& mesh, const World& world, EntityId player, Vec3 feet);

/// Whether a walk to `body` would end where the player stands.
bool is_beside(const World& world, EntityId player, EntityId body);

std::vector<Goal> find_goals(NavMesh& mesh, const World& world, EntityId player, const Place& place);

}  // namespace carrysim::route
