#include "support/motion.hpp"

namespace carrysim::test {
namespace {

/// A half-meter box whose far face, at the hold point, is at Z = -1.75.
Recording hold_box(const std::string& model, Overrides overrides = {}) {
  overrides.insert(overrides.begin(), "players.ann.carry.model=" + model);
  return simulate(R"(
duration: 1.5
world: {jiggle: false}
bodies:
  box: {box: [0.5, 0.5, 0.5], mass: 5, position: [0, 1.5, -1], carryable: true}
players:
  ann: {bodiless: true, script: [{grab: box}]}
)",
                  overrides);
}

/// A wall whose near face is at `z`.
std::string wall_at(double z) { return static_box("wall", {9, 9, 0.2}, {0, 0, z - 0.1}); }

/// Two posts at Z = -2 with a gap between them.
Overrides gap_of(double width) {
  return {static_box("left", {1, 9, 1}, {-0.5 - width / 2, 0, -2.5}),
          static_box("right", {1, 9, 1}, {0.5 + width / 2, 0, -2.5}), "players.ann.hold_distance=2.5"};
}

TEST(Teleport, PutsTheBodyOnTheHoldPointEveryTickAndThroughWalls) {
  const Recording run =
      hold_box("teleport", {wall_at(-2), "players.ann.script=[{grab: box}, {walk: [0, -2], for: 1}]"});
  for (Tick tick = 1; tick <= run.last_tick(); ++tick)
    ASSERT_THAT(run.at_tick("box", tick).pose.position, is_near(run.at_tick("ann", tick).hold_point));
  EXPECT_THAT(run.failed_checks(), testing::Contains("tunneling"));
}

TEST(Teleport, BodyIsPushedOutOfAWallOnRelease) {
  const Recording run = hold_box("teleport", {"world.gravity=[0, 0, 0]", wall_at(-1.6),
                                              "players.ann.script=[{grab: box}, {at: 1, drop: true}]"});
  EXPECT_NEAR(run.metrics("box").penetration, 0.15, 1e-6);
  EXPECT_NEAR(position(run, "box").z, -1.35, with_slop(3e-4));
  EXPECT_EQ(run.last("box").velocity, Vec3{});
}

TEST(Raycast, PlacesTheBodyAtTheHoldPointOrFlushBeforeAnObstacle) {
  EXPECT_THAT(hold_box("raycast", {wall_at(-1.8)}).at_tick("box", 1).pose.position, is_near({0, 1.5, -1.5}));
  EXPECT_THAT(hold_box("raycast", {wall_at(-1.6)}).at_tick("box", 1).pose.position,
              is_near({0, 1.5, -1.35}, 1e-6));
  EXPECT_THAT(position(hold_box("raycast", {wall_at(-1.3), "players.ann.hold_distance=4"}), "box"),
              is_near({0, 1.5, -1.05}, 1e-6));
}

TEST(Raycast, IsFlushAtASlantAndWithATurnedBox) {
  const Recording aslant = hold_box("raycast", {with_floor, "players.ann={pitch: -30, hold_distance: 2.8}"});
  EXPECT_THAT(position(aslant, "box"), is_near({0, 0.25, -1.25 * std::sqrt(3)}, 1e-6));
  const Recording turned = hold_box("raycast", {wall_at(-1.6), "bodies.box.rotation=[0, 45, 0]"});
  EXPECT_NEAR(position(turned, "box").z, -1.6 + 0.25 * std::sqrt(2), 1e-6);
}

TEST(Raycast, PutsABoxIntoAGapThatIsTooSmall) {
  EXPECT_NEAR(hold_box("raycast", gap_of(0.3)).metrics("box").penetration, 0.1, 1e-6);
}

TEST(Raycast, ReleasedBodyFallsAgain) {
  const Recording run = hold_box("raycast", {"bodies.box.carryable.normal_damping=0",
                                             "players.ann.script=[{grab: box}, {at: 1, drop: true}]"});
  EXPECT_NEAR(position(run, "box").y, 1.5 - free_fall(30), rounding(1e-9));
}

TEST(SpringRaycast, ClosesAShareOfTheWayEachTickWithoutSag) {
  const Recording run = hold_box("spring_raycast");
  EXPECT_THAT(run.at_tick("box", 2).pose.position, is_near({0, 1.5, -1.5 + 0.5 * 0.8 * 0.8}));
  EXPECT_THAT(position(run, "box"), is_near({0, 1.5, -1.5}, 1e-6));
}

TEST(SpringRaycast, KeepsUpWithAFreeFallAndSwitchesWithoutAJump) {
  const Recording run =
      hold_box("spring_raycast",
               {"duration=4", with_floor, static_box("ledge", {2, 20, 2}, {0, 10, 0}),
                "bodies.box.position=[0, 21.5, -1.5]", "players.ann={bodiless: false, position: [0, 20, 0]}",
                "players.ann.script=[{grab: box}, {walk: [0, -3], for: 4}]"});
  EXPECT_FALSE(run.at("ann", 2).grounded);
  EXPECT_THAT(position(run, "box", 2), is_near(run.at("ann", 2).hold_point, rounding(1e-6)));
  EXPECT_NEAR(run.last("ann").hold_point.z - position(run, "box").z, -3 * (1.0 / 12 - default_dt),
              rounding(1e-6));
  for (Tick tick = 0; tick < run.last_tick(); ++tick) {
    const double stride =
        run.at_tick("box", tick).pose.position.z - run.at_tick("box", tick + 1).pose.position.z;
    ASSERT_LT(stride, 2 * 3 * default_dt) << "at tick " << tick;
    ASSERT_GT(stride, 0) << "at tick " << tick;
  }
}

TEST(SpringRaycast, GoesOnTurningTheBodyInTheAir) {
  const Recording run =
      hold_box("spring_raycast", {"players.ann={bodiless: false, carry: {orientation: follow_view}, script: "
                                  "[{grab: box}, {look: {yaw: 40}}]}"});
  EXPECT_THAT(attitude(run, "box"), is_near({0, 40, 0}, 1e-3));
}

TEST(SpringRaycast, SurfaceWithinReachAttractsTheBox) {
  EXPECT_NEAR(position(hold_box("spring_raycast", {wall_at(-1.84)}), "box").z, -1.59, 2e-4);
  EXPECT_NEAR(position(hold_box("spring_raycast", {wall_at(-1.86)}), "box").z, -1.5, 1e-6);
  EXPECT_NEAR(
      position(hold_box("spring_raycast", {wall_at(-1.95), "players.ann.carry.probe_reach=0.21"}), "box").z,
      -1.7, 2e-4);
}

TEST(SpringRaycast, EveryFaceProbes) {
  for (int axis = 0; axis < 3; ++axis) {
    for (const double side : {-1.0, 1.0}) {
      const Vec3 center{0, 1.5, -1.5};
      const Vec3 out = unit_axis(axis) * side;
      const Recording run = hold_box(
          "spring_raycast",
          {set("bodies.box.position", center), static_box("pad", {0.1, 0.1, 0.1}, center + out * 0.35)});
      EXPECT_THAT(position(run, "box"), is_near(center + out * 0.05, 2e-4));
    }
  }
}

TEST(SpringRaycast, CornersFindWhatTheCenterMisses) {
  const Recording run = hold_box("spring_raycast", gap_of(0.3));
  EXPECT_THAT(position(run, "box"), is_near({0, 1.5, -1.75}, 2e-4));
  EXPECT_EQ(run.metrics("box").peak_penetration, 0);
}

TEST(SpringRaycast, CornersAreNotAskedIfTheCenterHits) {
  const Recording run =
      hold_box("spring_raycast", {"bodies.box.position=[0, 1.5, -1.5]", wall_at(-1.83),
                                  static_box("stud", {0.1, 0.1, 0.1}, {0.25, 1.75, -1.83})});
  EXPECT_GT(run.metrics("box").peak_penetration, 0.005);
}

TEST(SpringRaycast, StopsFlushWithAnyKindOfBodyAndDoesNotPushIt) {
  for (const std::string type : {"static", "kinematic", "dynamic"}) {
    SCOPED_TRACE(type);
    const Recording run = hold_box(
        "spring_raycast", {"world.gravity=[0, 0, 0]", "players.ann.hold_distance=6",
                           "bodies.other={box: [1, 1, 1], position: [0, 1.5, -3], type: " + type + "}"});
    EXPECT_THAT(position(run, "box"), is_near({0, 1.5, -2.25}, 2e-4));
    EXPECT_EQ(wander(run, "other"), 0);
    EXPECT_EQ(run.metrics("box").peak_penetration, 0);
    EXPECT_TRUE(run.last("ann").blocked);
  }
}

TEST(SpringRaycast, SmallBallAheadDoesNotThrowTheBoxBack) {
  const Recording run =
      hold_box("spring_raycast", {"players.ann.script=[{grab: box}, {hold_distance: 2.5, over: 1}]",
                                  "bodies.ball={type: static, sphere: 0.1, position: [0.08, 1.5, -2.2]}"});
  EXPECT_THAT(position(run, "box"), is_near({0, 1.5, -1.85}, 2e-4));
  EXPECT_THAT(failure_messages(run), IsEmpty());
}

TEST(SpringRaycast, SlidesAlongASurfaceAndLeavesWhenPulledAway) {
  const Recording run =
      hold_box("spring_raycast",
               {"duration=3", wall_at(-1.6),
                "players.ann.script=[{grab: box}, {walk: [1, 0], for: 0.5}, {at: 1.5, hold_distance: 1.2}]"});
  EXPECT_THAT(position(run, "box", 1.5), is_near({0.5, 1.5, -1.35}, 2e-4));
  EXPECT_THAT(position(run, "box"), is_near({0.5, 1.5, -1.2}, 1e-6));
}

TEST(SpringRaycast, IsSteadyInACorner) {
  for (const double yaw : {0.0, 25.0}) {
    SCOPED_TRACE(yaw);
    const Recording run =
        hold_box("spring_raycast", {with_floor, wall_at(-1.6), static_box("side", {1, 9, 9}, {1.5, 0, 0}),
                                    set("bodies.box.rotation", up * yaw),
                                    "players.ann={yaw: -35, pitch: -40, hold_distance: 4}"});
    const double half = (*run.scene)[run.id("box")].solid.extent(from_euler(up * yaw), {1, 0, 0});
    EXPECT_THAT(position(run, "box"), is_near({1 - half, 0.25, -1.6 + half}, 3e-4));
    EXPECT_LT(wander(run, "box", 1), 1e-6);
  }
}

TEST(SpringRaycast, IsSteadyInACorridorWithBothWallsInReach) {
  const Recording run = hold_box("spring_raycast", gap_of(0.6));
  EXPECT_NEAR(std::abs(position(run, "box").x), 0.05, 2e-4);
  EXPECT_NEAR(position(run, "box").z, -2.5, 1e-6);
  EXPECT_LT(wander(run, "box", 1), 1e-5);
}

TEST(SpringRaycast, CorridorWallNearerToTheHoldPointWins) {
  for (const double side : {-1.0, 1.0}) {
    Overrides corridor = gap_of(0.6);
    corridor.push_back(set("players.ann.position", {0.01 * side, 0, 0}));
    EXPECT_NEAR(position(hold_box("spring_raycast", corridor), "box").x, 0.05 * side, 2e-4);
  }
}

TEST(SpringRaycast, TurnedBoxIsSteadyInACorridor) {
  Overrides corridor = gap_of(0.75);
  corridor.push_back("bodies.box.rotation=[0, 30, 0]");
  const Recording run = hold_box("spring_raycast", corridor);
  EXPECT_NEAR(position(run, "box").z, -2.5, 1e-4);
  EXPECT_LT(wander(run, "box", 1), 1e-4);
}

TEST(SpringRaycast, IsSteadyInAWedge) {
  const Recording run =
      hold_box("spring_raycast",
               {"players.ann.hold_distance=5", static_box("left", {0.2, 9, 9}, {0, 0, -4}, {0, 25, 0}),
                static_box("right", {0.2, 9, 9}, {0, 0, -4}, {0, -25, 0})});
  EXPECT_LT(wander(run, "box", 1), 1e-4);
  EXPECT_LT(run.metrics("box").peak_penetration, 0.005);
}

}  // namespace
}  // namespace carrysim::test
