#pragma once

#include "core/motion.hpp"
#include "dynamics/definitions.hpp"
#include "dynamics/drive.hpp"

namespace carrysim::dynamics {

/// Ties a dynamic body to a hand of infinite mass.
struct HandJoint {
  Vec3 grip;      ///< In the body's own frame, from its center of mass.
  Pose target;    ///< Where the grip and the body's rotation should be at the start of the tick,
  Vec3 velocity;  ///< and how the target moves during it.
  Vec3 angular_velocity;
  Spring linear;                  ///< N/m and N·s/m.
  std::optional<Spring> angular;  ///< N·m/rad and N·m·s/rad. Empty leaves rotation free.
  double max_force = infinity;    ///< What the joint can exert, in any direction.
  double max_torque = infinity;
};

/// A hand joint from step to step.
class Hand {
 public:
  explicit Hand(EntityId body) : body_(body) {}

  EntityId body() const { return body_; }
  const JointLoad& load() const { return load_; }  ///< On the body at the grip, mean over the last tick.

  void set(const HandJoint& joint) { joint_ = joint; }

  /// For the next step. `gravity` is what the body feels.
  Drive drive(const Motion& body, const geometry::MassProperties& mass, Vec3 gravity, double dt) const;

  void end_step(const Drive& solved, double dt);
  void end_tick(double dt);

 private:
  EntityId body_;
  HandJoint joint_;
  JointLoad step_impulse_;
  JointLoad tick_impulse_;
  JointLoad load_;
};

}  // namespace carrysim::dynamics
