// Answers the guard's questions from a stock Jolt world, between its updates.

#pragma once

#include <Jolt/Jolt.h>
//
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Constraints/TwoBodyConstraint.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <carrysim/guarded.h>

#include <set>

namespace jolt_adapter {

inline JPH::Vec3 in(guarded_vec3 v) { return {float(v.x), float(v.y), float(v.z)}; }
inline JPH::Quat in(guarded_quat q) {
  return JPH::Quat(float(q.x), float(q.y), float(q.z), float(q.w)).Normalized();
}
inline guarded_vec3 out(JPH::Vec3Arg v) { return {v.GetX(), v.GetY(), v.GetZ()}; }
inline guarded_quat out(JPH::QuatArg q) { return {q.GetX(), q.GetY(), q.GetZ(), q.GetW()}; }

/// Jolt's invalid id, which the world end of a joint has, becomes 0.
inline guarded_id id_of(JPH::BodyID body) { return body.GetIndexAndSequenceNumber() + 1U; }
inline JPH::BodyID jolt_id(guarded_id id) { return JPH::BodyID(static_cast<JPH::uint32>(id - 1)); }
inline JPH::PhysicsSystem& system_of(void* user) { return *static_cast<JPH::PhysicsSystem*>(user); }
inline JPH::BodyInterface& bodies_of(void* user) { return system_of(user).GetBodyInterfaceNoLock(); }
inline JPH::Body* body_of(void* user, guarded_id id) {
  return system_of(user).GetBodyLockInterfaceNoLock().TryGetBody(jolt_id(id));
}

inline void read(void* user, guarded_id id, guarded_body* into) {
  const JPH::Body* body = body_of(user, id);
  if (body == nullptr || !body->IsInBroadPhase()) return;
  const JPH::AABox bounds = body->GetShape()->GetLocalBounds();
  *into = {.kind = body->IsDynamic() ? GUARDED_PROP : GUARDED_LEVEL,
           .pose = {out(body->GetCenterOfMassPosition()), out(body->GetRotation())},
           .velocity = out(body->GetLinearVelocity()),
           .angular_velocity = out(body->GetAngularVelocity()),
           .bounds_min = out(bounds.mMin),
           .bounds_max = out(bounds.mMax)};
  if (!body->IsDynamic()) return;
  const JPH::MotionProperties& motion = *body->GetMotionProperties();
  into->asleep = body->IsActive() ? 0 : 1;
  into->thickness = 2 * body->GetShape()->GetInnerRadius();
  into->mass = 1 / motion.GetInverseMass();
  into->inertia = out(motion.GetInverseInertiaDiagonal().Reciprocal());
  into->principal_axes = out(motion.GetInertiaRotation());
  into->gravity = out(system_of(user).GetGravity() * motion.GetGravityFactor());
}

inline void find_near(void* user, guarded_id id, guarded_vec3 low, guarded_vec3 high, guarded_bodies* found) {
  const JPH::PhysicsSystem& system = system_of(user);
  const JPH::Body& body = *body_of(user, id);
  JPH::AllHitCollisionCollector<JPH::CollideShapeBodyCollector> hits;
  system.GetBroadPhaseQuery().CollideAABox({in(low), in(high)}, hits,
                                           system.GetDefaultBroadPhaseLayerFilter(body.GetObjectLayer()),
                                           system.GetDefaultLayerFilter(body.GetObjectLayer()));
  for (const JPH::BodyID hit : hits.mHits) {
    const JPH::Body& other = *body_of(user, id_of(hit));
    if (&other != &body && !other.IsSensor() &&
        body.GetCollisionGroup().CanCollide(other.GetCollisionGroup()))
      guarded_add_body(found, id_of(hit));
  }
}

inline void find_contacts(void* user, guarded_id id, guarded_pose at, guarded_id other, guarded_pose other_at,
                          double range, guarded_contacts* found) {
  JPH::CollideShapeSettings settings;
  settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
  settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
  const JPH::Vec3 origin = in(at.position);  // Floats are finest around it.
  // A wide query can be wrong about an overlap by its whole range, so a narrow one comes first.
  std::set<std::pair<JPH::uint32, JPH::uint32>> known;
  for (const double reach : {0.001, range}) {
    settings.mMaxSeparationDistance = float(reach);
    JPH::AllHitCollisionCollector<JPH::CollideShapeCollector> hits;
    JPH::CollisionDispatch::sCollideShapeVsShape(
        body_of(user, id)->GetShape(), body_of(user, other)->GetShape(), JPH::Vec3::sOne(), JPH::Vec3::sOne(),
        JPH::Mat44::sRotation(in(at.rotation)),
        JPH::Mat44::sRotationTranslation(in(other_at.rotation), in(other_at.position) - origin), {}, {},
        settings, hits);
    for (const JPH::CollideShapeResult& hit : hits.mHits) {
      if (!known.emplace(hit.mSubShapeID1.GetValue(), hit.mSubShapeID2.GetValue()).second) continue;
      guarded_add_contact(found, out(origin + hit.mContactPointOn2),
                          out(-hit.mPenetrationAxis.NormalizedOr(JPH::Vec3::sAxisY())),
                          -hit.mPenetrationDepth);
    }
  }
}

inline void find_jointed(void* user, guarded_id id, guarded_bodies* found) {
  for (const JPH::Ref<JPH::Constraint>& constraint : system_of(user).GetConstraints()) {
    if (!constraint->GetEnabled() || constraint->GetType() != JPH::EConstraintType::TwoBodyConstraint)
      continue;
    const auto& joint = static_cast<const JPH::TwoBodyConstraint&>(*constraint);
    if (id_of(joint.GetBody1()->GetID()) == id) guarded_add_body(found, id_of(joint.GetBody2()->GetID()));
    if (id_of(joint.GetBody2()->GetID()) == id) guarded_add_body(found, id_of(joint.GetBody1()->GetID()));
  }
}

inline void set_pose(void* user, guarded_id id, guarded_pose pose) {
  const JPH::Vec3 center = in(pose.rotation) * body_of(user, id)->GetShape()->GetCenterOfMass();
  bodies_of(user).SetPositionAndRotation(jolt_id(id), in(pose.position) - center, in(pose.rotation),
                                         JPH::EActivation::Activate);
}

inline void set_velocity(void* user, guarded_id id, guarded_vec3 linear, guarded_vec3 angular) {
  bodies_of(user).SetLinearAndAngularVelocity(jolt_id(id), in(linear), in(angular));
}

inline void add_force(void* user, guarded_id id, guarded_vec3 force, guarded_vec3 torque) {
  bodies_of(user).AddForceAndTorque(jolt_id(id), in(force), in(torque));
}

inline void scale_mass(void* user, guarded_id id, double factor) {
  JPH::MotionProperties& motion = *body_of(user, id)->GetMotionProperties();
  motion.SetInverseMass(motion.GetInverseMass() / float(factor));
  motion.SetInverseInertia(motion.GetInverseInertiaDiagonal() / float(factor), motion.GetInertiaRotation());
}

inline guarded_engine engine_for(JPH::PhysicsSystem& system) {
  return {&system,  read,         find_near, find_contacts, find_jointed,
          set_pose, set_velocity, add_force, scale_mass};
}

}  // namespace jolt_adapter
