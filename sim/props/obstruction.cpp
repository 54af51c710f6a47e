#include "props/obstruction.hpp"

#include "scene/contacts.hpp"

namespace carrysim::props {
namespace {

constexpr double steepest_top = 0.7;  // The cosine of 45°.

/// A surface that advances by less than this share of its move only slides past.
constexpr double least_advance = 0.02;

bool is_in_the_way(const World& world, EntityId deck, const Pose& next, double travel, EntityId other) {
  const geometry::Solid& solid = world.scene()[deck].solid;
  const Entity& entity = world.scene()[other];
  const Pose& now = world[deck].pose;
  // A player backs away from what comes closer, and would be driven along.
  const double clearance = entity.player != nullptr ? contact_gap : 0;
  const Vec3 down = normalized(world.settings().gravity);

  std::vector<geometry::Separation> gaps;
  solid.separations(now, entity.solid, world[other].pose, travel + clearance, gaps);
  const bool bears_down_on_it = std::ranges::any_of(gaps, [&](const geometry::Separation& gap) {
    const Vec3 move = next * (inverse(now) * gap.point) - gap.point;
    const double advance = -dot(move, gap.normal);
    return dot(gap.normal, down) < steepest_top && advance > least_advance * length(move) &&
           advance > gap.distance - clearance;
  });
  // Heading for a corner is not yet hitting it.
  return bears_down_on_it && std::ranges::any_of(std::array{0.25, 0.5, 0.75, 1.0}, [&](double share) {
           return solid.gap(interpolate(now, next, share), entity.solid, world[other].pose, clearance)
                      .distance < clearance;
         });
}

}  // namespace

EntityId find_obstruction(const World& world, EntityId deck, const Pose& next) {
  const Scene& scene = world.scene();
  const Pose& now = world[deck].pose;
  if (next == now) return no_entity;
  const double travel = length(next.position - now.position) +
                        scene[deck].solid.radius() * angle_between(now.rotation, next.rotation);
  std::vector<EntityId> near;
  world.find_near(grown(world.bounds(deck), travel + contact_gap), near);
  const auto found = std::ranges::find_if(near, [&](EntityId other) {
    return scene[other].is_checked() && scene.may_collide(world.snapshot(), deck, other) &&
           is_in_the_way(world, deck, next, travel, other);
  });
  return found != near.end() ? *found : no_entity;
}

}  // namespace carrysim::props
