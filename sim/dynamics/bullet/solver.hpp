#pragma once

#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>

#include <optional>

#include "dynamics/bullet/direct_solver.hpp"

namespace carrysim::dynamics::bullet {

/// Bullet's sequential impulse solver, run so that it adds no energy.
///
/// It solves an island twice. The first pass finds velocities, and takes no notice of overlaps or of joints
/// that have drifted. The second mends those by Rigid::correction, which moves bodies without speeding them
/// up.
class Solver final : public btSequentialImpulseConstraintSolver {
 public:
  /// With `iterations`, each pass makes that many rounds. Without, it goes on until it is accurate.
  explicit Solver(std::optional<int> iterations) : iterations_(iterations) {}

  /// Sets up Bullet for the above.
  static void configure(btContactSolverInfo& info);

 private:
  /// What the second pass needs of a joint's row or a contact.
  struct Gap {
    double size;
    double least_speed;     ///< That the first pass allowed it.
    double slop;            ///< An error that is left alone.
    bool is_drive = false;  ///< It has no position to mend.
    double bounce = 0;      ///< The same speed, if it is that of a bounce.
  };

  btScalar solveGroupCacheFriendlyIterations(btCollisionObject** bodies, int body_count,
                                             btPersistentManifold** manifolds, int manifold_count,
                                             btTypedConstraint** joints, int joint_count,
                                             const btContactSolverInfo& info, btIDebugDraw* drawer) override;

  void load_rows(std::span<btTypedConstraint*> joints, double dt);
  void store_impulses(std::span<btTypedConstraint*> joints);
  void start_warm();
  double work() const;
  void keep_bounces_passive(double dt);
  double speed_tolerance(double dt) const;
  void solve(double tolerance, bool deserves_direct);
  double relax();
  bool is_lopsided() const;
  void correct_positions(double dt);

  std::optional<int> iterations_;
  Island island_;
  std::vector<Gap> gaps_;  ///< For each row of a joint, and each contact.
  bool is_bouncy_ = false;
  DirectSolver direct_;
};

}  // namespace carrysim::dynamics::bullet
