#include "physics/dynamics_world.hpp"

namespace carrysim {
namespace {

constexpr double sleep_delay = 0.5;  // s, as in Godot.

}  // namespace

btScalar Solver::solveGroupCacheFriendlyIterations(btCollisionObject** bodies, int body_count,
                                                   btPersistentManifold** manifolds, int manifold_count,
                                                   btTypedConstraint** joints, int joint_count,
                                                   const btContactSolverInfo& info, btIDebugDraw* drawer) {
  if (joint_count == 0 && m_tmpSolverContactConstraintPool.size() == 0) return 0;
  return btSequentialImpulseConstraintSolver::solveGroupCacheFriendlyIterations(
      bodies, body_count, manifolds, manifold_count, joints, joint_count, info, drawer);
}

void DynamicsWorld::step(double dt) {
  if (!is_surveyed_) survey();
  if (dynamic_.empty()) return track_kinematic_bodies();
  stepSimulation(dt, 0);
  // Bullet's sleep delay is one global, so a body that has rested long enough has its timer run forward.
  for (btRigidBody* body : dynamic_) {
    if (body->getDeactivationTime() >= sleep_delay) body->setDeactivationTime(gDeactivationTime + dt);
  }
}

void DynamicsWorld::survey() {
  dynamic_.clear();
  kinematic_.clear();
  any_has_ccd_ = false;
  for (int i = 0; i < m_collisionObjects.size(); ++i) {
    btRigidBody* body = btRigidBody::upcast(m_collisionObjects[i]);
    if (body->isKinematicObject()) {
      kinematic_.push_back(body);
    } else if (!body->isStaticObject()) {
      dynamic_.push_back(body);
      any_has_ccd_ |= body->getCcdMotionThreshold() != 0;
    }
  }
  is_surveyed_ = true;
}

/// All that a step does if no body is dynamic, as when a whole pile has frozen. The broadphase has to keep
/// up, since the order of its pairs will decide how bodies move after a thaw.
void DynamicsWorld::track_kinematic_bodies() {
  releasePredictiveContacts();
  for (btRigidBody* body : kinematic_) {
    body->clearForces();
    if (body->isActive()) updateSingleAabb(body);
  }
  computeOverlappingPairs();
}

/// Bullet predicts every body's move before it asks whether the body has CCD.
void DynamicsWorld::createPredictiveContacts(btScalar dt) {
  any_has_ccd_ ? btDiscreteDynamicsWorld::createPredictiveContacts(dt) : releasePredictiveContacts();
}

}  // namespace carrysim
