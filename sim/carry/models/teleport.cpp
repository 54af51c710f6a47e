#include "carry/models/placing.hpp"

namespace carrysim::carry {
namespace {

/// What reparenting the body to the camera does. The known-bad baseline: nothing stops it.
struct Teleport final : Hold {
  explicit Teleport(const CarrySettings& /*settings*/) {}
  Command drive(const CarryInput& input) override { return command::Place{pose_at_hold_point(input)}; }
};

}  // namespace

ModelType teleport_model() { return {.name = "teleport", .start = holds_only<Teleport>}; }

}  // namespace carrysim::carry
