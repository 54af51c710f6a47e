#pragma once

#include <vector>

#include "scene/world.hpp"

// How a player who walks moves loose bodies without holding them.
namespace carrysim::player {

/// The impulse for one tick on a body at `to_body` from the feet, when the player walks at `velocity`.
Vec3 push_impulse(const PushSettings& settings, Vec3 to_body, Vec3 velocity, double dt);

/// Nudges the idle carryable bodies that a player walks toward.
class Pusher {
 public:
  Pusher();

  /// `velocity` is relative to the deck underfoot.
  void push(World& world, EntityId player, Vec3 velocity, Vec3 deck_velocity);

 private:
  geometry::Solid reach_;
  std::vector<EntityId> near_;
};

/// Shoves a body that the player has walked into, up to the player's own `velocity` and no faster.
void shove(World& world, EntityId player, const EntityHit& bump, Vec3 velocity);

}  // namespace carrysim::player
