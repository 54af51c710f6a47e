#pragma once

#include <deque>
#include <exception>

#include "carry/plugin/body_views.hpp"
#include "carry/plugin/reader.hpp"

namespace carrysim::carry {

/// Serves a carrysim_world to one model, and owns all that it hands out. See plugin.h for each function.
class Host {
 public:
  Host(World& world, Reader reader);
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;

  World& world() const { return world_; }
  const Reader& reader() const { return read_; }

  /// Before each call of the model.
  const carrysim_world* begin_call();

  /// Keeps the first of the exceptions that are being handled, for rethrow_error().
  void keep_error();
  void rethrow_error();

  const carrysim_body* body(EntityId id);
  const carrysim_hit* raycast(EntityId caster, carrysim_vec3 from, carrysim_vec3 motion);
  const carrysim_hit* sweep(EntityId caster, carrysim_shape shape, carrysim_pose from, carrysim_vec3 motion,
                            carrysim_vec3 turn);

  /// Appends what a shape at a pose is within `range` of, among what `caster` meets.
  void find_contacts(EntityId caster, const geometry::Solid& solid, const Pose& at, double range,
                     bool with_carriers, std::vector<carrysim_contact>& found);

 private:
  // Queries.
  std::int32_t can_collide(EntityId a, EntityId b);
  std::size_t bodies_in(carrysim_vec3 low, carrysim_vec3 high, const EntityId** found);
  std::size_t jointed_to(EntityId id, const EntityId** found);
  std::size_t overlap(EntityId caster, carrysim_shape shape, carrysim_pose at, double range,
                      const carrysim_contact** found);
  carrysim_contact nearest(EntityId a, carrysim_pose at_a, EntityId b, carrysim_pose at_b, double range);
  std::size_t gaps(EntityId a, carrysim_pose at_a, EntityId b, carrysim_pose at_b, double range,
                   const carrysim_contact** found);
  double extent(EntityId id, carrysim_quat rotation, carrysim_vec3 direction);
  double mass_at(EntityId id, carrysim_vec3 point, carrysim_vec3 direction);

  // Actions.
  void apply_impulse(EntityId id, carrysim_vec3 linear, carrysim_vec3 angular);
  void apply_force(EntityId id, carrysim_vec3 force, carrysim_vec3 torque);
  void set_velocity(EntityId id, carrysim_vec3 linear, carrysim_vec3 angular);
  void scale_mass(EntityId id, double factor);
  void set_pose(EntityId id, carrysim_pose pose);
  void report(EntityId player, carrysim_vec3 velocity, std::int32_t blocked);

  EntityId known(EntityId id) const;
  const geometry::Solid& solid_of(EntityId id) const { return world_.solid(known(id)); }
  const std::vector<EntityId>& met_in(EntityId caster, const Aabb& region, bool with_carriers);
  const carrysim_hit* keep(const std::optional<EntityHit>& hit);

  World& world_;
  Reader read_;
  BodyViews views_;
  carrysim_world served_{};
  std::exception_ptr error_;

  // What was last handed out, and scratch.
  std::deque<carrysim_hit> hits_;
  std::vector<EntityId> near_, jointed_, met_;
  std::vector<carrysim_contact> overlaps_, gaps_;
  std::vector<geometry::Separation> separations_;
};

}  // namespace carrysim::carry
