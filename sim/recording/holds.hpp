#pragma once

#include <map>

#include "recording/matching.hpp"

// Where a recording says that each player holds what it carries.
namespace carrysim::recording {

/// From the rows of the held `body`, or else from those of `player`. Empty if neither has it at `tick`.
std::optional<Vec3> hold_point_of(const std::vector<Track>& tracks, const Track& body, EntityId player,
                                  double tick);

/// The bodies that are ever held with no hold point, each with the first such line.
std::map<EntityId, int> held_without_point(const std::vector<Track>& tracks);

}  // namespace carrysim::recording
