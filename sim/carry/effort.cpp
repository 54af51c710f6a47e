#include "carry/effort.hpp"

namespace carrysim::carry {

void show_effort(World& world, EntityId player, std::optional<Vec3> force, std::optional<Vec3> velocity,
                 bool blocked) {
  State& state = world.annotate(player);
  if (blocked != state.blocked) {
    world.log({.type = blocked ? EventType::blocked : EventType::unblocked,
               .body = state.holding,
               .player = player});
  }
  state.force = force;
  state.command = velocity;
  state.blocked = blocked;
}

}  // namespace carrysim::carry
