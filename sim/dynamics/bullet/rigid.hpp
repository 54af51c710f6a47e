#pragma once

#include <BulletDynamics/Dynamics/btRigidBody.h>

#include "dynamics/definitions.hpp"
#include "geometry/bullet_math.hpp"
#include "geometry/mass.hpp"
#include "geometry/path.hpp"

namespace carrysim::dynamics::bullet {

/// A Bullet body, with what our contacts need of it. Bullet's own frame for it is that of its principal axes.
struct Rigid final : btRigidBody {
  explicit Rigid(btCollisionShape& shape) : btRigidBody(0, nullptr, &shape) {}

  static Rigid& of(btCollisionObject& object) { return static_cast<Rigid&>(object); }
  static const Rigid& of(const btCollisionObject& object) { return static_cast<const Rigid&>(object); }
  static Rigid& of(const btBroadphaseProxy& proxy) {
    return of(*static_cast<btCollisionObject*>(proxy.m_clientObject));
  }

  bool is_dynamic() const { return !isStaticOrKinematicObject(); }
  Vec3 velocity() const { return geometry::from_bullet(getLinearVelocity()); }
  Vec3 spin() const { return geometry::from_bullet(getAngularVelocity()); }
  Vec3 velocity_at(Vec3 point) const { return velocity() + cross(spin(), point - pose.position); }

  void place(const Pose& at) {
    pose = at;
    setCenterOfMassTransform(geometry::to_bullet(Pose{at.position, at.rotation * mass.axes}));
  }

  void set_collision(const Collision& given) {
    passes_through.assign(given.passes_through.begin(), given.passes_through.end());
    collision = given;
    collision.passes_through = passes_through;
  }

  EntityId id = no_entity;
  Collision collision;
  std::vector<EntityId> passes_through;    ///< What `collision` points to.
  const geometry::Solid* solid = nullptr;  ///< Null for a bare mass, which meets nothing.
  geometry::MassProperties mass;
  Material material;
  PhysicsRules rules = PhysicsRules::carrysim;
  Ccd ccd = Ccd::off;
  bool smooth_seams = true;
  bool is_watched = false;
  double gravity_scale = 1;
  EntityId bearer = no_entity;  ///< What it rides on, and so has no contacts with.
  EntityId rider = no_entity;   ///< Whose weight it is, if it is a bare mass.

  Pose start;
  Pose pose;  ///< Of its center of mass, with its own axes.
  Vec3 force;
  Vec3 torque;

  // Of the step under way.
  mutable bool has_lost_contact = false;  ///< Which wakes it.
  Vec3 acceleration;                      ///< By gravity and `force`.
  geometry::Move
      correction;       ///< Takes it out of overlaps, and back to its joints. It leaves no velocity behind.
  geometry::Move move;  ///< What it is about to do.
};

/// Two things are in contact from this far apart, in meters. The solver lets them close just that gap.
inline constexpr double contact_range = 0.02;

/// Whether two bodies are kept apart at any speed.
inline bool is_continuous(const Rigid& a, const Rigid& b) { return a.ccd == Ccd::on || b.ccd == Ccd::on; }

/// Whether contacts act between two bodies whose layers meet.
inline bool responds(const Rigid& a, const Rigid& b) {
  return (a.is_dynamic() || b.is_dynamic()) && a.bearer != b.id && b.bearer != a.id;
}

}  // namespace carrysim::dynamics::bullet
