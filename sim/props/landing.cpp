#include "props/landing.hpp"

#include "props/face_rays.hpp"
#include "scene/contacts.hpp"

namespace carrysim {
namespace {

/// Bullet sees no contact between boxes that only touch, so a landing goes this much deeper, in meters.
constexpr double bite = 1e-6;

/// Within this gap, in meters, a body has landed, and Bullet's contacts take over.
constexpr double landed_gap = 1e-4;

Vec3 nearest_axis(Vec3 v) {
  const int axis = std::ranges::max({0, 1, 2}, {}, [&](int i) { return std::abs(v[i]); });
  return unit_axis(axis) * (v[axis] < 0 ? -1 : 1);
}

}  // namespace

Pose snapped_to_grid(const Pose& pose, double size) {
  const Vec3 own_up = pose.rotation * nearest_axis(inverse(pose.rotation) * up);
  const Quat level = rotation_between(own_up, up) * pose.rotation;
  const Vec3 side = std::ranges::min({level * unit_axis(0), level * unit_axis(2)}, {},
                                     [](Vec3 v) { return std::abs(v.y); });
  const auto snap = [size](double value) { return std::round(value / size) * size; };
  return {{snap(pose.position.x), pose.position.y, snap(pose.position.z)},
          normalized(rotation_between(side, nearest_axis(side)) * level)};
}

Landing::Landing(const Scene& scene) : down_(normalized(scene.world().gravity)) {
  for (EntityId id = 0; id < scene.first_player(); ++id) {
    const Body& body = *scene[id].body;
    if (body.ray_support || body.grid_snap || body.kinematic_at_rest) landers_.push_back({id});
  }
}

void Landing::catch_falls(World& world) {
  if (down_ == Vec3{}) return;
  const double dt = world.settings().dt();
  for (const Lander& lander : landers_) {
    const State& state = world[lander.id];
    if (!world.scene()[lander.id].body->ray_support || !state.present || state.held() || state.frozen)
      continue;
    if (state.asleep) {
      if (!probe_toward(world, lander.id, down_, contact_gap, Corners::if_center_misses))
        world.thaw(lander.id, Reason::unsupported);
      continue;
    }
    const double fall = dot(state.velocity + world.settings().gravity * dt, down_) * dt;
    if (fall <= 0) continue;
    const auto hit = probe_toward(world, lander.id, down_, fall, Corners::always);
    if (!hit || hit->gap < -landed_gap) continue;

    // The surface may itself be on the move: a lift, or a box that falls with this one.
    const Vec3 surface_velocity = velocity_at(world[hit->entity], state.pose.position);
    const Vec3 relative = state.velocity - surface_velocity;
    const double slope = -dot(hit->normal, down_);
    const double gain = world.scene()[hit->entity].is(BodyType::dynamic) && dot(surface_velocity, down_) > 0.1
                            ? 0
                            : length(world.settings().gravity) * dt;
    if (slope < 0.5 || hit->gap > (dot(relative, down_) + gain) * dt * slope) continue;
    if (hit->gap > 0)
      world.place(lander.id, {state.pose.position + down_ * (hit->gap / slope + bite), state.pose.rotation});
    world.set_velocity(lander.id, state.velocity - hit->normal * std::min(0.0, dot(relative, hit->normal)),
                       state.angular_velocity);
  }
}

bool Landing::touches_ground(const World& world, EntityId id) {
  const Scene& scene = world.scene();
  world.find_near(grown(world.bounds(id), landed_gap), near_);
  return std::ranges::any_of(near_, [&](EntityId other) {
    if (!scene.may_collide(world.frame(), id, other)) return false;
    const Separation gap =
        scene[id].solid.nearest(world[id].pose, scene[other].solid, world[other].pose, landed_gap);
    return gap.distance < landed_gap && dot(gap.normal, down_) < -0.5;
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
      world.place(lander.id, snapped_to_grid(state.pose, *body.grid_snap));
      world.set_velocity(lander.id, down_ * dot(state.velocity, down_), {});
      world.annotate(lander.id).warped = true;
    }
    // A body that is fixed the moment it lands could never be knocked loose, so it must be on its way down.
    if (body.kinematic_at_rest && (was_airborne || length(state.velocity) < 0.1) &&
        dot(state.velocity, down_) > -0.1) {
      world.set_mode(lander.id, Physics::Mode::frozen);
    }
  }
}

}  // namespace carrysim
