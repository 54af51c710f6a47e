#pragma once

#include <span>
#include <vector>

#include "dynamics/bullet/constraint.hpp"

namespace carrysim::dynamics::bullet {

/// A light link that is pulled taut between two joints swings back into line faster than a step can follow,
/// and would zigzag ever wider. For one solve it gets just the inertia that a step can follow, with the
/// angular momentum that it had.
class TautLinks {
 public:
  /// Goes by the impulses of the last step.
  void steady(std::span<btTypedConstraint* const> joints, double dt);
  void restore();

 private:
  struct Pull {
    Rigid* body;
    Vec3 lever;        ///< From its center to the joint.
    double stiffness;  ///< Against a turn, times the step squared: kg·m².
  };

  std::vector<Pull> pulls_;
  std::vector<Rigid*> steadied_;
};

}  // namespace carrysim::dynamics::bullet
