#include "route/route.hpp"

#include "route/centerline.hpp"
#include "scenario/caps.hpp"
#include "scene/aim.hpp"

namespace carrysim::route {
namespace {

bool is_too_far(const World& world, Vec3 feet, const Place& place) {
  const Aabb goal = place.body() != no_entity ? world.bounds(place.body()) : Aabb{place.point, place.point};
  const Vec3 way = max(goal.low, min(goal.high, feet)) - feet;
  return !(length(horizontal(way)) <= caps::route_span) ||
         (place.has_height && std::abs(way.y) > caps::route_rise);
}

EntityId barrier_toward(const World& world, EntityId player, Vec3 feet, const Place& place) {
  const Vec3 from = feet + up * hip_height;
  Vec3 to = point_of(place, world.scene(), world.snapshot());
  if (place.body() == no_entity) to.y = place.has_height ? to.y + hip_height : from.y;
  const auto hit = world.raycast(from, to - from, [&](EntityId other) {
    return other != place.body() && is_barrier(world, player, other);
  });
  return hit ? hit->entity : no_entity;
}

Route plan(const World& world, EntityId player, Vec3 feet, const Place& place) {
  NavMesh mesh(world, player, feet);
  const std::optional<Spot> start = spot_near(mesh, world, player, feet);
  if (!start) return {.failure = Reason::no_footing, .culprit = player};
  const std::vector<Goal> goals = find_goals(mesh, world, player, place);
  if (goals.empty()) return {.failure = Reason::no_footing};
  const Corridor corridor = search(mesh, *start, goals);
  if (corridor.polygons.empty())
    return {.failure = Reason::no_route, .culprit = barrier_toward(world, player, corridor.end, place)};
  return {centerline(mesh, start->point, corridor)};
}

}  // namespace

Route find_route(const World& world, EntityId player, const Place& place) {
  const State& state = world[player];
  const Vec3 feet = state.grounded ? state.pose.position : ground_under(world, player, state.pose.position);
  if (const EntityId body = place.body(); body != no_entity) {
    if (!world[body].present) return {.failure = Reason::absent};
    if (is_beside(world, player, body)) return {{feet}};
  }
  if (is_too_far(world, feet, place)) return {.failure = Reason::too_far};
  try {
    return plan(world, player, feet, place);
  } catch (const OverLimit&) {
    return {.failure = Reason::too_far};
  }
}

}  // namespace carrysim::route
