// What `guarded` does with more than one plain body.

#include "support/motion.hpp"

namespace carrysim::test {
namespace {

constexpr const char* laden_tray = R"(
duration: 3
bodies:
  floor: {type: static, box: [60, 1, 60], position: [0, -0.5, 0]}
  tray: {box: [0.5, 0.02, 0.4], mass: 1, position: [0, 1.5, -1.5], carryable: true}
  cup: {box: [0.08, 0.08, 0.08], mass: 0.3, position: [0.15, 1.55, -1.5]}
players:
  ann: {carry: {model: guarded, orientation: keep}, script: [{grab: tray}]}
)";

constexpr const char* sprint = "players.ann.script=[{grab: tray}, {at: 0.5, walk: [5, 0], for: 2.5}]";

Vec3 place_on_tray(const Recording& run) { return inverse(run.last("tray").pose) * position(run, "cup"); }

TEST(GuardedLoad, ATrayStaysLevelAndInPlaceUnderAnyRider) {
  for (const double mass : {0.02, 0.3, 30.0}) {
    const Recording run = simulate(laden_tray, {set("bodies.cup.mass", mass), "duration=10"});
    EXPECT_THAT(position(run, "tray"), is_near({0, 1.5, -1.5}, 1e-4)) << mass;
    EXPECT_THAT(attitude(run, "tray"), is_near({}, 0.02)) << mass;
    EXPECT_THAT(place_on_tray(run), is_near({0.15, 0.05, 0}, 1e-3)) << mass;
  }
}

TEST(GuardedLoad, ARiderComesAlongAtASprintAndAddsNoLag) {
  const Recording run = simulate(laden_tray, {sprint, "bodies.cup.mass=10"});
  EXPECT_NEAR(12.5 - position(run, "tray").x, 5 * (1.0 / 12 - default_dt) / 2, 1e-3);
  EXPECT_THAT(place_on_tray(run), is_near({0.15, 0.05, 0}, 1e-3));
  EXPECT_THAT(failure_messages(run), IsEmpty());
}

TEST(GuardedLoad, ARiderSlidesOffAtTheAngleOfFriction) {
  // 0.5 × 0.5 holds up to 14°.
  const auto stays_at = [](double angle) {
    const std::string script =
        "players.ann.script=[{grab: tray}, {rotate: [0, 0, " + to_yaml(angle) + "], over: 1}]";
    return position(simulate(laden_tray, {script, "bodies.tray.friction=0.5", "bodies.cup.friction=0.5"}),
                    "cup")
               .y > 1;
  };
  EXPECT_TRUE(stays_at(12));
  EXPECT_FALSE(stays_at(17));
}

TEST(GuardedLoad, ARiderIsNotCrushedIntoTheCeiling) {
  const Recording run =
      simulate(laden_tray, {static_box("ceiling", {9, 0.01, 9}, {0, 2.005, 0}), "bodies.cup.position.0=0",
                            "players.ann.hold_offset=[0, 1, 0]"});
  EXPECT_NEAR(position(run, "cup").y, 1.96, 0.009);
  EXPECT_NEAR(position(run, "tray").y, 1.91, 0.009);
  EXPECT_THAT(failure_messages(run), IsEmpty());
}

TEST(GuardedLoad, RidersCountAgainstTheStrength) {
  const Recording run =
      simulate(laden_tray, {"bodies.cup={mass: 59, position: [0, 1.55, -1.5]}", "duration=0.5"});
  // 20 kg are missing, and for the step the tray weighs 32 kg, whose weight is borne.
  EXPECT_NEAR(run.last("cup").velocity.y - run.at("cup", 0.25).velocity.y,
              -0.25 * default_gravity * 20 / (59 + 32), 0.002);
}

TEST(GuardedLoad, WhatAlsoRestsOnATableStaysThere) {
  const Recording run =
      simulate(laden_tray, {static_box("table", {1, 1.51, 1}, {0.76, 0.755, -1.5}),
                            "bodies.cup={box: [0.6, 0.08, 0.08], position: [0.4, 1.55, -1.5]}",
                            "players.ann.script=[{grab: tray}, {at: 0.5, walk: [-2, 0], for: 1}]"});
  EXPECT_THAT(position(run, "cup"), is_near({0.4, 1.55, -1.5}, 0.02));
}

TEST(GuardedLoad, ALimbHangsStillThroughASprint) {
  const Recording run =
      simulate(laden_tray, {sprint, "bodies.cup={mass: 10, position: [0, 1.2, -1.5]}",
                            "joints.cord={body: cup, other: tray, anchor: [0, 1.49, -1.5]}"});
  EXPECT_THAT(place_on_tray(run), is_near({0, -0.3, 0}, 1e-3));
  EXPECT_NEAR(position(run, "tray").y, 1.5, 1e-3);
}

TEST(GuardedLoad, ALimbIsKeptOutOfAWallThatItsBodyClears) {
  Overrides overrides{static_box("fence", {9, 1.4, 0.01}, {0, 0.7, -2.5}),
                      "bodies.cup.position=[0, 0.9, -1.5]",
                      "joints.rod={type: fixed, body: cup, other: tray, anchor: [0, 1.2, -1.5]}",
                      "duration=0.15",
                      "world.tick_rate=30",
                      "players.ann.script=[{grab: tray}, {hold_distance: 4}]"};
  EXPECT_THAT(simulate(laden_tray, overrides).failed_checks(), IsEmpty());
  overrides.emplace_back("players.ann.carry.model=velocity_spring");
  EXPECT_THAT(simulate(laden_tray, overrides).failed_checks(), Contains("tunneling"));
}

TEST(GuardedLoad, LimbsPassThroughTheirCarrierUnlessTheyAreJointedToTheLevel) {
  Overrides overrides{"bodies.cup.position=[0, 1.2, -1.5]",
                      "joints.cord={body: cup, other: tray, anchor: [0, 1.49, -1.5]}"};
  EXPECT_EQ(simulate(laden_tray, overrides).last("ann").passes_through.size(), 2U);
  overrides.emplace_back("joints.bolt={body: cup, other: floor, anchor: [0, 1.2, -1.5]}");
  EXPECT_EQ(simulate(laden_tray, overrides).last("ann").passes_through.size(), 1U);
}

TEST(GuardedLoad, TwoCarriersWhoPullAJointApartDoNotTearIt) {
  const Recording run = simulate(
      laden_tray, {"bodies.cup={position: [0.4, 1.5, -1.5], carryable: true}",
                   "joints.cord={body: cup, other: tray, anchor: [0.3, 1.5, -1.5]}",
                   "players.bob={position: [1, 0, 0], carry: {model: guarded}, script: [{grab: cup}]}"});
  EXPECT_THAT(position(run, "cup") - position(run, "tray"), is_near({0.4, 0, 0}, 0.005));
  EXPECT_THAT(failure_messages(run), IsEmpty());
}

TEST(GuardedLoad, WhatCannotBeMovedBlocksAndIsLetGoOf) {
  const Recording run =
      simulate(laden_tray, {"bodies.cup=null",
                            "joints.bolt={type: fixed, body: tray, other: floor, anchor: [0, 1.5, -1.5]}",
                            "players.ann.script=[{grab: tray}, {walk: [0, 1], for: 3}]"});
  EXPECT_THAT(event_lines(run, EventType::dropped), ElementsAre(testing::EndsWith("snagged")));
}

TEST(GuardedLoad, IsNotKickedWhenItIsTeleportedWithItsCarrier) {
  const Recording run = simulate(laden_tray, {"bodies.cup=null",
                                              "timeline=[{at: 1, teleport: ann, position: [0, 0, -10]}, "
                                              "{at: 1, teleport: tray, position: [0, 1.5, -11.5]}]"});
  EXPECT_LT(greatest(run, "tray", [](const State& state) { return length(state.velocity); }), 1e-3);
}

TEST(GuardedLoad, HeftMakesItSagLagAndTurnSlowlyByItsMass) {
  for (const double mass : {4.0, 20.0, 40.0}) {
    const double share = mass / 40;
    const double pace = 1 / (1 + 3 * share);
    Overrides overrides{"bodies.cup=null", "players.ann.carry.heft=1", set("bodies.tray.mass", mass),
                        "duration=4", "players.ann.script=[{grab: tray}, {walk: [2, 0], for: 4}]"};
    const double lag = 2 * (1 - pace / 2) * (1 / (12 * pace) - default_dt);
    EXPECT_THAT(position(simulate(laden_tray, overrides), "tray"),
                is_near({8 - lag, 1.5 - 0.2 * share, -1.5}, 1e-4));
    overrides.emplace_back("players.ann.script=[{grab: tray}, {rotate: [0, 30, 0]}]");
    EXPECT_NEAR(simulate(laden_tray, overrides).at_tick("tray", 1).angular_velocity.y,
                radians(30) * 12 * pace, 1e-4);
  }
}

}  // namespace
}  // namespace carrysim::test
