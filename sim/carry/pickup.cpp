#include "carry/carriers.hpp"
#include "scene/reach.hpp"

namespace carrysim::carry {
namespace {

double distance_between(const World& world, EntityId a, EntityId b) {
  return length(world[a].pose.position - world[b].pose.position);
}

/// Why `player` cannot take hold of `body` wherever it is, or Reason::none.
Reason refusal(const World& world, EntityId player, EntityId body) {
  const Scene& scene = world.scene();
  if (scene[body].body == nullptr || !scene[body].body->carryable) return Reason::not_carryable;
  if (!world[body].present) return Reason::absent;
  if (world[player].holding != no_entity) return Reason::hands_full;

  const std::vector<EntityId>& carriers = world[body].carriers;
  if (carriers.empty()) return Reason::none;
  const CarrySettings& own = scene[player].player->carry;
  const CarrySettings& first = scene[carriers.front()].player->carry;
  const bool shares = own.model->shares_load && own.model == first.model;
  const auto limit = static_cast<std::size_t>(scene[body].body->carryable->max_carriers);
  const bool has_room = shares && (limit == 0 || carriers.size() < limit);
  return has_room ? Reason::none : Reason::max_carriers;
}

}  // namespace

Pickup judge_pickup(const World& world, EntityId player, EntityId body) {
  const Player& settings = *world.scene()[player].player;
  if (const Reason refused = refusal(world, player, body); refused != Reason::none) return {body, refused};
  if (distance_between(world, player, body) > settings.interaction_range) return {body, Reason::out_of_range};
  if (!settings.grab_through_walls && !is_open_to_grab(world, player, body))
    return {body, Reason::behind_wall};
  return {body};
}

Pickup find_pickup(const World& world, EntityId player, const Hand& hand) {
  const Scene& scene = world.scene();
  const auto is_visible = [&](EntityId id) {
    return id != player && (scene[player].collides_with & scene[id].layers) != 0 &&
           !scene.is_intangible(world.snapshot(), id);
  };
  const Vec3 hip = world[player].pose.position + up * hip_height;
  const auto ahead =
      world.raycast(hip, hand.facing * Vec3{0, 0, -scene[player].player->interaction_range}, is_visible);
  if (ahead && refusal(world, player, ahead->entity) == Reason::none) return {ahead->entity};

  // One that is behind a wall is kept only to say why nothing was picked up.
  const auto rank = [&](const Pickup& pickup) {
    return std::pair(pickup.refused != Reason::none, distance_between(world, player, pickup.body));
  };
  Pickup best{no_entity, Reason::nothing_in_range};
  for (EntityId id = 0; id < scene.first_player(); ++id) {
    if (!is_visible(id)) continue;
    const Pickup pickup = judge_pickup(world, player, id);
    if (pickup.refused != Reason::none && pickup.refused != Reason::behind_wall) continue;
    if (best.body == no_entity || rank(pickup) < rank(best)) best = pickup;
  }
  return best;
}

}  // namespace carrysim::carry
