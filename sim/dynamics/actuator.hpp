#pragma once

#include "core/motion.hpp"
#include "dynamics/definitions.hpp"
#include "dynamics/drive.hpp"

namespace carrysim::dynamics {

/// The motor and the spring of a hinge or a slider, from step to step.
class Actuator {
 public:
  /// The poses are those at which JointDef::frame holds.
  Actuator(const JointDef& joint, const Pose& body_start, const Pose& other_start);

  EntityId body() const { return joint_.body; }
  EntityId other() const { return joint_.other; }

  Drive drive(const Motion& body, const Motion& other, double dt);  ///< For the next step.
  void end_step(const Drive& solved);

  /// Whether its bodies must be kept awake. An engine would put a door to sleep that is slowly closing.
  bool is_at_work() const { return is_at_work_; }

 private:
  JointDef joint_;
  Pose in_body_;
  Pose in_other_;
  double travel_ = 0;  ///< From the start: m, or rad with whole turns counted.
  std::array<double, 2> impulses_{};
  bool is_at_work_ = false;
};

}  // namespace carrysim::dynamics
