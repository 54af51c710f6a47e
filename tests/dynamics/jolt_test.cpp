#include "dynamics/engine.hpp"
#include "support/motion.hpp"

// What is Jolt's own. The closed forms that both engines share run on it through CARRYSIM_TEST_ENGINE.
namespace carrysim::test {
namespace {

Recording run_jolt(const Overrides& overrides) {
  return simulate("duration: 2\nworld: {engine: jolt}\nbodies: {prop: {box: [0.4, 0.4, 0.4]}}", overrides);
}

TEST(Jolt, ABodyRestsAsDeepAsTheSlopAndTheDefaultLimitAllowsForThat) {
  for (const double slop : {0.0, 0.02, 0.06}) {
    const Overrides sunk{with_floor, "bodies.prop.position=[0, 0.1, 0]",
                         set("world.jolt.penetration_slop", slop)};
    const Recording run = run_jolt(sunk);
    EXPECT_NEAR(position(run, "prop").y, 0.2 - slop, 1e-4);
    EXPECT_THAT(failure_messages(run), IsEmpty());
  }
  const Overrides sunk{with_floor, "bodies.prop.position=[0, 0.1, 0]", "limits.penetration=0.015"};
  EXPECT_THAT(run_jolt(sunk).failed_checks(), ElementsAre("penetration")) << "a written limit is literal";
  EXPECT_THAT(run_jolt({sunk[0], sunk[1], "world.jolt.position_steps=0"}).failed_checks(),
              ElementsAre("penetration"));
}

TEST(Jolt, EachPositionStepRemovesItsShareOfAnOverlap) {
  const Recording run = run_jolt({with_floor, "bodies.prop={box: null, sphere: 0.2, position: [0, 0.1, 0]}",
                                  "world={gravity: [0, 0, 0], jolt: {position_steps: 3, baumgarte: 0.5}}"});
  EXPECT_NEAR(run.at_tick("prop", 1).pose.position.y, 0.18 - 0.08 / 8, 1e-5);
}

TEST(Jolt, AContactWithinTheSpeculativeDistanceStopsABodyAtTheSurface) {
  const auto height_after_a_tick = [](double distance) {
    const Recording run = run_jolt({with_floor, "bodies.prop={position: [0, 0.25, 0], velocity: [0, -6, 0]}",
                                    "world.gravity=[0, 0, 0]", "world.jolt.position_steps=0",
                                    set("world.jolt.speculative_distance", distance)});
    return run.at_tick("prop", 1).pose.position.y;
  };
  EXPECT_NEAR(height_after_a_tick(0.02), 0.15, 1e-5);
  EXPECT_NEAR(height_after_a_tick(0.06), 0.2, 1e-3);
}

TEST(Jolt, SleepComesUnderThreeCentimetersASecond) {
  const auto sleeps = [](double speed) {
    return run_jolt({"world.gravity=[0, 0, 0]", set("bodies.prop.velocity", up * speed)}).last("prop").asleep;
  };
  EXPECT_TRUE(sleeps(0.025));
  EXPECT_FALSE(sleeps(0.07));
}

TEST(Jolt, ATinyBodyHasItsTrueInertia) {
  const Recording run = run_jolt({"world.gravity=[0, 0, 0]",
                                  "bodies.prop={box: [0.01, 0.01, 0.01], mass: 0.006, angular_damping: 0}",
                                  "timeline=[{at: 0, impulse: prop, angular: [0, 1e-6, 0]}]"});
  EXPECT_NEAR(run.at("prop", 0.1).angular_velocity.y, 10, 1e-3);
}

TEST(Jolt, SpinKeepsItsAxisUnlessGyroscopic) {
  const auto wobble = [](const std::string& gyroscopic) {
    const Recording run =
        run_jolt({"world.gravity=[0, 0, 0]", "world.jolt.gyroscopic=" + gyroscopic,
                  "bodies.prop={box: [0.1, 0.4, 0.8], angular_velocity: [90, 90, 0], angular_damping: 0}"});
    return length(run.last("prop").angular_velocity - run.at_tick("prop", 0).angular_velocity);
  };
  EXPECT_LT(wobble("false"), 1e-5);
  EXPECT_GT(wobble("true"), 0.1);
}

TEST(Jolt, SpeedIsCapped) {
  const Recording run =
      run_jolt({"world.gravity=[0, 0, 0]", "timeline=[{at: 0, impulse: prop, linear: [1e9, 0, 0]}]"});
  EXPECT_NEAR(run.at("prop", 1).velocity.x, 500, 1e-3);
}

TEST(Jolt, ANumberThatNoFloatHoldsBlowsItsBodyUp) {
  const auto engine = engine_type(EngineName::jolt).make({.capacity = 1});
  const Body ball{.shape = Sphere{1}};
  const Solid solid(ball.shape);
  for (const double force : {1e40, std::nan("")}) {
    engine->add(0, {.shape = ball.shape, .solid = solid, .mass = mass_properties(ball)});
    EXPECT_TRUE(is_finite(engine->motion(0)));
    engine->add_force(0, up * force, {});
    std::vector<Impact> impacts;
    engine->step(default_dt, {}, impacts);
    EXPECT_FALSE(is_finite(engine->motion(0)));
    engine->remove(0);
  }
}

TEST(Jolt, RefusesMoreContactsThanItHasRoomFor) {
  Overrides crowd;
  for (int i = 0; i < 120; ++i) crowd.push_back("bodies.b" + std::to_string(i) + "={sphere: 0.1}");
  EXPECT_THAT([&] { run_jolt(crowd); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("more contacts than Jolt")));
}

}  // namespace
}  // namespace carrysim::test
