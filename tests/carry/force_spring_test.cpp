#include <gtest/gtest.h>

#include "support/recording.hpp"

namespace carrysim::test {
namespace {

constexpr const char* hand_holding_crate = R"(
duration: 6
bodies:
  crate: {box: [0.5, 0.5, 0.5], mass: 20, position: [0, 1.5, -1.5], carryable: true}
players:
  ann: {bodiless: true, script: [{grab: crate}]}
)";

TEST(ForceSpring, HeldCrateSagsByWeightOverStiffness) {
  const Recording run = simulate(hand_holding_crate);
  EXPECT_NEAR(1.5 - run.last("crate").pose.position.y, 0.245, 1e-6);
}

}  // namespace
}  // namespace carrysim::test
