#pragma once

#include <BulletCollision/BroadphaseCollision/btCollisionAlgorithm.h>

#include <span>
#include <vector>

#include "dynamics/bullet/rigid.hpp"

namespace carrysim::dynamics::bullet {

/// One point at which a body `a` meets a body `b`. Bullet's own record of it points here.
struct ContactPoint {
  Vec3 normal;  ///< Toward `a`.
  Vec3 arm;     ///< From the center of `a`.
  double distance = 0;
  double bounce = 0;       ///< The speed at which the two must part, in m/s.
  double next_bounce = 0;  ///< The same for the next step, if they only close their gap in this one.
  double braking = 0;      ///< What closing that gap took in the last step, in N·s.
  double spent = 0;  ///< Its share of the energy that closing gaps took, in J. A bounce may return no more.

  // On `a`, in N·s. The solver starts from those of the last step.
  double impulse = 0;
  Vec3 friction;
};

/// The contact points of one pair of Bullet's broadphase, which owns this.
class Manifold final : public btCollisionAlgorithm {
 public:
  /// Creates it if the pair has none yet.
  static Manifold& of(btBroadphasePair& pair, btDispatcher& dispatcher);

  Manifold(const Manifold&) = delete;
  Manifold& operator=(const Manifold&) = delete;
  ~Manifold() override { clear(); }

  /// The two have parted.
  void clear();

  /// Takes this step's points, as they lie on `b`. They inherit from the nearest of the last step's.
  void update(const Rigid& a, const Rigid& b, std::span<const geometry::Separation> patch, double dt);

  // Bullet's narrow phase never runs.
  void processCollision(const btCollisionObjectWrapper* /*a*/, const btCollisionObjectWrapper* /*b*/,
                        const btDispatcherInfo& /*info*/, btManifoldResult* /*result*/) override {}
  btScalar calculateTimeOfImpact(btCollisionObject* /*a*/, btCollisionObject* /*b*/,
                                 const btDispatcherInfo& /*info*/, btManifoldResult* /*result*/) override {
    return 1;
  }
  void getAllContactManifolds(btManifoldArray& /*all*/) override {}

 private:
  explicit Manifold(btDispatcher& dispatcher) : btCollisionAlgorithm({&dispatcher, 0}) {}

  void inherit();
  void resize(std::size_t points);

  const Rigid* a_ = nullptr;
  const Rigid* b_ = nullptr;
  std::vector<ContactPoint> points_;
  std::vector<ContactPoint> previous_;
  std::vector<btPersistentManifold*> quartets_;  ///< One of Bullet's holds four points.
};

}  // namespace carrysim::dynamics::bullet
