// Answers the guard's questions from a stock Bullet world. A body's id is its address.

#pragma once

#include <btBulletDynamicsCommon.h>
#include <carrysim/guarded.h>

#include <bit>

namespace bullet_adapter {

inline btVector3 in(guarded_vec3 v) { return {btScalar(v.x), btScalar(v.y), btScalar(v.z)}; }
inline btTransform in(const guarded_pose& pose) {
  const guarded_quat q = pose.rotation;
  return btTransform(btQuaternion(btScalar(q.x), btScalar(q.y), btScalar(q.z), btScalar(q.w)),
                     in(pose.position));
}
inline guarded_vec3 out(const btVector3& v) { return {v.x(), v.y(), v.z()}; }

inline guarded_id id_of(const btCollisionObject* body) { return std::bit_cast<uintptr_t>(body); }
inline btRigidBody& body_of(guarded_id id) {
  return *std::bit_cast<btRigidBody*>(static_cast<uintptr_t>(id));
}
inline btDynamicsWorld& world_of(void* user) { return *static_cast<btDynamicsWorld*>(user); }

inline btRigidBody& woken(guarded_id id) {
  body_of(id).activate();
  return body_of(id);
}

inline void read(void* /*user*/, guarded_id id, guarded_body* into) {
  const btRigidBody& body = body_of(id);
  const btQuaternion q = body.getOrientation();
  btVector3 low;
  btVector3 high;
  body.getCollisionShape()->getAabb(btTransform::getIdentity(), low, high);
  *into = {.kind = body.isStaticOrKinematicObject() ? GUARDED_LEVEL : GUARDED_PROP,
           .pose = {out(body.getCenterOfMassPosition()), {q.x(), q.y(), q.z(), q.w()}},
           .velocity = out(body.getLinearVelocity()),
           .angular_velocity = out(body.getAngularVelocity()),
           .bounds_min = out(low),
           .bounds_max = out(high),
           .asleep = body.isActive() ? 0 : 1,
           .mass = body.getMass(),
           .inertia = out(body.getLocalInertia()),
           .principal_axes = {0, 0, 0, 1},
           .gravity = out(body.getGravity())};
}

inline void find_near(void* user, guarded_id id, guarded_vec3 low, guarded_vec3 high, guarded_bodies* found) {
  struct Collector : btBroadphaseAabbCallback {
    Collector(const btRigidBody& of, guarded_bodies* into) : body(of), found(into) {}

    bool process(const btBroadphaseProxy* proxy) override {
      const btBroadphaseProxy* own = body.getBroadphaseHandle();
      const btRigidBody* other = btRigidBody::upcast(static_cast<btCollisionObject*>(proxy->m_clientObject));
      if (other != nullptr && other != &body && other->hasContactResponse() && body.checkCollideWith(other) &&
          (own->m_collisionFilterGroup & proxy->m_collisionFilterMask) != 0 &&
          (proxy->m_collisionFilterGroup & own->m_collisionFilterMask) != 0)
        guarded_add_body(found, id_of(other));
      return true;
    }

    const btRigidBody& body;
    guarded_bodies* found;
  } collector(body_of(id), found);
  world_of(user).getBroadphase()->aabbTest(in(low), in(high), collector);
}

inline void find_contacts(void* user, guarded_id id, guarded_pose at, guarded_id other, guarded_pose other_at,
                          double range, guarded_contacts* found) {
  struct Collector : btCollisionWorld::ContactResultCallback {
    btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* a, int /*part*/,
                             int /*index*/, const btCollisionObjectWrapper* /*b*/, int /*part*/,
                             int /*index*/) override {
      const bool is_swapped = a->getCollisionObject() != &first;
      guarded_add_contact(found, out(is_swapped ? point.m_positionWorldOnA : point.m_positionWorldOnB),
                          out(is_swapped ? -point.m_normalWorldOnB : point.m_normalWorldOnB),
                          point.getDistance());
      return 0;
    }

    btCollisionObject first, second;
    guarded_contacts* found = nullptr;
  } collector;
  collector.found = found;
  collector.first.setCollisionShape(body_of(id).getCollisionShape());
  collector.first.setWorldTransform(in(at));
  collector.second.setCollisionShape(body_of(other).getCollisionShape());
  collector.second.setWorldTransform(in(other_at));
  collector.m_closestDistanceThreshold = btScalar(range + 1e-6);  // At 0, Bullet would use other algorithms.
  world_of(user).contactPairTest(&collector.first, &collector.second, collector);
}

inline void find_jointed(void* user, guarded_id id, guarded_bodies* found) {
  for (int i = 0; i < world_of(user).getNumConstraints(); ++i) {
    const btTypedConstraint& joint = *world_of(user).getConstraint(i);
    if (joint.isEnabled() && id_of(&joint.getRigidBodyA()) == id)
      guarded_add_body(found, id_of(&joint.getRigidBodyB()));
    if (joint.isEnabled() && id_of(&joint.getRigidBodyB()) == id)
      guarded_add_body(found, id_of(&joint.getRigidBodyA()));
  }
}

inline void set_pose(void* user, guarded_id id, guarded_pose pose) {
  woken(id).setCenterOfMassTransform(in(pose));
  world_of(user).updateSingleAabb(&body_of(id));
}

inline void set_velocity(void* /*user*/, guarded_id id, guarded_vec3 linear, guarded_vec3 angular) {
  woken(id).setLinearVelocity(in(linear));
  body_of(id).setAngularVelocity(in(angular));
}

inline void add_force(void* /*user*/, guarded_id id, guarded_vec3 force, guarded_vec3 torque) {
  woken(id).applyCentralForce(in(force));
  body_of(id).applyTorque(in(torque));
}

inline void scale_mass(void* /*user*/, guarded_id id, double factor) {
  btRigidBody& body = body_of(id);
  body.setMassProps(body.getMass() * btScalar(factor), body.getLocalInertia() * btScalar(factor));
  body.updateInertiaTensor();
}

inline guarded_engine engine_for(btDynamicsWorld& world) {
  return {&world,   read,         find_near, find_contacts, find_jointed,
          set_pose, set_velocity, add_force, scale_mass};
}

}  // namespace bullet_adapter
