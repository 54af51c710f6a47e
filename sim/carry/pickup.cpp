#include "carry/pickup.hpp"

namespace carrysim {
namespace {

double distance_between(const World& world, EntityId a, EntityId b) {
  return length(world[a].pose.position - world[b].pose.position);
}

}  // namespace

Reason refusal(const World& world, EntityId player, EntityId body) {
  const Scene& scene = world.scene();
  if (scene[body].body == nullptr || !scene[body].body->carryable) return Reason::not_carryable;
  if (!world[body].present) return Reason::absent;
  if (world[player].holding != no_entity) return Reason::hands_full;

  const std::vector<EntityId>& carriers = world[body].carriers;
  if (carriers.empty()) return Reason::none;
  const CarrySettings& own = scene[player].player->carry;
  const CarrySettings& first = scene[carriers.front()].player->carry;
  const bool shares = shares_load(own) && own.model == first.model && own.custom == first.custom;
  const auto limit = static_cast<std::size_t>(scene[body].body->carryable->max_carriers);
  const bool has_room = shares && (limit == 0 || carriers.size() < limit);
  return has_room ? Reason::none : Reason::max_carriers;
}

bool is_in_range(const World& world, EntityId player, EntityId body) {
  return distance_between(world, player, body) <= world.scene()[player].player->interaction_range;
}

EntityId find_pickup(const World& world, EntityId player, const Hand& hand) {
  const Scene& scene = world.scene();
  const auto is_visible = [&](EntityId id) {
    return id != player && (scene[player].collides_with & scene[id].layers) != 0 &&
           !scene.is_intangible(world.frame(), id);
  };
  const Vec3 hip = world[player].pose.position + up * hip_height;
  const auto ahead =
      world.raycast(hip, hand.facing * Vec3{0, 0, -scene[player].player->interaction_range}, is_visible);
  if (ahead && refusal(world, player, ahead->entity) == Reason::none) return ahead->entity;

  EntityId nearest = no_entity;
  for (EntityId id = 0; id < scene.first_player(); ++id) {
    if (!is_visible(id) || refusal(world, player, id) != Reason::none || !is_in_range(world, player, id))
      continue;
    if (nearest == no_entity ||
        distance_between(world, player, id) < distance_between(world, player, nearest))
      nearest = id;
  }
  return nearest;
}

}  // namespace carrysim
