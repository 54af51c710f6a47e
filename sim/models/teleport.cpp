#include "models/placing.hpp"

namespace carrysim::models {
namespace {

/// What reparenting the body to the camera does. The known-bad baseline: nothing stops it.
struct Teleport {
  explicit Teleport(const CarryInput& /*input*/) {}
  static carrysim_answer drive(const CarryInput& input) { return answer::pose(pose_at_hold_point(input)); }
};

}  // namespace

carrysim_model teleport_model() { return held_by<Teleport>({.name = "teleport"}); }

}  // namespace carrysim::models
