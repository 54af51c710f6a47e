#pragma once

#include <algorithm>
#include <span>

#include "dynamics/materials.hpp"
#include "geometry/mass.hpp"
#include "geometry/solid.hpp"
#include "scenario/body.hpp"
#include "scenario/engines.hpp"

namespace carrysim::dynamics {

// What an engine is asked to build, in SI units and radians.

struct WorldDef {
  std::size_t capacity = 0;  ///< Every id is below this.
  Vec3 gravity;
  std::optional<int> solver_iterations;
  JoltSettings jolt;
  bool has_stock_ccd = false;  ///< Some body will ask for the engine's own.
  bool reports_impacts = false;
  PhysicsRules rules = PhysicsRules::carrysim;
};

/// What a body meets.
struct Collision {
  std::uint64_t layers = 0;
  std::uint64_t meets = 0;    ///< What is on any of these layers,
  std::uint64_t ignores = 0;  ///< and on none of these.
  bool is_level = false;      ///< Static or kinematic, and no player.
  bool meets_level_only = false;
  std::span<const EntityId> passes_through;  ///< In id order.
  bool one_mask_suffices = false;

  bool seeks(const Collision& other) const { return (meets & other.layers) != 0; }

  bool accepts(EntityId id, const Collision& other) const {
    // In Godot it is enough that one which can be pushed seeks the other.
    const bool is_sought = one_mask_suffices && other.one_mask_suffices
                               ? (!is_level && seeks(other)) || (!other.is_level && other.seeks(*this))
                               : seeks(other);
    return is_sought && (ignores & other.layers) == 0 && (!meets_level_only || other.is_level) &&
           !std::ranges::binary_search(passes_through, id);
  }
};

/// The one rule of who meets whom, for engines, players, rays and checks alike.
inline bool meet(EntityId a, const Collision& of_a, EntityId b, const Collision& of_b) {
  return a != b && !(of_a.is_level && of_b.is_level) && of_a.accepts(b, of_b) && of_b.accepts(a, of_a);
}

struct BodyDef {
  BodyType type = BodyType::dynamic;
  const Shape& shape;            ///< Around the body's origin.
  const geometry::Solid& solid;  ///< The same around its center of mass. It outlives the body.
  geometry::MassProperties mass;
  Pose start;  ///< Of the center of mass.
  Collision collision;
  double friction = 0;
  double restitution = 0;
  Ccd ccd = Ccd::off;
  bool rough = false;
  bool absorbent = false;
  double gravity_scale = 1;

  Material material() const { return {friction, restitution, rough, absorbent}; }
};

/// A body at a pose that it need not have.
struct Placed {
  EntityId id;
  Pose pose;
};

/// It is solved implicitly, and so is stable for any mass and tick rate.
struct Spring {
  double stiffness = infinity;  ///< Infinity is rigid.
  double damping = 0;
};

struct JointDef {
  JointType type = JointType::ball;
  EntityId body = no_entity;
  EntityId other = no_entity;
  Pose frame;  ///< In the world, with both bodies at their starts. X is the axis.
  std::optional<std::array<double, 2>>
      range;            ///< Of the turn about the axis, or of a slider's shift along it.
  double swing = 0;     ///< Of a cone.
  double friction = 0;  ///< N·m, or a slider's N.

  // An engine gets these as a Drive, from an Actuator.
  std::optional<JointMotor> motor;
  std::optional<Spring> spring;
  double rest = 0;  ///< Of the spring.
};

struct JointLoad {
  Vec3 force;
  Vec3 torque;
};

/// The size of what a joint's locks and stops bore in a step.
struct JointImpulse {
  double linear = 0;   ///< N·s.
  double angular = 0;  ///< N·m·s, about the anchor.
};

}  // namespace carrysim::dynamics
