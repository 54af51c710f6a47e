#include "support/matchers.hpp"
#include "support/puppet.hpp"

namespace carrysim::test {
namespace {

// A wall 0.1 m thick at z = 0, with a doorway from x = -0.6 to 0.6.
constexpr const char* wall_with_doorway = R"(
duration: 4
world: {gravity: [0, 0, 0]}
limits: {penetration: off}
bodies:
  left:  {type: static, box: [4, 4, 0.1], position: [-2.6, 0, 0]}
  right: {type: static, box: [4, 4, 0.1], position: [2.6, 0, 0]}
  crate: {box: [0.5, 0.5, 0.5]}
)";

Recording move_crate(const std::function<Vec3(double)>& position, const Overrides& overrides = {}) {
  return puppeteer(
      wall_with_doorway, [&](Puppets& p) { p["crate"].pose.position = position(p.time()); }, overrides);
}

/// From z = 2 to z = -2, between ticks 59 and 60.
Recording jump_at(double x, const Overrides& overrides = {}) {
  return move_crate([x](double t) { return Vec3{x, 0, t < 1 ? 2.0 : -2.0}; }, overrides);
}

Recording creep_at(double x, const Overrides& overrides = {}) {
  return move_crate([x](double t) { return Vec3{x, 0, 0.4 - 0.2 * t}; }, overrides);
}

TEST(Tunneling, FiresOnAOneTickJumpThroughAWall) {
  const Recording run = jump_at(2);
  ASSERT_EQ(run.findings.failures.size(), 1U);
  const Failure& failure = run.findings.failures.front();
  EXPECT_EQ(failure.check, Check::tunneling);
  EXPECT_EQ(failure.body, "crate");
  EXPECT_EQ(failure.other, "right");
  EXPECT_EQ(failure.tick, 60);
}

TEST(Tunneling, FiresOnASlowCreep) { EXPECT_THAT(creep_at(2).failed_checks(), ElementsAre("tunneling")); }

TEST(Tunneling, DoesNotDependOnWhereTheTicksFall) {
  const Overrides sheet{"bodies.right.box=null",
                        "bodies.right.mesh={vertices: [[-2, -2, 0], [2, -2, 0], [2, 2, 0], [-2, 2, 0]], "
                        "triangles: [[0, 1, 2], [0, 2, 3]]}"};
  for (const double step : {0.05, 0.1, 0.25, 0.3, 0.5}) {
    for (const double clipped : {0.08, 0.1, 0.15, 0.2, 0.25}) {
      const auto path = [&](double t) {
        return Vec3{0.35 + clipped, 0, std::max(1 - step * std::round(60 * t), -1.0)};
      };
      EXPECT_THAT(move_crate(path, {"duration=1"}).failed_checks(), ElementsAre("tunneling"))
          << step << " " << clipped;
      EXPECT_THAT(move_crate(path, sheet).failed_checks(), ElementsAre("tunneling"))
          << step << " " << clipped;
    }
  }
}

TEST(Tunneling, FiresOnALaunchOfKilometersInOneTick) {
  for (const double way : {300.0, 1000.0, 5000.0}) {
    const auto path = [way](double t) { return Vec3{2, 0, t < 1 ? 2 : -way}; };
    EXPECT_THAT(move_crate(path, {"bodies.crate.box=[0.1, 0.02, 0.1]"}).failed_checks(),
                ElementsAre("tunneling"))
        << way;
  }
}

TEST(Tunneling, FiresForEveryShape) {
  for (const char* shape :
       {"sphere: 0.01", "capsule: {radius: 0.1, height: 1}", "cylinder: {radius: 0.2, height: 0.02}",
        "hull: [[0.2, -0.1, 0], [-0.2, -0.1, 0], [0, 0.2, 0.1], [0, 0, -0.2]]",
        "compound: [{sphere: 0.1, position: [0.5, 0, 0]}, {box: [0.1, 0.1, 0.1], position: [-0.5, 0, 0]}]"}) {
    const Overrides reshaped{"bodies.crate.box=null", std::string("bodies.crate={") + shape + "}"};
    EXPECT_THAT(jump_at(2, reshaped).failed_checks(), ElementsAre("tunneling")) << shape;
    EXPECT_THAT(creep_at(2, reshaped).failed_checks(), ElementsAre("tunneling")) << shape;
  }
}

TEST(Tunneling, FiresThroughAMeshFromEitherSide) {
  const Overrides sheet{"bodies.right.box=null",
                        "bodies.right.mesh={vertices: [[-2, -2, 0], [2, -2, 0], [2, 2, 0], [-2, 2, 0]], "
                        "triangles: [[0, 1, 2], [0, 2, 3]]}"};
  EXPECT_THAT(jump_at(2.6, sheet).failed_checks(), ElementsAre("tunneling"));
  EXPECT_THAT(creep_at(2, sheet).failed_checks(), ElementsAre("tunneling"));
  EXPECT_THAT(move_crate(
                  [](double t) {
                    return Vec3{2, 0, t - 2};
                  },
                  sheet)
                  .failed_checks(),
              ElementsAre("tunneling"));
}

TEST(Tunneling, FiresWhenOnlyTheSidesGoThroughANarrowDoorway) {
  EXPECT_THAT(jump_at(0, {"bodies.crate.box=[1.6, 0.5, 0.5]"}).failed_checks(), ElementsAre("tunneling"));
}

TEST(Tunneling, FiresWhenABodyCutsThroughTheCornerOfABlock) {
  const Recording run = move_crate(
      [](double t) {
        return t < 1 ? Vec3{2.6, 0, 3} : Vec3{-0.4, 0, 0};
      },
      {"bodies.right.box=[4, 4, 4]", "bodies.left=null", "bodies.crate.box=[0.2, 0.2, 0.2]"});
  EXPECT_THAT(run.failed_checks(), ElementsAre("tunneling"));
}

TEST(Tunneling, FiresWhenAMovingWallJumpsOverABody) {
  const auto sweep_wall = [](Puppets& p) { p["right"].pose.position.z = p.tick() < 30 ? 3 : -3; };
  const Recording run = puppeteer(wall_with_doorway, sweep_wall,
                                  {"bodies.right.type=kinematic", "bodies.crate.position=[2, 0, 0]"});
  EXPECT_THAT(run.failed_checks(), ElementsAre("tunneling"));
}

TEST(Tunneling, OnAShipOnlyMotionAgainstTheShipCounts) {
  // The crate travels 1 m in each tick, through the place where the wall just was.
  const auto sail = [](double creep) {
    const auto pull = [creep](Puppets& p) {
      p["right"].pose = {{0, 0, -60 * p.time()}, from_euler({0, 20 * p.time(), 0})};
      p["crate"].pose = p["right"].pose * Pose{{1, 0, 0.4 - creep * p.time()}};
    };
    return puppeteer(wall_with_doorway, pull, {"bodies.left=null", "bodies.right.type=kinematic"})
        .failed_checks();
  };
  EXPECT_THAT(sail(0), IsEmpty());
  EXPECT_THAT(sail(0.2), ElementsAre("tunneling"));
}

TEST(Tunneling, FiresWhenAPlankSwingsThroughAPost) {
  const auto swing = [](Puppets& p) {
    p["crate"].pose.rotation = from_euler({0, p.tick() < 30 ? -40.0 : 40.0, 0});
  };
  const Recording run =
      puppeteer(wall_with_doorway, swing,
                {"bodies.left=null", "bodies.right={box: [0.05, 2, 0.05], position: [1.5, 0, 0]}",
                 "bodies.crate.box=[4, 0.1, 0.1]"});
  EXPECT_THAT(run.failed_checks(), ElementsAre("tunneling"));
}

TEST(Tunneling, FiresWhenEqualCubesSwapPlacesExactlyInLine) {
  const auto swap = [](Puppets& p) {
    p["crate"].pose.position.z = 1 - 0.5 * p.time();
    p["twin"].pose.position.z = 0.5 * p.time() - 1;
  };
  EXPECT_THAT(puppeteer(wall_with_doorway, swap, {"bodies.twin={box: [0.5, 0.5, 0.5]}"}).failed_checks(),
              ElementsAre("tunneling"));
}

TEST(Tunneling, FiresForAPlayer) {
  const auto dash = [](Puppets& p) { p["ann"].pose.position = {2, 0, p.tick() < 30 ? 1.0 : -1.0}; };
  EXPECT_EQ(puppeteer(wall_with_doorway, dash, {"players.ann={}"}).findings.failures.at(0).body, "ann");
}

TEST(Tunneling, IsQuietThroughADoorway) {
  EXPECT_THAT(jump_at(0).failed_checks(), IsEmpty());
  EXPECT_THAT(creep_at(0).failed_checks(), IsEmpty());
}

TEST(Tunneling, IsQuietOnANearMiss) { EXPECT_THAT(jump_at(0.349).failed_checks(), IsEmpty()); }

TEST(Tunneling, IsQuietAroundAnEdgeInLightContact) {
  // Along the front, through the doorway and back along the rear, 1 cm deep all the way.
  const auto around = [](double t) {
    return Vec3{0.36 + std::max(0.0, std::abs(t - 2) - 0.5), 0, std::clamp((2 - t) * 0.58, -0.29, 0.29)};
  };
  const Recording run = move_crate(around);
  EXPECT_THAT(run.failed_checks(), IsEmpty());
  EXPECT_NEAR(run.metrics("crate").peak_penetration, 0.01, 1e-6);
}

TEST(Tunneling, IsQuietWhenABodyBacksOutTheWayThatItWentIn) {
  EXPECT_THAT(move_crate([](double t) {
                return Vec3{2, 0, std::abs(t - 2) / 2 - 0.1};
              }).failed_checks(),
              IsEmpty());
}

TEST(Tunneling, IsQuietBetweenBodiesThatDoNotCollide) {
  EXPECT_THAT(jump_at(2, {"bodies.right.layers=glass", "bodies.crate.collides_with=default"}).failed_checks(),
              IsEmpty());
}

TEST(Tunneling, IsQuietOnATeleport) {
  const auto warp = [](Puppets& p) {
    p["crate"].pose.position = {2, 0, p.tick() < 60 ? 2.0 : -2.0};
    p["crate"].warped = p.tick() == 60;
  };
  EXPECT_THAT(puppeteer(wall_with_doorway, warp).failed_checks(), IsEmpty());
}

TEST(Tunneling, CanBeSwitchedOffForEitherBodyOrForASpan) {
  EXPECT_THAT(jump_at(2, {"bodies.right.limits.tunneling=off"}).failed_checks(), IsEmpty());
  EXPECT_THAT(jump_at(2, {"bodies.crate.limits={tunneling: off, during: [0.5, 1.5]}"}).failed_checks(),
              IsEmpty());
  EXPECT_THAT(jump_at(2, {"bodies.crate.limits={tunneling: off, during: [2, end]}"}).failed_checks(),
              ElementsAre("tunneling"));
}

// The solver's own result is the judge here: the pellet is either behind the pane or it is not.
TEST(Tunneling, AgreesWithWhereASimulatedPelletEndsUp) {
  int through = 0;
  for (int speed = 4; speed <= 60; speed += 2) {
    const Recording run =
        simulate(R"(
duration: 0.6
world: {gravity: [0, 0, 0]}
bodies:
  pane: {type: static, box: [40, 40, 0.05]}
  pellet: {box: [0.2, 0.2, 0.2], position: [0, 0, 1], rotation: [20, 30, 0]}
)",
                 {"bodies.pellet.velocity=[0, 0, -" + std::to_string(speed) + "]", "limits.penetration=off"});
    const bool behind = run.last("pellet").pose.position.z < 0;
    EXPECT_EQ(run.failed_checks(),
              behind ? std::vector<std::string>{"tunneling"} : std::vector<std::string>{})
        << speed << " m/s";
    through += behind ? 1 : 0;
  }
  EXPECT_GT(through, 5);
  EXPECT_LT(through, 25);
}

TEST(Tunneling, ABodyMayClearItsCarrierInTheTickOfTheDropButNotLater) {
  const auto failed_if_solid_from = [](Tick solid_from) {
    return puppeteer(
               "{duration: 0.1, world: {gravity: [0, 0, 0]}, players: {ann: {}}, bodies: {ball: {sphere: "
               "0.1}}}",
               [=](Puppets& puppets) {
                 puppets["ball"].pose.position = {0, 1, puppets.tick() < 3 ? -0.6 : 0.6};
                 puppets["ann"].passes_through.assign(puppets.tick() < solid_from ? 1 : 0,
                                                      puppets.id("ball"));
               },
               {"bodies.ball.position=[0, 1, -0.6]"})
        .failed_checks();
  };
  EXPECT_EQ(failed_if_solid_from(3), std::vector<std::string>{});
  EXPECT_EQ(failed_if_solid_from(2), std::vector<std::string>{"tunneling"});
}

}  // namespace
}  // namespace carrysim::test
