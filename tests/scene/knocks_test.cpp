#include "scene/knocks.hpp"

#include "support/arbitrary.hpp"

namespace carrysim::test {
namespace {

constexpr const char* vase_and_wall = R"(
duration: 1
bodies:
  floor: {type: static, box: [20, 1, 20], position: [0, -0.5, 0], restitution: 1}
  wall: {type: static, box: [1, 4, 4], position: [1.5, 2, 0], restitution: 1}
  vase: {box: [0.4, 0.4, 0.4], position: [0, 1, 0], angular_damping: 0, ccd: true}
)";

double hardest_knock(const Recording& run) {
  HardestKnock hardest(*run.scene, run.id("vase"), {});
  for (Tick tick = 0; tick <= run.last_tick(); ++tick)
    hardest.update({tick, run.states[static_cast<std::size_t>(tick)]});
  return hardest.get().speed;
}

TEST(Impact, IsTheClosingSpeedAtAnyRateMassAndBounce) {
  expect_always([] {
    const double speed = any_number(1, 6);
    const Recording run =
        simulate(vase_and_wall,
                 {"world.gravity=[0, 0, 0]", set("bodies.vase.velocity", {speed, 0, any_number(0, 1)}),
                  set("world.tick_rate", any_of({30.0, 60.0, 240.0})),
                  set("world.substeps", any_of({1.0, 3.0})), set("bodies.vase.mass", any_of({0.1, 50.0})),
                  set("bodies.vase.restitution", any_of({0.0, 0.3, 0.9})), "bodies.vase.friction=0"});
    RC_ASSERT(std::abs(hardest_knock(run) / speed - 1) < 0.03);
  });
}

TEST(Impact, OfAFallIsWithinATickOfGravity) {
  for (const double rate : {30.0, 60.0, 240.0})
    EXPECT_NEAR(hardest_knock(simulate(vase_and_wall, {set("world.tick_rate", rate)})),
                std::sqrt(2 * default_gravity * 0.8), 1.5 * default_gravity / rate);
}

TEST(Impact, IsNoneInRestingSlidingRollingOrANearMiss) {
  const char* const on_floor = "bodies.vase.position=[0, 0.2, 0]";
  const char* const away = "bodies.vase.velocity=[-4, 0, 0]";
  for (const Overrides& motion :
       {Overrides{on_floor, "bodies.vase.mass=1000"},
        {on_floor, away, "bodies.vase.friction=0.3"},
        {"bodies.vase.box=null", "bodies.vase.sphere=0.2", on_floor, away},
        {"world.gravity=[0, 0, 0]", "bodies.vase.position=[0.795, 1, -4]", "bodies.vase.velocity=[0, 0, 8]"}})
    EXPECT_LT(hardest_knock(simulate(vase_and_wall, motion)), 0.02) << motion.back();
}

TEST(Impact, FailsAnExpectationAndSaysWhatWasHit) {
  const auto judged = [](const std::string& rule) {
    return failure_messages(simulate(vase_and_wall, {"expect=[{body: vase, " + rule + "}]"}));
  };
  EXPECT_THAT(judged("impact: {max: 3}"),
              ElementsAre(testing::HasSubstr("tick 25: vase hit floor with an impact of 3.")));
  EXPECT_THAT(judged("impact: {min: 3, max: 4.2}"), IsEmpty());
  EXPECT_THAT(judged("impact: {max: 3}, other: wall"), IsEmpty());
  EXPECT_THAT(judged("impact: {max: 0.1}, during: [0.7, end]"), IsEmpty());
}

TEST(ContactEvents, AreLoggedOnlyForThePairsThatAreAskedAbout) {
  Overrides bounce{"bodies.vase.velocity=[4, 0, 0]", "bodies.vase.restitution=0.5", "bodies.vase.friction=0"};
  EXPECT_THAT(simulate(vase_and_wall, bounce).events, IsEmpty());
  bounce.emplace_back(
      "expect=[{event: touched, body: vase, other: wall, count: 1}, {event: parted, body: vase, other: wall, "
      "count: 1}]");
  const Recording run = simulate(vase_and_wall, bounce);
  EXPECT_EQ(run.events.size(), 2U);
  EXPECT_THAT(failure_messages(run), IsEmpty());
}

TEST(ContactEvents, EndAWaitAsAnImpactDoes) {
  for (const std::string until : {"event: touched, other: floor", "impact: {min: 2}"}) {
    const Recording run =
        simulate(vase_and_wall, {"players.ann={position: [-3, 0, 0], script: [{wait_until: {body: vase, " +
                                 until + "}}, {jump: 3}]}"});
    ASSERT_EQ(run.events_of(EventType::jumped).size(), 1U);
    EXPECT_NEAR(static_cast<double>(run.events_of(EventType::jumped)[0].tick), 25, 1);
  }
}

TEST(ContactEvents, WhatCouldNeverFailIsRefused) {
  for (const std::string rule :
       {"event: touched", "event: grabbed, other: wall", "body: vase, impact: {min: 0}",
        "body: vase, other: vase, impact: {max: 1}", "body: wall, event: stalled, count: 0",
        "body: wall, other: floor, event: touched, count: 0",
        "body: vase, event: detached, reason: overload, count: 0"})
    EXPECT_THROW(simulate(vase_and_wall, {"expect=[{" + rule + "}]"}), InputError) << rule;
}

}  // namespace
}  // namespace carrysim::test
