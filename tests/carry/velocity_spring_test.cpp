#include "models/velocity_spring.hpp"

#include "support/motion.hpp"

namespace carrysim::test {
namespace {

constexpr const char* velocity_held_cube = R"(
duration: 1
world: {jiggle: false}
bodies:
  cube: {box: [0.5, 0.5, 0.5], mass: 5, position: [0, 1.5, -1.5], ccd: true, carryable: {normal_damping: 0}}
players:
  ann: {bodiless: true, carry: {model: velocity_spring}, script: [{grab: cube}]}
)";

constexpr Vec3 resting_place{0, 1.5, -1.5};

/// Feeds a gate a far command, and plays a body that achieves the given share of each change it is asked for.
/// Returns whether the gate is blocked after each.
std::string blocked_after(const VelocitySpringSettings& settings, const std::vector<double>& shares,
                          double dt = default_dt) {
  BlockedGate gate(settings);
  Vec3 velocity;
  Vec3 command = gate.pass({10, 0, 0}, velocity, dt);
  std::string history;
  for (const double share : shares) {
    velocity = lerp(velocity, command, share);
    command = gate.pass(velocity + Vec3{10, 0, 0}, velocity, dt);
    history += gate.blocked() ? 'B' : '.';
  }
  return history;
}

TEST(VelocitySpring, GrabStopsTheBodyOnce) {
  const Recording run = simulate(
      velocity_held_cube,
      {"bodies.cube={velocity: [3, 0, 0], angular_velocity: [0, 90, 0], position: [-0.1, 1.5, -1.5]}",
       "players.ann={carry: {angular_damping: 0}, script: [{grab: cube}, {at: 0.5, grab: cube}]}",
       "timeline=[{at: 0.25, impulse: cube, angular: [0, 1, 0]}]"});
  EXPECT_THAT(run.at_tick("cube", 1).velocity, is_near({1.2, 0, 0}));
  EXPECT_EQ(run.at_tick("cube", 1).angular_velocity, Vec3{});
  EXPECT_NEAR(run.last("cube").angular_velocity.y, 1 / (5 * 0.5 / 12), rounding(1e-9))
      << "the second grab stopped it";
  EXPECT_EQ(run.events.size(), 2U);
}

TEST(VelocitySpring, DroppingOrThrowingNothingDoesNothing) {
  EXPECT_THAT(simulate(velocity_held_cube, {"players.ann.script=[{drop: true}, {throw: 5}]"}).events,
              IsEmpty());
}

TEST(VelocitySpring, CommandIsProportionalUpToTheCap) {
  EXPECT_THAT(follow_velocity({}, {0.5, -1, 0}), is_near({6, -12, 0}));
  EXPECT_THAT(follow_velocity({}, {3, 4, 0}), is_near({12, 16, 0}));
}

TEST(VelocitySpring, KeepsAFasterApproachButAimsItStraight) {
  EXPECT_THAT(never_slower({1.2, 0, 0}, {0.1, 0, 0}, {5, 7, 0}), is_near({5, 0, 0}));
  EXPECT_THAT(never_slower({1.2, 0, 0}, {0.1, 0, 0}, {1, 7, 0}), is_near({1.2, 0, 0}));
  EXPECT_THAT(never_slower({1.2, 0, 0}, {0.1, 0, 0}, {-5, 0, 0}), is_near({1.2, 0, 0}));
}

TEST(VelocitySpring, FastApproachOvershootsByUnderATickAndDiesOut) {
  const Recording run = simulate(velocity_held_cube, {"bodies.cube.position=[-1.9, 1.5, -1.5]"});
  EXPECT_NEAR(run.at_tick("cube", 6).velocity.x, 20, rounding(1e-9));
  EXPECT_NEAR(greatest(run, "cube", [](const State& state) { return state.pose.position.x; }), 0.1,
              rounding(1e-9));
  EXPECT_THAT(position(run, "cube"), is_near(resting_place, 1e-4));
}

TEST(VelocitySpring, CompensatesGravityExactlyButForSubsteps) {
  EXPECT_LT(wander(simulate(velocity_held_cube, {"bodies.cube.mass=5000"}), "cube"), 1e-12);
  // The compensation comes at the start of the tick and gravity in four parts, so 3/8 of it goes unspent.
  const Recording run = simulate(velocity_held_cube, {"duration=2", "world.substeps=4"});
  EXPECT_NEAR(position(run, "cube").y - 1.5, 3.0 / 8 * default_gravity * default_dt / 12, 1e-6);
}

TEST(VelocitySpring, ScalesTheSpinEachTick) {
  const auto spin_left = [](double damping) {
    const Recording run =
        simulate(velocity_held_cube, {"timeline=[{at: 0.5, impulse: cube, angular: [0, 1, 0]}]",
                                      set("players.ann.carry.angular_damping", damping)});
    return run.at_tick("cube", 32).angular_velocity.y * (5 * 0.5 / 12);
  };
  EXPECT_NEAR(spin_left(0.25), 0.75 * 0.75, rounding(1e-9));
  EXPECT_EQ(spin_left(1), 0);
}

TEST(VelocitySpring, ReleasesABodyThatIsTooFar) {
  const auto releases = [](double x) {
    const std::string far =
        "timeline=[{at: 0.5, teleport: cube, position: " + to_yaml(Vec3{x, 1.5, -1.5}) + "}]";
    return event_lines(simulate(velocity_held_cube, {far}), EventType::dropped);
  };
  EXPECT_THAT(releases(7.99), IsEmpty());
  EXPECT_THAT(releases(8.01), ElementsAre("30 dropped cube ann too_far"));
}

TEST(VelocitySpring, DropKeepsTheLastVelocity) {
  const Recording run = simulate(
      velocity_held_cube,
      {"bodies.cube.position=[-1, 1.5, -1.5]", "players.ann.script=[{grab: cube}, {at: 0.05, drop: true}]"});
  EXPECT_NEAR(run.last("cube").velocity.x, 12, 1e-9);
}

TEST(VelocitySpring, ThrowReleasesAndThenSetsTheVelocityAlongTheView) {
  const Recording run =
      simulate(velocity_held_cube, {"players.ann={yaw: -90, pitch: 30, carry: {max_release_speed: 1}, "
                                    "script: [{grab: cube}, {at: 0.05, throw: 10}]}"});
  EXPECT_THAT(run.at_tick("cube", 4).velocity,
              is_near({5 * std::sqrt(3), 5 - default_gravity * default_dt, 0}));
  EXPECT_THAT(event_lines(run),
              ElementsAre("0 grabbed cube ann", "0 picked_up cube ann", "3 released cube ann throw",
                          "3 dropped cube ann throw", "3 thrown cube ann"));
}

TEST(BlockedGate, MissesATickThatAchievesUnderHalfOfTheChange) {
  EXPECT_EQ(blocked_after({}, {1, 0.51, 0.49}), "..B");
}

TEST(BlockedGate, NeedsUnbrokenStreaks) {
  EXPECT_EQ(blocked_after({}, {0, 1, 1, 0, 1, 1, 1}), "BBBBBB.");
  EXPECT_EQ(blocked_after({.block_streak = 2, .unblock_streak = 1}, {0, 1, 0, 0, 1}), "...B.");
}

TEST(BlockedGate, LimitsTheCommandAgainstTheActualVelocity) {
  const VelocitySpringSettings settings;
  BlockedGate gate(settings);
  EXPECT_THAT(gate.pass({10, 0, 0}, {}, default_dt), is_near({10, 0, 0}));
  for (int i = 0; i < 5; ++i) EXPECT_THAT(gate.pass({10, 2, 0}, {0, 2, 0}, default_dt), is_near({1, 2, 0}));
}

TEST(BlockedGate, IsNotFooledByASlideAlongTheWall) {
  const VelocitySpringSettings settings;
  BlockedGate gate(settings);
  gate.pass({3, 0, 9}, {0, 0, 9}, default_dt);
  gate.pass({3, 0, 9}, {0, 0, 9}, default_dt);
  EXPECT_TRUE(gate.blocked());
}

TEST(BlockedGate, OverlooksTinyChanges) {
  const VelocitySpringSettings settings;
  BlockedGate gate(settings);
  gate.pass({0.01, 0, 0}, {}, default_dt);
  gate.pass({0.01, 0, 0}, {}, default_dt);
  EXPECT_FALSE(gate.blocked());
}

TEST(BlockedGate, OpensAgainEvenIfItsOwnLimitIsTiny) {
  EXPECT_EQ(blocked_after({.max_acceleration = 1}, {0, 1, 1, 1}), "BBB.");
  EXPECT_EQ(blocked_after({}, {0, 1, 1, 1}, 1.0 / 2000), "BBB.");
}

TEST(BlockedGate, FreeTurnNeverEngagesItButAlwaysMakesTheTurnSluggish) {
  const auto turn = [](const std::string& gate) {
    return simulate(
        velocity_held_cube,
        {"players.ann={script: [{grab: cube}, {look: {yaw: 180}}], carry: {gate: " + gate + "}}"});
  };
  const Recording free = turn("when_blocked");
  EXPECT_THAT(free.events_of(EventType::blocked), IsEmpty());
  EXPECT_NEAR(position(free, "cube", 0.1).z, -1.5 + 20 * 0.1, rounding(1e-9));
  EXPECT_NEAR(position(turn("always"), "cube", 0.1).z, -1.5 + (1 + 2 + 3 + 4 + 5 + 6) * default_dt,
              rounding(1e-9));
}

TEST(BlockedGate, KeepsACubeStillAgainstAWallAndOpensWhenItLeaves) {
  const auto press = [](const std::string& gate) {
    return simulate(
        velocity_held_cube,
        {"duration=4", "world.solver_iterations=1", "bodies.cube.rotation=[20, 30, 10]",
         static_box("wall", {9, 9, 0.05}, {0, 0, -2.2}),
         "players.ann={carry: {max_hold_distance: 20, gate: " + gate +
             "}, script: [{grab: cube}, {hold_distance: 5, over: 0.3}, {at: 3, hold_distance: 1}]}"});
  };
  const Recording gated = press("when_blocked");
  EXPECT_TRUE(gated.at("ann", 3).blocked);
  EXPECT_THAT(gated.at("ann", 3).command,
              testing::Optional(is_near(gated.at_tick("cube", 179).velocity, 1 + 1e-9)));
  EXPECT_FALSE(gated.last("ann").blocked);
  EXPECT_EQ(gated.events_of(EventType::blocked).size(), gated.events_of(EventType::unblocked).size());
  EXPECT_THAT(failure_messages(gated), IsEmpty());

  const Recording ungated = press("off");
  EXPECT_THAT(ungated.events_of(EventType::blocked), IsEmpty());
  EXPECT_THAT(ungated.failed_checks(), testing::Not(IsEmpty()));
}

}  // namespace
}  // namespace carrysim::test
