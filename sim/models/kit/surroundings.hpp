#pragma once

#include <span>

#include "geometry/mass.hpp"
#include "geometry/path.hpp"
#include "models/kit/values.hpp"

namespace carrysim::models {

inline geometry::Separation from_c(const carrysim_contact& contact) {
  return {contact.distance, from_c(contact.normal), from_c(contact.point)};
}

inline geometry::MassProperties mass_of(const carrysim_body& body) {
  return {body.mass, from_c(body.center_of_mass), from_c(body.principal_axes),
          from_c(body.principal_inertia)};
}

/// The shape of one body, which can be asked about at any pose. It answers as a geometry::Solid does.
class BodyShape {
 public:
  BodyShape(const carrysim_world& world, const carrysim_body& body) : world_(&world), body_(&body) {}

  double radius() const { return body_->radius; }
  Aabb bounds() const { return {from_c(body_->bounds_min), from_c(body_->bounds_max)}; }

  double extent(Quat rotation, Vec3 direction) const {
    return world_->extent(world_, body_->id, to_c(rotation), to_c(direction));
  }

  geometry::Separation nearest(const Pose& at, const BodyShape& other, const Pose& at_other,
                               double range) const {
    return from_c(world_->nearest(world_, body_->id, to_c(at), other.body_->id, to_c(at_other), range));
  }

 private:
  const carrysim_world* world_;
  const carrysim_body* body_;
};

struct BodyHit : geometry::Hit {
  EntityId entity = no_entity;
};

/// A carrysim_world, in our own types. It is all that a model knows of the run.
class Surroundings {
 public:
  explicit Surroundings(const carrysim_world& world) : world_(&world) {}

  const carrysim_world& raw() const { return *world_; }
  const carrysim_body& operator[](EntityId id) const { return *world_->body(world_, id); }

  double dt() const { return 1 / world_->tick_rate; }
  Motion motion(EntityId id) const { return motion_of((*this)[id]); }
  BodyShape shape(EntityId id) const { return {*world_, (*this)[id]}; }

  /// The motion of `surface` if it is a deck, and otherwise none.
  Motion deck_motion(EntityId surface) const {
    return surface != no_entity && (*this)[surface].type == CARRYSIM_KINEMATIC ? motion(surface) : Motion{};
  }

  /// Good until the next call.
  std::span<const carrysim_contact> overlaps(EntityId caster, const Pose& at, double range) const {
    const carrysim_contact* found = nullptr;
    const std::size_t count = world_->overlap(world_, caster, {}, to_c(at), range, &found);
    return {found, count};
  }

  std::optional<BodyHit> raycast_as(EntityId caster, Vec3 from, Vec3 motion) const {
    return as_hit(world_->raycast(world_, caster, to_c(from), to_c(motion)));
  }

  std::optional<BodyHit> sweep(EntityId caster, const Pose& from, const geometry::Move& move) const {
    return as_hit(world_->sweep(world_, caster, {}, to_c(from), to_c(move.shift), to_c(move.turn)));
  }

  double effective_mass(EntityId id, Vec3 point, Vec3 direction) const {
    return world_->mass_at(world_, id, to_c(point), to_c(direction));
  }

  void set_velocity(EntityId id, Vec3 linear, Vec3 angular) const {
    world_->set_velocity(world_, id, to_c(linear), to_c(angular));
  }

 private:
  static std::optional<BodyHit> as_hit(const carrysim_hit* hit) {
    if (hit == nullptr) return std::nullopt;
    return BodyHit{{hit->fraction, from_c(hit->normal), from_c(hit->point)}, hit->body->id};
  }

  const carrysim_world* world_;
};

}  // namespace carrysim::models
