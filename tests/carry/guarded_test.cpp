#include "support/motion.hpp"

namespace carrysim::test {
namespace {

constexpr const char* guarded_cube = R"(
duration: 2
world: {jiggle: false}
bodies:
  cube: {box: [0.5, 0.5, 0.5], mass: 5, position: [0, 1.5, -1.5], carryable: {normal_damping: 0, carry_damping: 0}}
players:
  ann: {bodiless: true, carry: {model: guarded}, script: [{grab: cube}]}
)";

constexpr const char* as_velocity_spring = "players.ann.carry.model=velocity_spring";
constexpr const char* lunge = "players.ann.script=[{grab: cube}, {hold_distance: 4}]";
constexpr const char* weightless = "world.gravity=[0, 0, 0]";
constexpr double guard_skin = 0.002;

/// 1 cm thick, with its near face at Z = -2.5.
std::string pane() { return static_box("pane", {20, 20, 0.01}, {0, 0, -2.505}); }

TEST(Guarded, HoldsAnyBearableMassOnTheHoldPointAtAnyRate) {
  for (const double mass : {0.1, 40.0}) {
    for (const char* world : {"world.tick_rate=30", "world.tick_rate=240", "world.substeps=4"}) {
      const Recording run =
          simulate(guarded_cube, {world, set("bodies.cube.mass", mass), "bodies.cube.position=[1, 0.5, -1]"});
      EXPECT_THAT(position(run, "cube"), is_near({0, 1.5, -1.5}, rounding(1e-6))) << mass << " kg, " << world;
    }
  }
}

TEST(Guarded, TrailsAWalkByHalfOfWhatAVelocitySpringDoes) {
  for (const double rate : {30.0, 60.0, 240.0}) {
    Overrides walk{set("world.tick_rate", rate), "players.ann.script=[{grab: cube}, {walk: [3, 0], for: 2}]"};
    const double spring_lag = 3 * (1.0 / 12 - 1 / rate);
    EXPECT_NEAR(6 - position(simulate(guarded_cube, walk), "cube").x, spring_lag / 2, rounding(1e-6));
    walk.emplace_back(as_velocity_spring);
    EXPECT_NEAR(6 - position(simulate(guarded_cube, walk), "cube").x, spring_lag, rounding(1e-6));
  }
}

TEST(Guarded, NeverOvershootsHoweverStiff) {
  for (const double strength : {12.0, 1000.0}) {
    const Recording run = simulate(guarded_cube, {set("players.ann.carry.follow_strength", strength),
                                                  "bodies.cube.position=[-1.9, 1.5, -1.5]"});
    EXPECT_NEAR(run.at_tick("cube", 1).velocity.x, 20, rounding(1e-9));
    EXPECT_NEAR(greatest(run, "cube", [](const State& state) { return state.pose.position.x; }), 0,
                rounding(1e-9));
  }
}

TEST(Guarded, StopsShortOfAThinWallThatAVelocitySpringPasses) {
  for (const std::string& wall : {pane(), static_mesh_box("pane", {20, 20, 0.01}, {0, 0, -2.505})}) {
    Overrides overrides{wall, lunge, "world.tick_rate=30", "bodies.cube.box=[0.1, 0.1, 0.1]"};
    const Recording run = simulate(guarded_cube, overrides);
    EXPECT_THAT(position(run, "cube"), is_near({0, 1.5, -2.45 + guard_skin}, 2e-4));
    EXPECT_EQ(run.metrics("cube").peak_penetration, 0);
    EXPECT_TRUE(run.last("ann").blocked);
    overrides.emplace_back(as_velocity_spring);
    EXPECT_THAT(simulate(guarded_cube, overrides).failed_checks(), testing::Contains("tunneling"));
  }
}

TEST(Guarded, SlidesAlongAWallToThePointNearestTheHoldPoint) {
  const Recording run =
      simulate(guarded_cube,
               {pane(), "players.ann.script=[{grab: cube}, {hold_distance: 3}, {at: 0.5, look: {yaw: 30}}]"});
  EXPECT_THAT(position(run, "cube"), is_near({-1.5, 1.5, -2.25 + guard_skin}, 2e-4));
}

TEST(Guarded, AFreeBoxThatIsPressedOnAWallTurnsFlushWithIt) {
  const Recording run = simulate(guarded_cube, {pane(), lunge, "bodies.cube.rotation=[0, 25, 0]"});
  EXPECT_THAT(run.last("cube").pose.rotation * unit_axis(2), is_near(unit_axis(2), radians(0.05)));
  EXPECT_LT(wander(run, "cube", 1), 2e-4);
}

TEST(Guarded, ATurningPlankDoesNotSwingThroughAPost) {
  Overrides overrides{
      static_box("post", {0.02, 4, 0.02}, {0.9, 1.5, -1.8}), "bodies.cube.box=[2.4, 0.05, 0.05]",
      "world.tick_rate=30",
      "players.ann={carry: {orientation: keep}, script: [{grab: cube}, {rotate: [0, 60, 0]}]}"};
  const Recording run = simulate(guarded_cube, overrides);
  EXPECT_THAT(run.failed_checks(), IsEmpty());
  EXPECT_EQ(run.metrics("cube").peak_penetration, 0);
  EXPECT_GT(attitude(run, "cube").y, 15)
      << "it turns as far as the post, at 17°, and then levers itself aside";
  overrides.emplace_back(as_velocity_spring);
  EXPECT_THAT(simulate(guarded_cube, overrides).failed_checks(), testing::Contains("tunneling"));
}

TEST(Guarded, AMovingWallTakesTheBodyAlong) {
  const Recording run =
      simulate(guarded_cube, {"duration=0.5",
                              "bodies.wall={type: kinematic, box: [0.01, 9, 9], position: [-2.005, "
                              "0, 0], velocity: [8, 0, 0]}"});
  EXPECT_THAT(position(run, "cube"), is_near({2.25 + guard_skin, 1.5, -1.5}, 2e-4));
  EXPECT_EQ(run.metrics("cube").peak_penetration, 0);
}

TEST(Guarded, AFastRevolvingDoorSweepsAThrownBodyAlong) {
  Overrides overrides{weightless,
                      "world.tick_rate=30",
                      "duration=0.3",
                      "bodies.door={type: kinematic, box: [8, 4, 0.01], position: [1, 1.5, -1.7]}",
                      "bodies.door.angular_velocity=[0, 360, 0]",
                      "bodies.cube.box=[0.1, 0.1, 0.1]",
                      "players.ann.script=[{grab: cube}, {throw: 1}]"};
  EXPECT_LE(simulate(guarded_cube, overrides).metrics("cube").peak_penetration, 0.01);
  EXPECT_THAT(simulate(guarded_cube, overrides).failed_checks(), IsEmpty());
  overrides.emplace_back(as_velocity_spring);
  EXPECT_THAT(simulate(guarded_cube, overrides).failed_checks(), testing::Contains("tunneling"));
}

TEST(Guarded, SlidesThroughASlotThatLeavesNoClearance) {
  const Recording run = simulate(guarded_cube, {lunge, static_box("left", {1, 1, 9}, {-0.7501, 1.5, 0}),
                                                static_box("right", {1, 1, 9}, {0.7501, 1.5, 0})});
  EXPECT_THAT(position(run, "cube"), is_near({0, 1.5, -4}, 2e-4));
}

TEST(Guarded, ARodThatIsJammedInACornerComesToRest) {
  const Recording run =
      simulate(guarded_cube, {lunge, "bodies.cube={box: [1.2, 0.05, 0.08], rotation: [10, 5, 3]}",
                              static_box("left", {4, 4, 0.05}, {0.2, 1.5, -2.7}, {0, 35, 0}),
                              static_box("right", {4, 4, 0.05}, {0.2, 1.5, -2.7}, {0, -40, 0})});
  EXPECT_LT(wander(run, "cube", 0.6), 5e-4);
  EXPECT_LT(run.metrics("cube").jitter, 5e-4);
}

TEST(Guarded, PushesAPropWithTheCarriersStrengthAndNoMore) {
  const Overrides overrides{weightless, lunge, "players.ann.carry.max_strength=20",
                            "bodies.prop={box: [1, 1, 1], mass: 400, position: [0, 1.5, -2.25]}",
                            "duration=1"};
  EXPECT_NEAR(simulate(guarded_cube, overrides).last("prop").velocity.z, -20 * 9.8 / 400, 0.03);
}

TEST(Guarded, ShovesALightPropAsideInsteadOfBattingIt) {
  Overrides overrides{weightless, lunge,
                      "bodies.prop={box: [0.6, 0.6, 0.6], mass: 0.1, position: [0, 1.5, -2.2]}"};
  const auto top_speed = [&] {
    return greatest(simulate(guarded_cube, overrides), "prop",
                    [](const State& s) { return length(s.velocity); });
  };
  EXPECT_NEAR(top_speed(), 4, 0.05);
  overrides.emplace_back(as_velocity_spring);
  EXPECT_GT(top_speed(), 10);
}

TEST(Guarded, ABodyThatIsTooHeavySinksAsTheMissingStrengthDictates) {
  const Recording run = simulate(guarded_cube, {"bodies.cube.mass=50", "duration=0.5"});
  EXPECT_NEAR(run.last("cube").velocity.y, -0.5 * default_gravity * (50 - 40) / 50, 1e-6);
}

TEST(Guarded, AJointIsPulledWithLimitedForce) {
  const Recording run =
      simulate(guarded_cube, {weightless, lunge, "duration=0.5",
                              "bodies.anchor={sphere: 0.1, mass: 995, position: [0, 1.5, -1]}",
                              "joints.tie={type: ball, body: anchor, other: cube, anchor: [0, 1.5, -1.2]}"});
  EXPECT_NEAR(run.last("anchor").velocity.z, -0.5 * 392 / 1000, 0.005);
}

TEST(Guarded, TwoCarriersAddTheirStrengthAndTurnAPlankByItsEnds) {
  const Recording run = simulate(
      guarded_cube,
      {"bodies.cube={box: [2, 0.2, 0.2], mass: 80}",
       "players.ann={position: [-0.8, 0, 0.6], carry: {grip: [-1, 0, 0]}}",
       "players.bob={bodiless: true, position: [0.8, 0, -0.6], carry: {model: guarded, grip: [1, 0, 0]}, "
       "script: [{grab: cube}]}"});
  const Pose pose = run.last("cube").pose;
  EXPECT_THAT((pose * Vec3{-1, 0, 0}), is_near(run.last("ann").hold_point, 1e-4));
  EXPECT_THAT((pose * Vec3{1, 0, 0}), is_near(run.last("bob").hold_point, 1e-4));
}

TEST(Guarded, TheStrongerCarrierHasMoreSay) {
  const Recording run =
      simulate(guarded_cube, {"players.bob={bodiless: true, position: [1, 0, 0], script: [{grab: cube}], "
                              "carry: {model: guarded, max_strength: 120}}"});
  EXPECT_THAT(position(run, "cube"), is_near({0.75, 1.5, -1.5}, 1e-6));
}

TEST(Guarded, DoesNotShareABodyWithAForceSpring) {
  const Recording run =
      simulate(guarded_cube, {"players.bob={bodiless: true, script: [{at: 0.1, grab: cube}]}"});
  EXPECT_THAT(event_lines(run, EventType::grab_failed), ElementsAre("6 grab_failed cube bob max_carriers"));
}

TEST(Guarded, LetsGoOfABodyThatIsLeftBehindButNotOfOneThatIsPressedAhead) {
  EXPECT_TRUE(simulate(guarded_cube, {pane(), lunge}).last("cube").held());

  // The wall stops it at X = 0.748. It is 2.5 m from her eye once she is 2 m past that, at tick 82.
  Overrides overrides{static_box("wall", {0.1, 9, 9}, {1.05, 0, 0}),
                      "players.ann.script=[{grab: cube}, {walk: [2, 0], for: 2}]"};
  EXPECT_THAT(event_lines(simulate(guarded_cube, overrides), EventType::dropped),
              ElementsAre("112 dropped cube ann snagged"));
  overrides.emplace_back("players.ann.carry.snag_distance=off");
  EXPECT_TRUE(simulate(guarded_cube, overrides).last("cube").held());
}

TEST(Guarded, ClampsTheReleaseSpeedUnlessToldOtherwise) {
  Overrides overrides{weightless,
                      "players.ann.script=[{grab: cube}, {hold_distance: 5}, {at: 0.05, drop: true}]"};
  EXPECT_NEAR(length(simulate(guarded_cube, overrides).last("cube").velocity), 7, 1e-9);
  overrides.emplace_back("players.ann.carry.max_release_speed=off");
  EXPECT_NEAR(length(simulate(guarded_cube, overrides).last("cube").velocity), 20, 1e-9);
}

TEST(GuardedThrow, FliesExactlyAsAnyOtherThrow) {
  Overrides overrides{"players.ann={pitch: 30, hold_offset: [0, 0, 0], script: [{grab: cube}, {throw: 12}]}"};
  const Vec3 guarded = position(simulate(guarded_cube, overrides), "cube");
  overrides.emplace_back(as_velocity_spring);
  EXPECT_EQ(guarded, position(simulate(guarded_cube, overrides), "cube"));
}

TEST(GuardedThrow, BouncesOffAThinWallByItsRestitution) {
  Overrides overrides{weightless,
                      pane(),
                      "bodies.pane.restitution=1",
                      "bodies.cube={box: null, sphere: 0.05, restitution: 0.5}",
                      "players.ann.script=[{grab: cube}, {throw: 40}]",
                      "duration=0.5"};
  const Recording run = simulate(guarded_cube, overrides);
  EXPECT_THAT(run.failed_checks(), IsEmpty());
  EXPECT_THAT(run.last("cube").velocity, is_near({0, 0, 20}, 0.05));
  overrides.emplace_back(as_velocity_spring);
  EXPECT_THAT(simulate(guarded_cube, overrides).failed_checks(), ElementsAre("tunneling"));
}

TEST(GuardedThrow, PassesItsMomentumToAPropWhichIsThenGuardedToo) {
  const Overrides overrides{weightless, static_box("pane", {20, 20, 0.01}, {0, 0, -8}),
                            "bodies.prop={box: [0.2, 0.2, 0.2], mass: 5, position: [0, 1.5, -3]}",
                            "bodies.cube={box: null, sphere: 0.1}",
                            "players.ann.script=[{grab: cube}, {throw: 50}]"};
  const Recording run = simulate(guarded_cube, overrides);
  EXPECT_THAT(run.at_tick("prop", 6).velocity, is_near({0, 0, -25}, 0.1));
  EXPECT_THAT(run.failed_checks(), IsEmpty());
  EXPECT_GT(position(run, "prop").z, -8);
}

}  // namespace
}  // namespace carrysim::test
