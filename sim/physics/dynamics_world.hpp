#pragma once

#include <btBulletDynamicsCommon.h>

#include <vector>

namespace carrysim {

/// Bullet's solver, which does not iterate over nothing, as it would for a body in the air.
class Solver final : public btSequentialImpulseConstraintSolver {
  btScalar solveGroupCacheFriendlyIterations(btCollisionObject** bodies, int body_count,
                                             btPersistentManifold** manifolds, int manifold_count,
                                             btTypedConstraint** joints, int joint_count,
                                             const btContactSolverInfo& info, btIDebugDraw* drawer) override;
};

/// Bullet's world, with our rules for sleep and kinematic bodies, and less the work that could change
/// nothing.
class DynamicsWorld final : public btDiscreteDynamicsWorld {
 public:
  using btDiscreteDynamicsWorld::btDiscreteDynamicsWorld;

  /// Bullet frees the contacts that CCD predicts only at the start of the next step.
  ~DynamicsWorld() override { releasePredictiveContacts(); }

  /// Call this when a body is added or removed, or becomes or ceases to be dynamic.
  void bodies_changed() { is_surveyed_ = false; }

  void step(double dt);

 private:
  void survey();
  void track_kinematic_bodies();

  void createPredictiveContacts(btScalar dt) override;

  /// Bullet would derive a kinematic body's velocity from its last move. A walking player would then shove
  /// with unlimited force, and a deck would carry its load one step late.
  void saveKinematicState(btScalar /*dt*/) override {}

  /// No body has a motion state.
  void synchronizeMotionStates() override {}

  bool is_surveyed_ = false;
  bool any_has_ccd_ = false;
  std::vector<btRigidBody*> dynamic_;
  std::vector<btRigidBody*> kinematic_;
};

}  // namespace carrysim
