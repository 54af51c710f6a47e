#include "route/goals.hpp"

#include "scenario/caps.hpp"
#include "scene/aim.hpp"
#include "scene/reach.hpp"

namespace carrysim::route {
namespace {

constexpr double ankle_height = 0.05;         // m. A marker may be this far inside its floor.
constexpr double height_error = 0.15;         // m, of the mesh.
constexpr double least_gap = 0.05;            // m, between the capsule and the body that it walks to.
constexpr double longest_reach = 4;           // m. However far a grab reaches, a walk comes this near.
constexpr double far_penalty = 4;             // For each meter too far from the body.
constexpr double least_sample_spacing = 0.2;  // m.
constexpr double most_samples_across = 48;

std::optional<EntityHit> first_barrier(const World& world, EntityId player, Vec3 from, Vec3 motion) {
  return world.raycast(from, motion, [&](EntityId other) { return is_barrier(world, player, other); });
}

/// How much farther from `body` than wanted the player would be at `feet`. Empty if it is out of reach.
std::optional<double> excess_gap(const World& world, EntityId player, Vec3 feet, EntityId body) {
  const Scene& scene = world.scene();
  const Player& settings = *scene[player].player;
  if (scene[body].body->carryable &&
      length(world[body].pose.position - feet) > settings.interaction_range - reach_slack)
    return std::nullopt;
  const double reach = std::min(settings.interaction_range, longest_reach);
  const double gap = world.solid(player).nearest({feet}, scene[body].solid, world[body].pose, reach).distance;
  if (gap < least_gap || gap >= reach || !is_in_plain_reach(world, player, feet, body)) return std::nullopt;
  return std::max(0.0, gap - approach_gap(settings));
}

std::vector<Goal> goals_around(NavMesh& mesh, const World& world, EntityId player, EntityId body) {
  const Player& settings = *world.scene()[player].player;
  Aabb region =
      grown(world.bounds(body), settings.radius + std::min(settings.interaction_range, longest_reach));
  region.low.y -= settings.height;
  // Of a vast body, only the part that is nearest.
  const Vec3 nearest = max(region.low, min(region.high, world[player].pose.position));
  const Aabb window = grown({nearest, nearest}, 10 * longest_reach + 2 * settings.radius);
  region = {max(region.low, window.low), min(region.high, window.high)};

  const Vec3 size = region.half() * 2;
  const double spacing = std::max(least_sample_spacing, std::max(size.x, size.z) / most_samples_across);
  std::vector<Goal> goals;
  for (int x = 0; x * spacing < size.x; ++x) {
    for (int z = 0; z * spacing < size.z; ++z) {
      const Vec3 low = region.low + Vec3{x * spacing, 0, z * spacing};
      for (const Spot& spot : mesh.spots_in({low, low + Vec3{spacing, size.y, spacing}})) {
        const Vec3 feet = ground_under(world, player, spot.point + up * height_error);
        if (const auto excess = excess_gap(world, player, feet, body))
          goals.push_back({spot, far_penalty * *excess});
      }
    }
  }
  return goals;
}

/// On every floor that has that X and Z.
std::vector<Goal> goals_above_and_below(NavMesh& mesh, const World& world, EntityId player, Vec3 point) {
  point.y = world[player].pose.position.y;
  const double width = 2 * world.scene()[player].player->radius;
  const Vec3 half{width, caps::route_rise, width};
  std::vector<Goal> goals;
  for (const Spot& level : mesh.spots_in({point - half, point + half})) {
    if (const auto spot = spot_near(mesh, world, player, {point.x, level.point.y, point.z}))
      goals.push_back({*spot});
  }
  return goals;
}

}  // namespace

Vec3 ground_under(const World& world, EntityId player, Vec3 point) {
  const auto hit = first_barrier(world, player, point + up * ankle_height, up * -caps::route_rise);
  return hit ? Vec3{point.x, hit->point.y, point.z} : point;
}

std::optional<Spot> spot_near(NavMesh& mesh, const World& world, EntityId player, Vec3 feet) {
  const Player& settings = *world.scene()[player].player;
  const Vec3 half{2 * settings.radius, std::max(settings.step_height, settings.radius) + height_error,
                  2 * settings.radius};
  const Vec3 waist = up * (settings.height_when(world[player].crouched) / 2);
  std::optional<Spot> best;
  double least = 2 * settings.radius;
  for (const Spot& spot : mesh.spots_in({feet - half, feet + half})) {
    const double distance = length(horizontal(spot.point - feet));
    // From the spot outward, since a ray misses the body that it starts in.
    if (distance >= least || first_barrier(world, player, spot.point + waist, feet - spot.point)) continue;
    best = spot;
    least = distance;
  }
  // Without the rounding of floats.
  if (best && least < 1e-3) best->point = {feet.x, best->point.y, feet.z};
  return best;
}

bool is_beside(const World& world, EntityId player, EntityId body) {
  const State& state = world[player];
  return state.holding == body || state.ground == body ||
         excess_gap(world, player, state.pose.position, body).value_or(infinity) < least_sample_spacing;
}

std::vector<Goal> find_goals(NavMesh& mesh, const World& world, EntityId player, const Place& place) {
  if (place.body() != no_entity) return goals_around(mesh, world, player, place.body());
  if (!place.has_height) return goals_above_and_below(mesh, world, player, place.point);
  const auto spot = spot_near(mesh, world, player, ground_under(world, player, place.point));
  return spot ? std::vector<Goal>{{*spot}} : std::vector<Goal>{};
}

}  // namespace carrysim::route
