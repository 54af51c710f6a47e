#include "player/push.hpp"

#include "support/motion.hpp"

namespace carrysim::test {
namespace {

/// One tick of walking at 2 m/s toward a ball that floats at hip height.
constexpr const char* nudging_ball = R"(
duration: 0.0167
world: {gravity: [0, 0, 0], jiggle: false}
bodies:
  ball: {sphere: 0.1, mass: 4, position: [0, 0.5, -1], carryable: {normal_damping: 0}}
players:
  ann: {position: [0, 0, 0.03333333333333333], script: [{walk: [0, -2], for: 1}]}
)";

constexpr const char* shoving_block = R"(
duration: 1
bodies:
  floor: {type: static, box: [40, 1, 40], position: [0, -0.5, 0], friction: 0}
  block: {box: [1, 1, 1], mass: 600, position: [0, 0.5, -0.85]}
players:
  ann: {script: [{walk: [0, -1.5], for: 9}]}
)";

Vec3 nudge(const Overrides& overrides = {}) {
  return simulate(nudging_ball, overrides).last("ball").velocity * 4;
}

TEST(Push, ImpulseGrowsWithSpeedAlignmentAndNearness) {
  EXPECT_THAT(push_impulse({}, {0.6, 3, -0.8}, {0, 5, -2}, default_dt),
              is_near(Vec3{0.6, 0, -0.8} * (2 * 8 * 0.8 * 0.5 / 1.5)));
}

TEST(Push, ImpulseIsCappedAndThenScaledByTheTickLength) {
  EXPECT_THAT(push_impulse({}, {0.3, 0, 0}, {10, 0, 0}, default_dt), is_near({50, 0, 0}));
  EXPECT_THAT(push_impulse({}, {0.3, 0, 0}, {10, 0, 0}, 1.0 / 240), is_near({12.5, 0, 0}));
}

TEST(Push, NeedsTheLeastSpeed) {
  EXPECT_EQ(push_impulse({}, {1, 0, 0}, {0.19, 9, 0}, default_dt), Vec3{});
  EXPECT_GT(push_impulse({}, {1, 0, 0}, {0.2, 0, 0}, default_dt).x, 0);
}

TEST(Push, SkipsBodiesThatAreTooNearTooFarOrOffToTheSide) {
  const auto pushes = [](Vec3 to_body) { return push_impulse({}, to_body, {1, 0, 0}, default_dt) != Vec3{}; };
  EXPECT_FALSE(pushes({0.09, 0, 0}));
  EXPECT_TRUE(pushes({0.11, 0, 0}));
  EXPECT_TRUE(pushes({1.49, 0, 0}));
  EXPECT_FALSE(pushes({1.51, 0, 0}));
  EXPECT_TRUE(pushes({0.11, 0, 1}));
  EXPECT_FALSE(pushes({0.09, 0, 1}));
  EXPECT_FALSE(pushes({-1, 0, 0}));
}

TEST(Push, WalkingPlayerNudgesABodyThroughItsCenter) {
  const Recording run = simulate(nudging_ball);
  EXPECT_THAT(run.last("ball").velocity * 4, is_near({0, 0, -2 * 8 * 0.5 / 1.5}));
  EXPECT_EQ(run.last("ball").angular_velocity, Vec3{});
}

TEST(Push, ReachesOnlyWhatTouchesASphereAroundTheHip) {
  EXPECT_NE(nudge({"bodies.ball.position=[0, 0.5, -1.29]"}), Vec3{});
  EXPECT_EQ(nudge({"bodies.ball.position=[0, 0.5, -1.31]"}), Vec3{});
  EXPECT_NE(nudge({"bodies.ball.position=[0, 1.3, -1]"}), Vec3{});
  EXPECT_EQ(nudge({"bodies.ball.position=[0, 1.36, -1]"}), Vec3{});
}

TEST(Push, SparesBodiesThatAreHeldOrNotCarryable) {
  EXPECT_EQ(nudge({"bodies.ball.carryable=false"}), Vec3{});
  EXPECT_EQ(nudge({"players.bob={bodiless: true, carry: {max_strength: 0}, script: [{grab: ball}]}"}),
            Vec3{});
}

constexpr const char* passing_a_cup = R"(
duration: 2
bodies:
  floor: {type: static, box: [40, 1, 40], position: [0, -0.5, 0]}
  cup: {box: [0.1, 0.08, 0.1], mass: 0.25, position: [0.55, 0.04, -2], carryable: true}
players:
  ann: {script: [{walk: [0, -3], for: 1.5}]}
)";

double top_speed_of_cup(const Overrides& overrides, Vec3 deck_velocity = {}) {
  return greatest(simulate(passing_a_cup, overrides), "cup",
                  [&](const State& state) { return length(horizontal(state.velocity - deck_velocity)); });
}

TEST(Push, MakesNothingFasterThanTheWalker) {
  for (const double rate : {30, 60, 240}) {
    for (const double mass : {0.02, 0.25, 3.0}) {
      const double speed = top_speed_of_cup({set("world.tick_rate", rate), set("bodies.cup.mass", mass)});
      EXPECT_LE(speed, 3) << mass << " kg at " << rate;
      EXPECT_GT(speed, 2) << mass << " kg at " << rate;
    }
  }
}

TEST(Push, JudgesSpeedAgainstTheDeck) {
  const double speed = top_speed_of_cup(
      {"bodies.floor={type: kinematic, velocity: [0, 0, -4]}", "bodies.cup.velocity=[0, 0, -4]"}, {0, 0, -4});
  EXPECT_NEAR(speed, 2.8, 0.2);
}

TEST(Push, WrittenNumbersAreLiteral) {
  EXPECT_THAT(nudge({"bodies.ball.mass=0.04", "players.ann.push.impulse=8"}) / 100,
              is_near({0, 0, -2 * 8 * 0.5 / 1.5}));
  EXPECT_THAT(nudge({"players.ann.push.max_impulse=1"}), is_near({0, 0, -1}));
  EXPECT_GT(top_speed_of_cup({"players.ann.push.impulse=8"}), 10);
}

TEST(Push, StopsAtAWallUnlessAKeySaysOtherwise) {
  for (const std::string& wall : {static_box("wall", {4, 3, 0.2}, {0, 1.5, -0.7}),
                                  static_mesh_box("wall", {4, 3, 0.02}, {0, 1.5, -0.7})}) {
    EXPECT_EQ(nudge({wall}), Vec3{});
    EXPECT_EQ(nudge({wall, "players.ann.push.impulse=8"}), Vec3{});
    EXPECT_EQ(nudge({wall, "players.ann.push.through_walls=true"}), nudge());
  }
  EXPECT_EQ(nudge({static_box("wall", {4, 3, 0.2}, {0, 1.5, -1.3})}), nudge())
      << "this one is beyond the ball";
}

TEST(Shove, AcceleratesAHeavyBodyByForceOverMass) {
  EXPECT_NEAR(simulate(shoving_block).last("block").velocity.z, -300.0 / 600, 0.02);
  EXPECT_NEAR(simulate(shoving_block, {"players.ann.shove_force=600"}).last("block").velocity.z, -1, 0.04);
}

TEST(Shove, DoesNotDriveALightBodyFasterThanThePlayerWalks) {
  const Recording run = simulate(shoving_block, {"bodies.block.mass=2"});
  EXPECT_NEAR(run.last("block").velocity.z, -1.5, 0.01);
}

TEST(Shove, LosesToEnoughFriction) {
  // 0.8 × 0.8 × 9.8 m/s² makes 251 N of 40 kg, and 376 N of 60 kg.
  const auto moved = [](double mass) {
    const Recording run =
        simulate(shoving_block, {"duration=3", "bodies.floor.friction=0.8", set("bodies.block.mass", mass)});
    EXPECT_THAT(failure_messages(run), IsEmpty());
    return wander(run, "block");
  };
  EXPECT_GT(moved(40), 2);
  EXPECT_LT(moved(60), 0.01);
}

TEST(Weight, AddsToTheMassOfTheBodyUnderfoot) {
  const Recording run = simulate(R"(
duration: 0.2
bodies:
  slab: {box: [2, 0.2, 2], mass: 630, position: [0, -0.1, 0], carryable: {carry_damping: 0}}
players:
  ann: {mass: 70}
  hand: {bodiless: true, position: [0, 1, 1.5], carry: {spring_constant: 1000, max_strength: 1000}, script: [{grab: slab}]}
)");
  EXPECT_NEAR(run.at_tick("slab", 1).velocity.y, (1000 * 2.6 / 700 - default_gravity) * default_dt, 1e-6);
}

TEST(Weight, DoesNotFireLightDebrisFromUnderTheFoot) {
  const Recording run = simulate(
      "{duration: 0.1, bodies: {chip: {box: [1, 0.2, 1], mass: 0.1, position: [0, -0.1, 0]}}, players: {ann: "
      "{}}}");
  EXPECT_NEAR(run.at_tick("chip", 1).velocity.y, -default_gravity * default_dt, 1e-6);
}

TEST(Weight, DoesNotWindUpASmallBodyThatSpinsUnderfoot) {
  const Recording run = simulate(R"(
duration: 0.5
world: {tick_rate: 120, substeps: 2}
bodies:
  cup: {cylinder: {radius: 0.044, height: 0.16}, mass: 0.04, position: [0.05, 2.9, -0.1], angular_velocity: [-8000, 0, -100]}
players:
  ann: {position: [0, 3, 0]}
)");
  // Its rim starts at 13 m/s, and it falls for 5 more.
  EXPECT_LT(greatest(run, "cup", [](const State& state) { return length(state.velocity); }), 18);
  EXPECT_THAT(run.failed_checks(), IsEmpty());
}

TEST(Weight, TipsAPlankOverItsSupport) {
  const auto tilt = [](double mass) {
    const Recording run = simulate(R"(
duration: 1
bodies:
  support: {type: static, box: [1, 1, 1], position: [0, 0.5, 0]}
  plank: {box: [4, 0.1, 1], mass: 40, position: [0, 1.05, 0]}
players:
  ann: {position: [1.5, 1.1, 0]}
)",
                                   {with_floor, set("players.ann.mass", mass)});
    return -attitude(run, "plank").z;
  };
  // The plank's own weight, 0.5 m inside the edge, balances 20 kg at 1 m outside.
  EXPECT_LT(tilt(17), 0.5);
  EXPECT_GT(tilt(70), 20);
}

TEST(Weight, BringsASeesawDownAndLeavesItAtRest) {
  const Recording run = simulate(R"(
duration: 4
bodies:
  plank: {box: [4, 0.1, 1], mass: 20, position: [0, 0.3, 0]}
  box: {box: [0.5, 0.5, 0.5], mass: 30, position: [-1.5, 0.6, 0]}
joints:
  pivot: {type: hinge, body: plank, other: floor, anchor: [0, 0.3, 0], axis: [0, 0, 1], collide: true}
players:
  ann: {position: [1.5, 0.35, 0]}
)",
                                 {with_floor});
  EXPECT_NEAR(attitude(run, "plank").z, -7.19, 0.1) << "2 sin a + 0.05 cos a = 0.3";
  EXPECT_LT(wander(run, "ann", 3), 0.002);
  EXPECT_LT(run.metrics("plank").penetration, 0.005);
}

TEST(Weight, DoesNotShakeOrSinkALightCrate) {
  for (const double mass : {1.0, 5.0, 20.0}) {
    SCOPED_TRACE(mass);
    const Recording run = simulate(R"(
duration: 3
bodies:
  crate: {box: [0.8, 0.5, 0.8], position: [0, 0.25, 0]}
players:
  ann: {position: [0.2, 0.5, 0.1]}
)",
                                   {with_floor, set("bodies.crate.mass", mass)});
    EXPECT_LT(wander(run, "ann"), 0.02);
    EXPECT_THAT(failure_messages(run), IsEmpty());
  }
}

}  // namespace
}  // namespace carrysim::test
