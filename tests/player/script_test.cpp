#include "support/motion.hpp"

namespace carrysim::test {
namespace {

Recording perform(const std::string& script, Overrides overrides = {}) {
  overrides.insert(overrides.begin(), "players.ann.script=" + script);
  return simulate(R"(
duration: 3
world: {gravity: [0, 0, 0], jiggle: false}
bodies:
  ball: {sphere: 0.2, position: [0, 1.5, -1.5], carryable: true}
  far_ball: {sphere: 0.2, position: [50, 0, 0], carryable: true}
players:
  ann: {bodiless: true}
)",
                  overrides);
}

/// Each as "tick step reason".
std::vector<std::string> failed_steps(const Recording& run) {
  std::vector<std::string> lines;
  for (const Event& event : run.events_of(EventType::step_failed)) {
    lines.push_back(std::to_string(event.tick) + " #" + std::to_string(event.step) + " " +
                    std::string(name_of(event.reason)));
  }
  return lines;
}

Tick grab_tick(const Recording& run) { return run.events_of(EventType::grabbed).at(0).tick; }

TEST(Script, WalkToGoesStraightAtItsSpeedAndEndsOnArrival) {
  const Recording run = perform("[{walk_to: [0.6, -0.8], speed: 2}, {grab: ball}]");
  EXPECT_THAT(position(run, "ann", 0.25), is_near({0.3, 0, -0.4}));
  EXPECT_THAT(position(run, "ann"), is_near({0.6, 0, -0.8}));
  EXPECT_EQ(grab_tick(run), 30);
  EXPECT_EQ(attitude(run, "ann"), Vec3{});
}

TEST(Script, WalkToDoesNotOvershootOnItsLastTick) {
  const Recording run = perform("[{walk_to: [1.01, 0], speed: 20}]");
  EXPECT_NEAR(wander(run, "ann"), 1.01, 1e-9);
}

TEST(Script, LookAtPutsTheHoldPointOnTheLineToItsTarget) {
  const Overrides level{"markers={Level/Lamp: [2, 3.5, 1]}", "bodies.ball.position=[-1, -0.5, 2]"};
  const Vec3 eye{0, 1.5, 0};
  EXPECT_THAT(perform("[{look_at: Lamp}]", level).last("ann").hold_point, is_near(eye + Vec3{2, 2, 1} / 2));
  EXPECT_THAT(perform("[{look_at: ball, over: 1}]", level).last("ann").hold_point,
              is_near(eye + Vec3{-1, -2, 2} / 2));
  EXPECT_THAT(perform("[{walk_to: [1, 0], background: true}, {look_at: [1, 1.5, 9], over: 1}]")
                  .last("ann")
                  .hold_point,
              is_near({1, 1.5, 1.5}));
}

TEST(Script, LookAtTurnsSteadilyTheShortWayRound) {
  const Recording run = perform("[{look_at: [1, 1.5, 0], over: 1}]", {"players.ann.yaw=170"});
  EXPECT_THAT(rotation_vector(run.at("ann", 0.5).pose.rotation), is_near(up * radians(-140)));
}

TEST(Script, AStraightWalkToABodyStopsShortOfIt) {
  const Recording run = perform("[{walk_to: far_ball, speed: 30}]", {"bodies.far_ball.position=[50, 1, 0]"});
  EXPECT_THAT(position(run, "ann"), is_near({50 - 0.2 - 1.35, 0, 0}));
  EXPECT_THAT(failed_steps(run), IsEmpty());
}

TEST(Script, AimingAtAnAbsentBodyFails) {
  EXPECT_THAT(
      failed_steps(perform("[{walk_to: ball}, {look_at: ball}]", {"timeline=[{at: 2, spawn: ball}]"})),
      ElementsAre("0 #1 absent", "0 #2 absent"));
}

TEST(Script, MeansTheSameAtAnyTickRate) {
  for (const double rate : {10.0, 50.0, 144.0}) {
    const Recording run = perform("[{wait: 0.5}, {walk: [1, -2], for: 1}, {look: {yaw: 90}, over: 1}]",
                                  {set("world.tick_rate", rate)});
    EXPECT_THAT(position(run, "ann", 1), is_near({0.5, 0, -1}));
    EXPECT_THAT(position(run, "ann"), is_near({1, 0, -2}));
    EXPECT_THAT(rotation_vector(run.at("ann", 2).pose.rotation), is_near(up * radians(45)));
  }
}

TEST(Script, WalksCanBeInTheFrameOfABody) {
  const std::string post =
      "bodies.post={type: kinematic, sphere: 0.1, position: [2, 0, 0], rotation: [0, 90, 0], velocity: [0.2, "
      "0, 0]}";
  EXPECT_THAT(position(perform("[{walk: [0, -1], for: 1, relative_to: post}]", {post}), "ann"),
              is_near({-1, 0, 0}));

  const Recording aboard = perform("[{walk_to: [0, -1], relative_to: deck}]",
                                   {"world.gravity=[0, -9.8, 0]", "players.ann.bodiless=false",
                                    "bodies.deck={type: kinematic, box: [9, 1, 9], position: [0, -0.5, 0], "
                                    "rotation: [0, 90, 0], velocity: [0, "
                                    "0, 5]}"});
  EXPECT_THAT(position(aboard, "ann"), is_near({-1, 0, 15}, 1e-6));
  EXPECT_THAT(failed_steps(aboard), IsEmpty());
}

TEST(Script, WalkToAPlaceInTheWorldEndsEvenOnAMovingDeck) {
  const Recording run =
      perform("[{walk_to: [1, 0], speed: 3}]",
              {"world.gravity=[0, -9.8, 0]", "players.ann.bodiless=false",
               "bodies.deck={type: kinematic, box: [9, 1, 9], position: [0, -0.5, 0], velocity: [0, 0, 1]}"});
  EXPECT_NEAR(position(run, "ann").x, 1, 1e-3);
  EXPECT_THAT(failed_steps(run), IsEmpty());
}

TEST(Script, LookMovesTheHoldPointLeftAndUp) {
  EXPECT_THAT(perform("[{look: {yaw: 90}}]").at_tick("ann", 1).hold_point, is_near({-1.5, 1.5, 0}));
  const Recording run = perform("[{look: {yaw: 180}}, {look: {pitch: 60}, over: 2}]");
  EXPECT_NEAR(run.at("ann", 1).pitch, 30, 1e-9);
  EXPECT_THAT(run.at("ann", 1).hold_point, is_near({0, 2.25, 0.75 * std::sqrt(3)}));
}

TEST(Script, HoldDistanceAndOffsetPlaceTheHoldPointInTheView) {
  const Recording run = perform("[{hold_distance: 2.5, over: 2}]",
                                {"players.ann={yaw: 90, eye_height: 1, hold_offset: [0.3, -0.2, 0.1]}"});
  EXPECT_THAT(run.at("ann", 1).hold_point, is_near({-1.9, 0.8, -0.3}));
  EXPECT_THAT(run.last("ann").hold_point, is_near({-2.4, 0.8, -0.3}));
}

TEST(Script, StepsThatTakeNoTimeShareATick) {
  EXPECT_THAT(
      event_lines(perform("[{wait: 1}, {grab: ball}, {drop: true}, {grab: ball}]"), EventType::grabbed),
      ElementsAre("60 grabbed ball ann", "60 grabbed ball ann"));
}

TEST(Script, StepWaitsForBothItsTimeAndTheStepBefore) {
  EXPECT_EQ(grab_tick(perform("[{wait: 0.5}, {at: 1, grab: ball}]")), 60);
  EXPECT_EQ(grab_tick(perform("[{wait: 2}, {at: 1, grab: ball}]")), 120);
}

TEST(Script, BackgroundStepRunsBesideTheNext) {
  const Recording run = perform("[{walk: [1, 0], for: 2, background: true}, {look: {pitch: 40}, over: 1}]");
  EXPECT_NEAR(position(run, "ann", 0.5).x, 0.5, 1e-9);
  EXPECT_NEAR(run.at("ann", 0.5).pitch, 20, 1e-9);
  EXPECT_NEAR(position(run, "ann").x, 2, 1e-9);
}

TEST(Script, LaterWalkOverridesOneInTheBackground) {
  const Recording run =
      perform("[{walk: [1, 0], for: 2, background: true}, {at: 0.5, walk: [0, 1], for: 1}]");
  EXPECT_THAT(position(run, "ann"), is_near({1, 0, 1}));
}

TEST(Script, RepeatsNestAndLoseNoTickBetweenRounds) {
  const Recording run = perform(
      "[{repeat: 2, steps: [{repeat: 3, steps: [{walk: [1, 0], for: 0.1}]}, {walk: [0, -1], for: 0.2}]}, "
      "{grab: ball}]");
  EXPECT_THAT(position(run, "ann"), is_near({0.6, 0, -0.4}));
  EXPECT_EQ(grab_tick(run), 60);
}

TEST(Script, RepeatCanRunInTheBackground) {
  const Recording run = perform(
      "[{repeat: 2, background: true, steps: [{walk: [1, 0], for: 0.5}, {wait: 0.5}]}, {grab: ball}]");
  EXPECT_EQ(grab_tick(run), 0);
  EXPECT_NEAR(position(run, "ann").x, 1, 1e-9);
}

TEST(Script, BackgroundStepOutlivesItsRepeat) {
  const Recording run =
      perform("[{repeat: 1, steps: [{walk: [1, 0], for: 2, background: true}, {wait: 0.5}]}, {grab: ball}]");
  EXPECT_EQ(grab_tick(run), 30);
  EXPECT_NEAR(position(run, "ann").x, 2, 1e-9);
}

TEST(Script, WaitUntilEndsOnTheFirstTickThatItsConditionHolds) {
  const Recording run = perform(
      "[{walk: [1, 0], for: 3, background: true}, {wait: 0.5}, {wait_until: {player: ann, displacement: "
      "{min: "
      "0.499}}}, {grab: ball}]");
  EXPECT_EQ(grab_tick(run), 60);
}

TEST(Script, TimeoutFailsTheStepAndGoesOn) {
  const Recording run = perform(
      "[{walk_to: [9, 0], timeout: 0.5}, {wait_until: {body: ball, held: true}, timeout: 1}, {grab: ball}]");
  EXPECT_THAT(failed_steps(run), ElementsAre("30 #1 timeout", "90 #2 timeout"));
  EXPECT_NEAR(position(run, "ann").x, 0.75, 1e-9);
  EXPECT_EQ(grab_tick(run), 90);
  EXPECT_THAT(run.failed_checks(), ElementsAre("script"));
}

TEST(Script, ArrivalOnTheTickOfTheTimeoutOrOfTheEndIsInTime) {
  EXPECT_THAT(failed_steps(perform("[{walk_to: [1.5, 0], timeout: 1}, {walk_to: [4.5, 0]}]")), IsEmpty());
}

TEST(Script, RefusedGrabFailsTheStep) {
  EXPECT_THAT(failed_steps(perform("[{grab: far_ball}]")), ElementsAre("0 #1 grab_refused"));
}

TEST(Script, EndOfTheRunFailsAGoalUnderWayAndTheFirstStepNotBegun) {
  EXPECT_THAT(failed_steps(perform("[{walk_to: [99, 0]}, {drop: true}, {drop: true}]")),
              ElementsAre("180 #1 unfinished", "180 #2 not_begun"));
  EXPECT_THAT(failed_steps(perform("[{walk_to: [99, 0], background: true}]")),
              ElementsAre("180 #1 unfinished"));
  EXPECT_THAT(failed_steps(perform("[{repeat: 5, steps: [{wait: 1}]}]")), ElementsAre("180 #2 not_begun"));
}

TEST(Script, EndOfTheRunMayCutATimedStepShort) {
  EXPECT_THAT(failed_steps(perform("[{walk: [1, 0], for: 99}]")), IsEmpty());
}

TEST(Script, MayFailExcusesEveryKindOfFailure) {
  EXPECT_THAT(
      failed_steps(perform("[{grab: far_ball, may_fail: true}, {walk_to: [9, 0], timeout: 1, may_fail: "
                           "true}, {walk_to: [99, 0], may_fail: true}, {drop: true, may_fail: true}]")),
      IsEmpty());
}

TEST(Script, MayFailOnARepeatCoversItsSteps) {
  for (const std::string background : {"false", "true"}) {
    const Recording run = perform("[{repeat: 9, may_fail: true, background: " + background +
                                  ", steps: [{grab: far_ball}, {walk_to: [99, 0], timeout: 0.7}]}]");
    EXPECT_THAT(failed_steps(run), IsEmpty());
  }
}

TEST(Script, RemovedPlayerStopsAndOwesNothing) {
  const Recording run = perform("[{walk_to: [99, 0]}, {drop: true}]", {"timeline=[{at: 1, remove: ann}]"});
  EXPECT_NEAR(position(run, "ann").x, 1.5, 1e-9);
  EXPECT_THAT(failed_steps(run), IsEmpty());
}

}  // namespace
}  // namespace carrysim::test
