#pragma once

#include <BulletDynamics/Dynamics/btDiscreteDynamicsWorld.h>

#include <vector>

#include "dynamics/bullet/islands.hpp"
#include "dynamics/bullet/narrow_phase.hpp"
#include "dynamics/bullet/taut_links.hpp"

namespace carrysim::dynamics::bullet {

/// Bullet's world, stepped with our own contacts, islands, CCD and rule for sleep.
class DynamicsWorld final : public btDiscreteDynamicsWorld {
 public:
  using btDiscreteDynamicsWorld::btDiscreteDynamicsWorld;

  /// Bullet frees the contacts that its CCD predicts only at the start of the next step.
  ~DynamicsWorld() override { releasePredictiveContacts(); }

  /// Call this when a body is added or removed, or becomes or ceases to be dynamic.
  void bodies_changed() { is_surveyed_ = false; }

  /// Tells the broadphase where a body is, and where it may get in `dt`.
  void update_bounds(Rigid& body, double dt = 0);

  /// They are solved in the order in which they were added.
  void add_joint(Rows& joint) { joints_.push_back(&joint); }
  void remove_joint(const Rows& joint);

  void step(double dt);

  /// Those that the last step solved.
  std::span<btPersistentManifold* const> contacts() const { return islands_.contacts(); }

 private:
  void survey();
  void accelerate(Rigid& body, double dt) const;
  void advance(double dt);
  bool review_moves();
  void make_moves();
  bool stop_short(Rigid& body, bool by_level_only);

  bool is_surveyed_ = false;
  bool any_has_stock_ccd_ = false;
  std::vector<Rigid*> dynamic_;
  std::vector<Rigid*> kinematic_;
  std::vector<Rigid*> continuous_;  ///< Those with `ccd: true`.
  std::vector<Rows*> joints_;
  NarrowPhase narrow_phase_;
  Islands islands_;
  TautLinks taut_links_;
  std::vector<Rigid*> near_;
  std::vector<geometry::Solid::PiecePair> pieces_;
};

}  // namespace carrysim::dynamics::bullet
