#include "support/arbitrary.hpp"

namespace carrysim::test {
namespace {

// Both ends start turned, so that a mix-up of frames would show.
constexpr const char* on_a_rail = R"(
duration: 1
limits: {lost: off}
bodies:
  post: {type: static, box: [0.1, 0.1, 0.1], rotation: [20, 50, 10]}
  cube: {box: [0.6, 0.6, 0.6], mass: 2, position: [0.5, 0, 0], rotation: [0, 0, 30], angular_damping: 0}
joints:
  rail: {type: slider, body: cube, other: post, anchor: [0, 0, 0]}
)";

/// The cube turns about its own middle, with 0.12 kg·m².
Recording on_an_axle(Overrides more) {
  more.insert(more.begin(), {"joints.rail.type=hinge", "joints.rail.anchor=[0.5, 0, 0]"});
  return simulate(on_a_rail, more);
}

TEST(Slider, SlidesAsOnAnInclineWithFriction) {
  expect_always([] {
    const Vec3 axis = normalized(any_vector({-1, 0.3, -1}, {1, 1, 1}));
    const double mass = any_of({0.1, 2.0, 300.0});
    const double grip = any_of({0.0, 0.5, 1.1});  // Friction, as a share of the pull.
    const Recording run =
        simulate(on_a_rail, {set("joints.rail.axis", axis), set("bodies.cube.mass", mass),
                             set("joints.rail.friction", grip * mass * default_gravity * axis.y)});
    const double slide = free_fall(60) * axis.y * std::max(0.0, 1 - grip);
    RC_ASSERT(length(position(run, "cube") - Vec3{0.5, 0, 0} + axis * slide) <
              0.002 + slide * (on_jolt() ? 0.02 : 0.001));
    RC_ASSERT(failure_messages(run).empty());
  });
}

TEST(Slider, StopsAtTheEndsOfItsRange) {
  for (const auto& [gravity, end] : {std::pair{-9.8, -0.4}, {9.8, 0.1}}) {
    const Recording run =
        simulate(on_a_rail, {"joints.rail.range=[-0.4, 0.1]", set("world.gravity", up * gravity)});
    EXPECT_THAT(position(run, "cube"), is_near({0.5, end, 0}, on_jolt() ? 0.006 : 0.002));
    EXPECT_THAT(attitude(run, "cube"), is_near({0, 0, 30}, on_jolt() ? 0.4 : 0.1));
  }
}

TEST(FixedJoint, MakesTwoBodiesTumbleAsOne) {
  const Recording run =
      simulate(on_a_rail, {"joints.rail.type=fixed", "bodies.post.type=dynamic",
                           "bodies.post.box=[0.3, 0.3, 0.3]", "bodies.cube.velocity=[0, 2, 3]"});
  const auto offset = [&](double time) {
    return inverse(run.at("post", time).pose) * run.at("cube", time).pose;
  };
  EXPECT_THAT(offset(1).position, is_near(offset(0).position, 0.002));
  EXPECT_LT(angle_between(offset(1).rotation, offset(0).rotation), 0.005);
  EXPECT_THAT(failure_messages(run), IsEmpty());
}

TEST(Motor, GathersSpeedByItsForceAndThenKeepsIt) {
  const Recording lift = simulate(on_a_rail, {"joints.rail.motor={speed: 3, max_force: 29.6}"});
  EXPECT_NEAR(lift.at("cube", 0.4).velocity.y, 2, 0.01);
  EXPECT_NEAR(lift.last("cube").velocity.y, 3, 0.01);
  EXPECT_THAT(failure_messages(lift), IsEmpty());
  const Recording fan =
      on_an_axle({"joints.rail.motor={speed: -360, max_force: 1.5}", "joints.rail.friction=0.3"});
  EXPECT_NEAR(fan.at("cube", 0.4).angular_velocity.y, -4, 0.01);
  EXPECT_NEAR(fan.last("cube").angular_velocity.y, radians(-360), 0.01);
  EXPECT_THAT(failure_messages(fan), IsEmpty());
}

TEST(Motor, DoesNotFallAsleepHoweverSlow) {
  const Recording run =
      simulate(on_a_rail, {"joints.rail.motor={speed: 0.01, max_force: 100}", "duration=3"});
  EXPECT_NEAR(position(run, "cube").y, 0.03, 0.001);
}

TEST(JointSpring, SettlesWhereItBearsTheWeight) {
  expect_always([] {
    const double mass = any_of({0.1, 2.0, 300.0});
    const double pace = any_of({6.0, 30.0, 1000.0});  // rad/s.
    const Recording run =
        simulate(on_a_rail,
                 {"duration=2", set("world.tick_rate", any_of({30.0, 120.0})), set("bodies.cube.mass", mass),
                  "joints.rail.spring={rest: 0.1}", set("joints.rail.spring.stiffness", mass * pace * pace),
                  set("joints.rail.spring.damping", 2 * mass * pace)});
    RC_ASSERT(std::abs(position(run, "cube").y - 0.1 + default_gravity / (pace * pace)) < 0.002);
  });
}

TEST(JointSpring, SwingsAHingeWithItsPeriodThroughWholeTurns) {
  // At π rad/s it is at twice its rest after a second, less what the implicit step takes.
  const Recording run =
      on_an_axle({"world.substeps=16", "joints.rail.spring={stiffness: 1.18435, rest: 200}"});
  EXPECT_NEAR(degrees(run.at("cube", 0.5).angular_velocity.y), 200 * std::numbers::pi, 4);
  EXPECT_NEAR(degrees(angle_between(run.at("cube", 0).pose.rotation, run.last("cube").pose.rotation)), 39, 1);
  EXPECT_THAT(failure_messages(run), IsEmpty());
}

TEST(Breaking, EveryJointBreaksJustUnderItsLoad) {
  for (const std::string type : {"ball", "hinge", "cone", "fixed", "slider"}) {
    for (const double strength : {19.0, 20.2}) {
      const Recording run = simulate(on_a_rail, {"joints.rail.type=" + type, "joints.rail.axis=[1, 0, 0]",
                                                 "joints.rail.anchor=[0.5, 0.3, 0]", "world.substeps=2",
                                                 set("joints.rail.break_force", strength)});
      const std::vector<Event> breaks = run.events_of(EventType::detached);
      ASSERT_EQ(breaks.size(), strength < 19.6 ? 1U : 0U) << type;
      EXPECT_EQ(position(run, "cube").y < -4, !breaks.empty()) << type;
      EXPECT_THAT(failure_messages(run), IsEmpty()) << type;
    }
  }
}

TEST(Breaking, AShelfBreaksOffByItsTorque) {
  for (const std::string type : {"hinge", "fixed", "slider"}) {
    const auto breaks_at = [&](double torque) {
      return simulate(on_a_rail, {"joints.rail.type=" + type, "joints.rail.axis=[1, 0, 0]",
                                  set("joints.rail.break_torque", torque)})
          .events_of(EventType::detached);
    };
    // Its weight pulls with 9.8 N·m. Jolt overshoots as it takes up a load.
    EXPECT_THAT(breaks_at(on_jolt() ? 11.5 : 10), IsEmpty()) << type;
    EXPECT_THAT(breaks_at(9.3), ElementsAre(testing::Field(&Event::reason, Reason::overload))) << type;
  }
}

constexpr const char* closing_door = R"(
duration: 4
bodies:
  floor: {type: static, box: [20, 1, 20], position: [0, -0.5, 0]}
  door: {type: kinematic, box: [1, 2, 0.1], position: [-1.5, 1, 0], path: [{at: 1, position: [0, 1, 0]}], when_blocked: stop}
)";

TEST(Door, WaitsForWhatIsInItsWayAndThenGoesOn) {
  expect_always([] {
    const auto thing = any_of<std::string>({"bodies.thing={box: [0.4, 0.4, 0.4], position: [0, 0.2, 0]}",
                                            "bodies.thing={sphere: 0.2, position: [0, 0.2, 0], mass: 0.1}",
                                            "players.thing={position: [0.1, 0, 0]}"});
    const Recording run = simulate(closing_door, {thing, "timeline=[{at: 2, remove: thing}]",
                                                  set("world.tick_rate", any_of({20.0, 60.0, 144.0})),
                                                  set("world.substeps", any_of({1.0, 2.0}))});
    RC_ASSERT(std::abs(position(run, "door", 1.9).x + 0.75) < 0.1);
    RC_ASSERT(length(horizontal(position(run, "thing", 1.9) - position(run, "thing", 0))) < 0.002);
    RC_ASSERT(position(run, "door").x == 0);
    RC_ASSERT(run.events_of(EventType::stalled).size() == 1U);
    RC_ASSERT(run.events_of(EventType::resumed).size() == 1U);
  });
}

TEST(Door, StopsAsItSwingsButNotForWhatItCarriesOrPasses) {
  const char* const crate = "bodies.crate={box: [0.2, 0.2, 0.2], position: [-1.5, 0.1, -0.4]}";
  EXPECT_EQ(simulate(closing_door, {crate, "bodies.door.path=[{at: 1, rotation: [0, 90, 0]}]"})
                .events_of(EventType::stalled)
                .size(),
            1U);
  EXPECT_THAT(simulate(closing_door, {crate, "bodies.crate.position=[0, 0.1, 0.152]"}).events, IsEmpty());
  EXPECT_THAT(simulate(closing_door, {crate, "bodies.crate.position=[-1.5, 2.1, 0]",
                                      "bodies.door.path=[{at: 2, position: [-1.5, 2, 0]}]"})
                  .events,
              IsEmpty());
}

}  // namespace
}  // namespace carrysim::test
