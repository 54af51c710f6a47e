#pragma once

#include <BulletCollision/BroadphaseCollision/btDispatcher.h>
#include <BulletCollision/CollisionDispatch/btUnionFind.h>
#include <BulletDynamics/ConstraintSolver/btConstraintSolver.h>

#include <span>
#include <vector>

#include "dynamics/bullet/rows.hpp"

namespace carrysim::dynamics::bullet {

/// Groups the bodies that touch or are jointed. Each group sleeps and is solved as one.
///
/// Bullet's own islands also take in what is merely near, and list their contacts in an order that depends on
/// all the others. Here, nothing outside an island has any part in its result.
class Islands {
 public:
  /// `bodies` are the dynamic ones. Both lists give the order within an island. Wakes islands, and puts them
  /// to sleep.
  void find(std::span<Rigid* const> bodies, std::span<Rows* const> joints, btDispatcher& dispatcher);

  void solve(btConstraintSolver& solver, const btContactSolverInfo& info, btDispatcher& dispatcher);

  /// The contacts of the islands that are awake, in an order that their bodies give. Good until a body is
  /// changed.
  std::span<btPersistentManifold* const> contacts() const { return contacts_; }

 private:
  void unite(std::span<Rigid* const> bodies, std::span<Rows* const> joints, btDispatcher& dispatcher);
  void settle_sleep(std::span<Rigid* const> bodies);

  /// A dynamic body's, or else the other's. Negative if it is asleep, or neither is dynamic.
  int island_of(const btCollisionObject& one, const btCollisionObject& other) const;

  btUnionFind sets_;
  std::vector<bool> is_awake_;  ///< By island.
  std::vector<btPersistentManifold*> contacts_;

  // What is awake, island by island.
  std::vector<btCollisionObject*> bodies_;
  std::vector<btPersistentManifold*> manifolds_;
  std::vector<btTypedConstraint*> joints_;
};

}  // namespace carrysim::dynamics::bullet
