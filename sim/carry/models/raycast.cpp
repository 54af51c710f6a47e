#include "carry/models/placing.hpp"

namespace carrysim::carry {
namespace {

/// Places the body exactly. One ray cannot tell that a gap is too small for it.
struct Raycast final : Hold {
  explicit Raycast(const CarrySettings& /*settings*/) {}
  Command drive(const CarryInput& input) override { return command::Place{pose_before_obstacle(input)}; }
};

}  // namespace

ModelType raycast_model() { return {.name = "raycast", .start = holds_only<Raycast>}; }

}  // namespace carrysim::carry
