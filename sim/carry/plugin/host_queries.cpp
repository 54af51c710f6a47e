#include <stdexcept>

#include "carry/plugin/host.hpp"
#include "geometry/impact_time.hpp"
#include "scenario/caps.hpp"
#include "scene/contacts.hpp"

namespace carrysim::carry {
namespace {

/// A sweep that turns stops within this depth, in meters.
constexpr double turning_tolerance = 1e-4;

/// Empty for the caster's own.
std::optional<geometry::Solid> solid_from(const carrysim_shape& shape) {
  const auto size = [](double value) {
    if (value > 0 && value <= caps::magnitude) return value;
    throw std::invalid_argument("swept a shape with a size that is not a number above 0");
  };
  switch (shape.kind) {
    case CARRYSIM_HELD_SHAPE: return std::nullopt;
    case CARRYSIM_SPHERE: return geometry::Solid(Sphere{size(shape.radius)});
    case CARRYSIM_BOX:
      return geometry::Solid(Box{{size(shape.size.x), size(shape.size.y), size(shape.size.z)}});
    case CARRYSIM_CAPSULE:
      if (size(shape.height) >= 2 * size(shape.radius))
        return geometry::Solid(Capsule{shape.radius, shape.height});
      throw std::invalid_argument("swept a capsule whose height is less than twice its radius");
    default: throw std::invalid_argument("swept a shape of an unknown kind");
  }
}

std::optional<geometry::Hit> first_hit(const geometry::Path& path, const geometry::Solid& other,
                                       const Pose& at) {
  if (path.move.turn == Vec3{}) return path.solid->sweep(path.start, path.move.shift, other, at);
  std::vector<geometry::Solid::PiecePair> scratch;
  const std::optional<double> time =
      impact_time(path, {no_entity, &other, at, {}}, turning_tolerance, scratch);
  if (!time) return std::nullopt;
  const geometry::Separation gap =
      path.solid->nearest(path.at(*time), other, at, path.travel() + contact_gap);
  return geometry::Hit{*time, gap.normal, gap.point};
}

carrysim_contact contact_with(const carrysim_body* body, const geometry::Separation& gap) {
  return {body, models::to_c(gap.point), models::to_c(gap.normal), gap.distance};
}

template <class T>
std::size_t hand_out(const std::vector<T>& items, const T** found) {
  *found = items.data();
  return items.size();
}

}  // namespace

std::int32_t Host::can_collide(EntityId a, EntityId b) {
  return world_.scene().may_collide(world_.snapshot(), known(a), known(b)) ? 1 : 0;
}

std::size_t Host::bodies_in(carrysim_vec3 low, carrysim_vec3 high, const EntityId** found) {
  world_.find_near({read_.vector(low, "searched from"), read_.vector(high, "searched up to")}, near_);
  return hand_out(near_, found);
}

std::size_t Host::jointed_to(EntityId id, const EntityId** found) {
  jointed_ = world_[known(id)].joined;
  if (!world_.scene().scenario().joints.empty() && id < served_.first_player) {
    for (const EntityId member : world_.assembly(id)) set_member(jointed_, member, member != id);
  }
  return hand_out(jointed_, found);
}

const std::vector<EntityId>& Host::met_in(EntityId caster, const Aabb& region, bool with_carriers) {
  world_.find_near(grown(region, contact_gap), met_);
  std::erase_if(met_, [&](EntityId id) {
    return can_collide(caster, id) == 0 || (!with_carriers && world_[id].holding == caster);
  });
  return met_;
}

const carrysim_hit* Host::keep(const std::optional<EntityHit>& hit) {
  if (!hit) return nullptr;
  hits_.push_back({body(hit->entity), models::to_c(hit->point), models::to_c(hit->normal), hit->fraction});
  return &hits_.back();
}

const carrysim_hit* Host::raycast(EntityId caster, carrysim_vec3 from, carrysim_vec3 motion) {
  const Vec3 start = read_.vector(from, "cast a ray from");
  const Vec3 way = read_.vector(motion, "cast a ray along");
  return keep(world_.raycast_as(known(caster), start, way));
}

const carrysim_hit* Host::sweep(EntityId caster, carrysim_shape shape, carrysim_pose from,
                                carrysim_vec3 motion, carrysim_vec3 turn) {
  geometry::Path path{
      known(caster),
      nullptr,
      read_.pose(from, "swept a shape from a pose"),
      {read_.vector(motion, "swept a shape along"), read_.vector(turn, "swept a shape through the turn")}};
  if (length(path.move.turn) > 2 * std::numbers::pi)
    throw std::invalid_argument("swept a shape through more than a full turn");
  const std::optional<geometry::Solid> own = solid_from(shape);
  path.solid = own ? &*own : &solid_of(caster);
  const double bulge = std::min(length(path.move.turn), 2.0) * path.solid->radius();
  const Aabb region = grown(swept(transformed(path.solid->bounds(), path.start), path.move.shift), bulge);
  std::optional<EntityHit> first;
  for (const EntityId id : met_in(caster, region, false)) {
    const std::optional<geometry::Hit> hit = first_hit(path, solid_of(id), world_[id].pose);
    if (hit && (!first || hit->fraction < first->fraction)) first = {*hit, id};
  }
  return keep(first);
}

void Host::find_contacts(EntityId caster, const geometry::Solid& solid, const Pose& at, double range,
                         bool with_carriers, std::vector<carrysim_contact>& found) {
  for (const EntityId id : met_in(caster, grown(transformed(solid.bounds(), at), range), with_carriers)) {
    separations_.clear();
    solid.separations(at, solid_of(id), world_[id].pose, range, separations_);
    for (const geometry::Separation& gap : separations_) found.push_back(contact_with(body(id), gap));
  }
}

std::size_t Host::overlap(EntityId caster, carrysim_shape shape, carrysim_pose at, double range,
                          const carrysim_contact** found) {
  const Pose pose = read_.pose(at, "sought overlaps at a pose");
  const double reach = read_.amount(range, "sought overlaps within");
  const std::optional<geometry::Solid> own = solid_from(shape);
  overlaps_.clear();
  find_contacts(known(caster), own ? *own : solid_of(caster), pose, reach, false, overlaps_);
  return hand_out(overlaps_, found);
}

carrysim_contact Host::nearest(EntityId a, carrysim_pose at_a, EntityId b, carrysim_pose at_b, double range) {
  const Pose first = read_.pose(at_a, "measured from a pose");
  const Pose second = read_.pose(at_b, "measured to a pose");
  read_.amount(std::abs(range), "measured within", true);
  return contact_with(body(b), solid_of(a).nearest(first, solid_of(b), second, range));
}

std::size_t Host::gaps(EntityId a, carrysim_pose at_a, EntityId b, carrysim_pose at_b, double range,
                       const carrysim_contact** found) {
  const Pose first = read_.pose(at_a, "measured from a pose");
  const Pose second = read_.pose(at_b, "measured to a pose");
  const double reach = read_.amount(range, "measured within");
  separations_.clear();
  world_.find_gaps({known(a), first}, {known(b), second}, reach, separations_);
  gaps_.clear();
  const carrysim_body* const other = body(b);
  for (const geometry::Separation& gap : separations_) gaps_.push_back(contact_with(other, gap));
  return hand_out(gaps_, found);
}

double Host::extent(EntityId id, carrysim_quat rotation, carrysim_vec3 direction) {
  const Quat turn = read_.pose({{}, rotation}, "asked for the extent at a pose").rotation;
  const Vec3 way = read_.vector(direction, "asked for the extent along");
  return solid_of(id).extent(turn, way);
}

double Host::mass_at(EntityId id, carrysim_vec3 point, carrysim_vec3 direction) {
  const Vec3 place = read_.vector(point, "asked for the mass at");
  const Vec3 way = read_.vector(direction, "asked for the mass along");
  return world_.scene()[known(id)].is(BodyType::dynamic) ? world_.effective_mass(id, place, way) : infinity;
}

}  // namespace carrysim::carry
