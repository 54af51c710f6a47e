#include "carry/plugin/body_views.hpp"

#include "models/kit/values.hpp"
#include "props/damping.hpp"

namespace carrysim::carry {
namespace {

std::int32_t shape_kind_of(const Shape& shape) {
  if (std::holds_alternative<Box>(shape)) return CARRYSIM_BOX;
  if (std::holds_alternative<Sphere>(shape)) return CARRYSIM_SPHERE;
  return std::holds_alternative<Capsule>(shape) ? CARRYSIM_CAPSULE : 0;
}

void show_size(const geometry::Solid& solid, carrysim_body& view) {
  view.radius = solid.radius();
  if (solid.empty()) return;
  view.bounds_min = models::to_c(solid.bounds().low);
  view.bounds_max = models::to_c(solid.bounds().high);
  view.thickness = solid.thickness();
}

/// What never changes.
carrysim_body fixed_part(const Scene& scene, EntityId id) {
  const Entity& entity = scene[id];
  carrysim_body view{.name = entity.name().c_str(),
                     .id = id,
                     .principal_axes = models::to_c(entity.mass.axes),
                     .gravity_scale = 1};
  show_size(entity.solid, view);
  if (entity.player != nullptr) {
    view.type = CARRYSIM_PLAYER;
    view.mass = entity.player->mass;
    return view;
  }
  const Body& body = *entity.body;
  const props::AmbientDamping ambient = props::ambient_damping(scene.world(), body);
  view.type = body.type == BodyType::dynamic ? CARRYSIM_DYNAMIC
              : body.type == BodyType::fixed ? CARRYSIM_STATIC
                                             : CARRYSIM_KINEMATIC;
  view.shape = shape_kind_of(body.shape);
  view.center_of_mass = models::to_c(entity.mass.center);
  view.carry_damping = body.carryable ? body.carryable->carry_damping.value_or(usual_carry_damping) : 0;
  view.angular_damping = body.angular_damping;
  view.ambient_damping = ambient.linear;
  view.ambient_angular_damping = ambient.angular;
  return view;
}

}  // namespace

const carrysim_body* BodyViews::operator[](EntityId id) {
  carrysim_body& view = views_[id];
  if (view.name == nullptr) view = fixed_part(world_.scene(), id);
  const State& state = world_[id];
  view.pose = models::to_c(state.pose);
  view.velocity = models::to_c(state.velocity);
  view.angular_velocity = models::to_c(state.angular_velocity);
  view.carriers = static_cast<std::uint32_t>(state.carriers.size());
  view.first_carrier = state.held() ? state.carriers.front() : no_entity;
  view.loose = world_.is_loose(id) ? 1 : 0;
  view.asleep = state.asleep ? 1 : 0;
  view.warped = state.warped ? 1 : 0;
  view.world_min = models::to_c(world_.bounds(id).low);
  view.world_max = models::to_c(world_.bounds(id).high);
  view.ground = state.ground;
  view.holding = state.holding;
  view.blocked = state.blocked ? 1 : 0;
  if (view.type == CARRYSIM_PLAYER) show_size(world_.solid(id), view);  // It may crouch.
  if (view.type != CARRYSIM_DYNAMIC) return &view;
  view.gravity_scale = world_.gravity_scale(id);
  if (const geometry::MassProperties& mass = world_.mass(id); mass.mass != view.mass) {
    view.mass = mass.mass;
    view.inertia = models::to_c(mass.own_moments());
    view.principal_inertia = models::to_c(mass.moments);
  }
  return &view;
}

}  // namespace carrysim::carry
