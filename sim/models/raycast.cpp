#include "models/placing.hpp"

namespace carrysim::models {
namespace {

/// Places the body exactly. One ray cannot tell that a gap is too small for it.
struct Raycast {
  explicit Raycast(const CarryInput& /*input*/) {}
  static carrysim_answer drive(const CarryInput& input) { return answer::pose(pose_before_obstacle(input)); }
};

}  // namespace

carrysim_model raycast_model() { return held_by<Raycast>({.name = "raycast"}); }

}  // namespace carrysim::models
