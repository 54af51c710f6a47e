#include "carry/plugin/surroundings.hpp"

#include <stdexcept>

#include "carry/plugin/convert.hpp"
#include "scenario/caps.hpp"
#include "scene/contacts.hpp"

namespace carrysim::carry {
namespace {

Shape swept_shape(const carrysim_shape& shape) {
  const auto size = [](double value) {
    if (value > 0 && value <= caps::magnitude) return value;
    throw std::invalid_argument("swept a shape with a size that is not a number above 0");
  };
  switch (shape.kind) {
    case CARRYSIM_SPHERE: return Sphere{size(shape.radius)};
    case CARRYSIM_BOX: return Box{{size(shape.size.x), size(shape.size.y), size(shape.size.z)}};
    case CARRYSIM_CAPSULE:
      if (size(shape.height) >= 2 * size(shape.radius)) return Capsule{shape.radius, shape.height};
      throw std::invalid_argument("swept a capsule whose height is less than twice its radius");
    default: throw std::invalid_argument("swept a shape of an unknown kind");
  }
}

std::int32_t body_type_of(const Entity& entity) {
  if (entity.player != nullptr) return CARRYSIM_PLAYER;
  if (entity.is(BodyType::dynamic)) return CARRYSIM_DYNAMIC;
  return entity.is(BodyType::fixed) ? CARRYSIM_STATIC : CARRYSIM_KINEMATIC;
}

}  // namespace

const carrysim_body* Surroundings::body(EntityId id) {
  const auto [entry, is_new] = bodies_.try_emplace(id);
  carrysim_body& body = entry->second;
  if (!is_new) return &body;
  const Entity& entity = world_.scene()[id];
  const State& state = world_[id];
  body = {.name = entity.name().c_str(),
          .id = id,
          .type = body_type_of(entity),
          .pose = to_c(state.pose),
          .velocity = to_c(state.velocity),
          .angular_velocity = to_c(state.angular_velocity),
          .carriers = static_cast<std::uint32_t>(state.carriers.size())};
  if (body.type == CARRYSIM_PLAYER) body.mass = entity.player->mass;
  if (body.type == CARRYSIM_DYNAMIC) {
    body.mass = entity.body->mass;
    body.inertia = to_c(entity.mass.own_moments());
  }
  if (!entity.solid.empty()) {
    body.bounds_min = to_c(entity.solid.bounds().low);
    body.bounds_max = to_c(entity.solid.bounds().high);
  }
  return &body;
}

template <auto query, class... Arguments>
auto Surroundings::answer(const carrysim_input* input, Arguments... arguments) noexcept {
  Surroundings& self = *static_cast<Surroundings*>(input->host);
  decltype((self.*query)(arguments...)) found = nullptr;
  try {
    found = (self.*query)(arguments...);
  } catch (const std::exception&) {
    if (!self.failure_) self.failure_ = std::current_exception();
  }
  return found;
}

void Surroundings::serve(carrysim_input& input) {
  input.host = this;
  input.raycast = answer<&Surroundings::raycast, carrysim_vec3, carrysim_vec3>;
  input.sweep = answer<&Surroundings::sweep, carrysim_shape, carrysim_pose, carrysim_vec3>;
  input.contact = answer<&Surroundings::contact, std::size_t>;
}

void Surroundings::rethrow_failure() const {
  if (failure_) std::rethrow_exception(failure_);
}

const carrysim_hit* Surroundings::raycast(carrysim_vec3 from, carrysim_vec3 motion) {
  const Vec3 start = from_c(from, "cast a ray from");
  return keep(world_.raycast_as(held_, start, from_c(motion, "cast a ray along")));
}

const carrysim_hit* Surroundings::sweep(carrysim_shape shape, carrysim_pose from, carrysim_vec3 motion) {
  const Pose start = from_c(from, "swept a shape from a pose");
  const Vec3 way = from_c(motion, "swept a shape along");
  std::optional<geometry::Solid> own;
  const geometry::Solid& solid =
      shape.kind == CARRYSIM_HELD_SHAPE ? world_.scene()[held_].solid : own.emplace(swept_shape(shape));

  std::optional<EntityHit> first;
  for (const EntityId id : met_in(swept(transformed(solid.bounds(), start), way))) {
    if (world_[id].holding == held_) continue;
    const std::optional<geometry::Hit> hit = solid.sweep(start, way, world_.solid(id), world_[id].pose);
    if (hit && (!first || hit->fraction < first->fraction)) first = {*hit, id};
  }
  return keep(first);
}

const carrysim_contact* Surroundings::contact(std::size_t index) {
  if (!contacts_) contacts_ = find_contacts();
  return index < contacts_->size() ? &(*contacts_)[index] : nullptr;
}

const carrysim_hit* Surroundings::keep(const std::optional<EntityHit>& hit) {
  if (!hit) return nullptr;
  hits_.push_back({body(hit->entity), to_c(hit->point), to_c(hit->normal), hit->fraction});
  return &hits_.back();
}

/// What the held body could touch in a region, in id order.
std::vector<EntityId> Surroundings::met_in(const Aabb& region) const {
  std::vector<EntityId> found;
  world_.find_near(grown(region, contact_gap), found);
  std::erase_if(found,
                [&](EntityId id) { return !world_.scene().may_collide(world_.snapshot(), held_, id); });
  return found;
}

std::vector<carrysim_contact> Surroundings::find_contacts() {
  const Scene& scene = world_.scene();
  std::vector<carrysim_contact> contacts;
  for (const EntityId id : met_in(world_.bounds(held_))) {
    std::vector<geometry::Separation> gaps;
    scene[held_].solid.separations(world_[held_].pose, world_.solid(id), world_[id].pose, contact_gap, gaps);
    for (const geometry::Separation& gap : gaps)
      contacts.push_back({body(id), to_c(gap.point), to_c(gap.normal), gap.distance});
  }
  return contacts;
}

}  // namespace carrysim::carry
