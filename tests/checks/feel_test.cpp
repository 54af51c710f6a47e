#include "support/matchers.hpp"
#include "support/recording.hpp"

namespace carrysim::test {
namespace {

/// A hand holds 20 kg where the default spring balances it.
const char* const balanced = R"(duration: 8
world: {jiggle: false}
bodies:
  crate: {box: [0.5, 0.5, 0.5], mass: 20, position: [0, 1.255, -1.5], carryable: true}
players:
  ann: {bodiless: true, script: [{grab: crate}]}
)";

Feel feel_of(const Overrides& overrides) {
  const std::vector<Feel> all = simulate(balanced, overrides).findings.feel;
  return all.size() == 1 ? all.front() : throw std::runtime_error("expected one held body");
}

TEST(Feel, SagIsWeightOverStiffness) {
  const Feel feel = feel_of({});
  EXPECT_NEAR(feel.sag.value(), 20 * 9.8 / 800, 1e-4);
  EXPECT_EQ(feel.lag, std::nullopt) << "the hand never moved";
  EXPECT_EQ(feel.release_speed, std::nullopt);
  EXPECT_EQ(feel.drops, 0);
}

TEST(Feel, LagIsDragOverStiffness) {
  const Feel feel = feel_of({"duration=60", "players.ann.script=[{grab: crate}, {walk: [1, 0], for: 60}]"});
  // A frame shows the body one tick after the force was computed.
  EXPECT_NEAR(feel.lag.value(), (50 + 8 * 20) / 800.0 - 1 / 60.0, 0.002);
}

TEST(Feel, OvershootAndSettlingAreThoseOfADampedOscillator) {
  const Feel feel =
      feel_of({"world={tick_rate: 2000, gravity: [0, 0, 0]}", "bodies.crate.position=[0.2, 1.5, -1.5]",
               "bodies.crate.carryable.carry_damping=0"});
  const double natural = std::sqrt(800 / 20.0);
  const double ratio = 50 / (2 * 20 * natural);
  const double half_period = std::numbers::pi / (natural * std::sqrt(1 - ratio * ratio));
  EXPECT_NEAR(feel.overshoot.value(), 0.2 * std::exp(-ratio * natural * half_period), 0.001);
  // The fourth swing reaches 15.9 mm, and the fifth only 8.4 mm.
  EXPECT_GT(feel.settling_time.value(), 4 * half_period);
  EXPECT_LT(feel.settling_time.value(), 4.5 * half_period);
}

TEST(Feel, ABodyThatNeverSettlesHasNoSagOrOvershoot) {
  const Feel feel = feel_of({"bodies.crate.mass=0.3", "players.ann.carry.damping_constant=50"});
  EXPECT_EQ(feel.sag, std::nullopt);
  EXPECT_EQ(feel.overshoot, std::nullopt);
  EXPECT_NEAR(feel.settling_time.value(), 8, 0.02);
}

TEST(Feel, ReleaseSpeedSeesTheClampAndNoThrow) {
  const auto ending_with = [](const std::string& step, const std::string& clamp) {
    return feel_of({"world.gravity=[0, 0, 0]", "bodies.crate.carryable.normal_damping=0",
                    "players.ann.carry.max_release_speed=" + clamp,
                    "players.ann.script=[{grab: crate}, {walk: [1.5, 0], for: 5}, " + step + "]"});
  };
  EXPECT_NEAR(ending_with("{drop: true}", "off").release_speed.value(), 1.5, 0.001);
  EXPECT_NEAR(ending_with("{drop: true}", "0.5").release_speed.value(), 0.5, 0.001);
  EXPECT_EQ(ending_with("{drop: true}", "off").drops, 0);
  EXPECT_EQ(ending_with("{throw: 9}", "off").release_speed, std::nullopt);
}

TEST(Feel, ABrokenHoldIsADrop) {
  EXPECT_EQ(feel_of({"players.ann.script=[{grab: crate}, {hold_distance: 20}]",
                     "players.ann.carry.model=velocity_spring"})
                .drops,
            1);
}

TEST(Feel, ABodyThatNobodyHoldsHasNone) {
  EXPECT_THAT(simulate(balanced, {"players=null"}).findings.feel, IsEmpty());
}

}  // namespace
}  // namespace carrysim::test
