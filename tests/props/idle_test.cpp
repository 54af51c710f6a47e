#include "support/motion.hpp"

// What happens to a body that is left alone: damping, sleep and jiggle.
namespace carrysim::test {
namespace {

constexpr const char* drifting_ball = R"(
duration: 2
world: {gravity: [0, 0, 0], jiggle: false}
bodies:
  ball: {sphere: 0.5, mass: 2, velocity: [3, 0, 0], angular_velocity: [0, 90, 0], carryable: true}
)";

Recording jiggling(Overrides overrides = {}) {
  overrides.insert(overrides.begin(),
                   {"world.jiggle=true", "bodies.ball={velocity: [0, 0, 0], angular_velocity: [0, 0, 0]}"});
  return simulate(drifting_ball, overrides);
}

std::vector<Tick> jiggle_ticks(const Recording& run) {
  std::vector<Tick> ticks;
  for (Tick tick = 0; tick <= run.last_tick(); ++tick) {
    if (run.at_tick("ball", tick).jiggled) ticks.push_back(tick);
  }
  return ticks;
}

double speed_after_a_tick(const Overrides& overrides) {
  return simulate(drifting_ball, overrides).at_tick("ball", 1).velocity.x;
}

TEST(Damping, ScalesVelocityByOneLessRateTimesTick) {
  EXPECT_NEAR(speed_after_a_tick({}), 3 * (1 - 0.1 / 60), rounding(1e-15));
  EXPECT_NEAR(speed_after_a_tick({"bodies.ball.carryable.normal_damping=8"}), 3 * (1 - 8.0 / 60),
              rounding(1e-15));
  EXPECT_NEAR(speed_after_a_tick({"world={tick_rate: 20, substeps: 5}"}), 3 * (1 - 0.1 / 20),
              rounding(1e-15));
  EXPECT_EQ(speed_after_a_tick({"bodies.ball.carryable.normal_damping=100"}), 0);
}

TEST(Damping, BodyThatIsNotCarryableHasOnlyTheAmbient) {
  EXPECT_EQ(speed_after_a_tick({"bodies.ball.carryable=false"}), 3);
  EXPECT_NEAR(speed_after_a_tick({"bodies.ball.carryable=false", "world.ambient_damping=0.5"}),
              3 * (1 - 0.5 / 60), rounding(1e-15));
}

TEST(Damping, AmbientIsAddedToLinearAndAngularAlike) {
  const Recording run =
      simulate(drifting_ball, {"world.ambient_damping=0.5", "bodies.ball.angular_damping=2"});
  EXPECT_NEAR(run.at_tick("ball", 1).velocity.x, 3 * (1 - 0.6 / 60), rounding(1e-15));
  EXPECT_NEAR(run.at_tick("ball", 1).angular_velocity.y, radians(90) * (1 - 2.5 / 60), rounding(1e-12));
}

TEST(Damping, IsHeavyOnlyWhileAForceSpringHolds) {
  const Recording run = simulate(drifting_ball, {"players.ann={bodiless: true, carry: {max_strength: 0}, "
                                                 "script: [{grab: ball}, {at: 0.05, drop: true}]}"});
  const auto factor = [&](Tick tick) {
    return run.at_tick("ball", tick + 1).velocity.x / run.at_tick("ball", tick).velocity.x;
  };
  EXPECT_NEAR(factor(2), 1 - 8.0 / 60, rounding(1e-15));
  EXPECT_NEAR(factor(3), 1 - 0.1 / 60, rounding(1e-15));
}

TEST(Sleep, ComesAfterHalfASecondUnderBothThresholds) {
  SKIP_ON_JOLT("it has its own rule of sleep");
  const auto drift = [](double speed, double spin) {
    return simulate(drifting_ball, {"duration=3", "bodies.ball={carryable: false, angular_damping: 0}",
                                    set("bodies.ball.velocity", up * speed),
                                    set("bodies.ball.angular_velocity", up * spin)});
  };
  const Recording slow = drift(0.099, 7.9);
  EXPECT_FALSE(slow.at("ball", 0.5).asleep);
  EXPECT_TRUE(slow.at("ball", 0.57).asleep);
  EXPECT_EQ(slow.last("ball").velocity, Vec3{});
  EXPECT_FALSE(drift(0.101, 0).last("ball").asleep);
  EXPECT_FALSE(drift(0, 8.1).last("ball").asleep);
}

TEST(Jiggle, IsAnImpulseOfTheStatedSizeWithAFifthAsMuchSpin) {
  const Recording run = jiggling();
  EXPECT_THAT(jiggle_ticks(run), ElementsAre(40, 80, 120));
  const State& kicked = run.at_tick("ball", 40);
  const double damped = 1 - 0.1 / 60;
  EXPECT_NEAR(length(kicked.velocity) * 2, 0.2 * damped, rounding(1e-12));
  EXPECT_NEAR(length(kicked.angular_velocity) * (0.4 * 2 * 0.5 * 0.5), 0.04 * damped, rounding(1e-12));
}

TEST(Jiggle, TimerKeepsItsRemainder) {
  EXPECT_THAT(jiggle_ticks(jiggling({"duration=0.5", "bodies.ball.carryable.jiggle_frequency=8"})),
              ElementsAre(8, 15, 23, 30));
}

TEST(Jiggle, DirectionDependsOnTheSeedAndNotOnOtherBodies) {
  const Vec3 first = jiggling().last("ball").velocity;
  EXPECT_EQ(jiggling({"bodies.a={sphere: 0.5, position: [9, 0, 0], carryable: true}"}).last("ball").velocity,
            first);
  EXPECT_NE(jiggling({"world.seed=2"}).last("ball").velocity, first);
}

TEST(Jiggle, KeepsTheBodyAwakeBetweenImpulses) {
  EXPECT_FALSE(jiggling({"bodies.ball.carryable.jiggle_frequency=0.1"}).last("ball").asleep);
}

TEST(Jiggle, StopsWhileHeld) {
  const Recording run =
      jiggling({"players.ann={bodiless: true, script: [{grab: ball}, {at: 1, drop: true}]}"});
  EXPECT_THAT(jiggle_ticks(run), ElementsAre(100));
}

TEST(Jiggle, EachSwitchLetsTheBodySleep) {
  for (const std::string off : {"world.jiggle=false", "bodies.ball.carryable.jiggle_amount=0",
                                "bodies.ball.carryable.jiggle_frequency=0", "bodies.ball.freeze=true",
                                "bodies.ball.ray_support=true", "bodies.ball.kinematic_at_rest=true"}) {
    const Recording run = jiggling({off});
    EXPECT_THAT(jiggle_ticks(run), IsEmpty()) << off;
    EXPECT_TRUE(run.last("ball").asleep) << off;
  }
}

TEST(Jiggle, HappensOnlyIfAskedFor) {
  EXPECT_THAT(jiggle_ticks(jiggling({"world.jiggle=null"})), IsEmpty());
  for (const std::string key : {"jiggle_amount=0.2", "jiggle_frequency=1.5"}) {
    const std::string asks = "bodies.ball.carryable." + key;
    EXPECT_TRUE(jiggling({"world.jiggle=null", asks}).states == jiggling().states) << key;
    EXPECT_THAT(jiggle_ticks(jiggling({"world.jiggle=false", asks})), IsEmpty()) << key;
  }
}

TEST(Jiggle, AKeyThatIsLeftAloneLiesStill) {
  const Recording run = simulate(
      "{duration: 3, bodies: {key: {box: [0.05, 0.004, 0.02], mass: 0.02, position: [0, 0.002, 0], "
      "carryable: true}}}",
      {with_floor});
  EXPECT_LT(wander(run, "key"), 1e-4);
  EXPECT_TRUE(run.last("key").asleep);
}

TEST(Jiggle, AnAmountThatIsLeftOutSuitsASmallBodyAndAWrittenOneIsLiteral) {
  const std::string bead = "bodies.ball={sphere: 0.01, mass: 0.02}";
  const State kicked = jiggling({bead}).at_tick("ball", 40);
  EXPECT_GT(length(kicked.velocity), 0);
  EXPECT_LT(length(kicked.velocity) + 0.01 * length(kicked.angular_velocity), 1);
  EXPECT_NEAR(
      length(jiggling({bead, "bodies.ball.carryable.jiggle_amount=0.2"}).at_tick("ball", 40).velocity), 10,
      0.1);
}

}  // namespace
}  // namespace carrysim::test
