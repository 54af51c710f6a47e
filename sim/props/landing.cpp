#include "props/landing.hpp"

#include "geometry/face_rays.hpp"
#include "scene/contacts.hpp"

namespace carrysim::props {
namespace {

/// Bullet sees no contact between boxes that only touch, so a landing goes this much deeper, in meters.
constexpr double bite = 5e-5;

/// Within this gap, in meters, a body has landed, and Bullet's contacts take over.
constexpr double landed_gap = 1e-4;

/// Rays reach this far past the fall, in meters, to find a surface that rises to meet it.
constexpr double lookahead = 0.25;

/// A surface is ground if its normal opposes gravity at least this much: up to 60°.
constexpr double least_level = 0.5;

/// Below this, in m/s, `kinematic_at_rest` takes a body to be at rest.
constexpr double resting_speed = 0.1;

std::optional<geometry::FaceHit> probe_toward(const World& world, EntityId id, Vec3 direction, double reach,
                                              geometry::Corners corners) {
  const Entity& entity = world.scene()[id];
  const Pose& pose = world[id].pose;
  const geometry::FaceRays rays{
      entity.solid, pose,
      std::holds_alternative<Box>(entity.body->shape) ? std::optional(entity.mass.center) : std::nullopt,
      [&](Vec3 from, Vec3 motion) { return world.raycast_as(id, from, motion); },
      [&](EntityId other, double range) {
        return entity.solid.nearest(pose, world.solid(other), world[other].pose, range);
      }};
  return rays.toward(direction, reach, corners);
}

}  // namespace

Pose snapped_to_grid(const Pose& pose, double size) {
  const Vec3 own_up = pose.rotation * geometry::nearest_axis(inverse(pose.rotation) * up);
  const Quat level = rotation_between(own_up, up) * pose.rotation;
  const Vec3 side = std::ranges::min(std::array{level * unit_axis(0), level * unit_axis(2)}, {},
                                     [](Vec3 v) { return std::abs(v.y); });
  const auto snap = [size](double value) { return std::round(value / size) * size; };
  return {{snap(pose.position.x), pose.position.y, snap(pose.position.z)},
          normalized(rotation_between(side, geometry::nearest_axis(side)) * level)};
}

Landing::Landing(const Scene& scene) : down_(normalized(scene.world().gravity)) {
  for (EntityId id = 0; id < scene.first_player(); ++id) {
    const Body& body = *scene[id].body;
    if (body.ray_support) ray_casters_.push_back(id);
    if (body.grid_snap || body.kinematic_at_rest) landers_.push_back({id});
  }
}

void Landing::catch_falls(World& world) {
  if (down_ == Vec3{}) return;
  // From the bottom up, so that a box finds the one below it already landed.
  std::ranges::stable_sort(ray_casters_, {},
                           [&](EntityId id) { return -dot(world[id].pose.position, down_); });
  for (const EntityId id : ray_casters_) {
    const State& state = world[id];
    if (!state.present || state.held() || state.frozen) continue;
    if (!state.asleep) {
      catch_fall(world, id);
    } else if (!probe_toward(world, id, down_, contact_gap, geometry::Corners::if_center_misses)) {
      world.thaw(id, Reason::unsupported);
    }
  }
}

void Landing::catch_fall(World& world, EntityId id) const {
  const State& state = world[id];
  const double dt = world.settings().dt();
  const Vec3 gain = world.settings().gravity * world.gravity_scale(id) * dt;
  const double fall = std::max(0.0, dot(state.velocity + gain, down_) * dt);
  const auto hit = probe_toward(world, id, down_, fall + lookahead, geometry::Corners::always);
  if (!hit || hit->gap < -landed_gap) return;

  const double level = -dot(hit->normal, down_);
  const double approach =
      dot(velocity_at(world[hit->entity], state.pose.position) - state.velocity, hit->normal);
  const bool arrives = hit->gap <= (approach - dot(gain, hit->normal)) * dt;
  // The center of a box that tips over an edge comes down too, but that is no fall.
  const double tipping_speed =
      length(cross(state.angular_velocity, hit->normal)) * world.scene()[id].solid.radius();
  const bool tips = hit->gap < contact_gap && approach < tipping_speed;
  if (level < least_level || !arrives || tips) return;

  if (hit->gap >= 0)
    world.place(id, {state.pose.position + down_ * (hit->gap / level + bite), state.pose.rotation});
  world.set_velocity(id, state.velocity + hit->normal * std::max(0.0, approach), state.angular_velocity);
}

bool Landing::touches_ground(const World& world, EntityId id) {
  const Scene& scene = world.scene();
  world.find_near(grown(world.bounds(id), landed_gap), near_);
  return std::ranges::any_of(near_, [&](EntityId other) {
    if (!scene.may_collide(world.snapshot(), id, other)) return false;
    const geometry::Separation gap =
        scene[id].solid.nearest(world[id].pose, world.solid(other), world[other].pose, landed_gap);
    return gap.distance < landed_gap && dot(gap.normal, down_) < -least_level;
  });
}

void Landing::settle(World& world) {
  for (Lander& lander : landers_) {
    const State& state = world[lander.id];
    const Body& body = *world.scene()[lander.id].body;
    if (state.asleep) continue;
    const bool was_airborne = lander.airborne;
    lander.airborne = !state.present || state.held() || !touches_ground(world, lander.id);
    if (lander.airborne) continue;
    if (body.grid_snap && was_airborne) {
      const Entity& entity = world.scene()[lander.id];
      world.place(lander.id, entity.centered(snapped_to_grid(entity.origin_of(state.pose), *body.grid_snap)));
      world.set_velocity(lander.id, down_ * dot(state.velocity, down_), {});
      world.annotate(lander.id).warped = true;
    }
    // A body that is kicked along the ground or off it is fixed only once it lands or stops.
    const bool lands = was_airborne && dot(state.velocity, down_) > -resting_speed;
    if (body.kinematic_at_rest && (lands || length(state.velocity) < resting_speed))
      world.set_mode(lander.id, dynamics::Mode::frozen);
  }
}

}  // namespace carrysim::props
