#include "support/matchers.hpp"
#include "support/puppet.hpp"

namespace carrysim::test {
namespace {

constexpr const char* cube_on_floor = R"(
duration: 2
bodies:
  floor: {type: static, box: [10, 1, 10], position: [0, -0.5, 0]}
  crate: {box: [1, 1, 1], position: [0, 0.5, 0]}
)";

/// Sinks the cube by `depth` for `ticks` ticks, from tick 30.
Recording sink(double depth, Tick ticks, const Overrides& overrides = {}) {
  const auto pull = [=](Puppets& p) {
    p["crate"].pose.position.y = 0.5 - (p.tick() >= 30 && p.tick() < 30 + ticks ? depth : 0);
  };
  return puppeteer(cube_on_floor, pull, overrides);
}

TEST(Penetration, FiresOnceADeepOverlapOutlastsItsTime) {
  const Recording run = sink(0.03, 13);
  ASSERT_THAT(run.failed_checks(), ElementsAre("penetration"));
  const Failure& failure = run.findings.failures.front();
  EXPECT_EQ(failure.tick, 42);
  EXPECT_EQ(failure.message, "crate stayed 30 mm inside floor for over 0.2 s (limit 20 mm)");
  EXPECT_NEAR(run.metrics("crate").penetration, 0.03, 1e-9);
}

TEST(Penetration, IsQuietOnABriefImpactButRecordsItsPeak) {
  const Recording run = sink(0.15, 12);
  EXPECT_THAT(run.failed_checks(), IsEmpty());
  EXPECT_EQ(run.metrics("crate").penetration, 0);
  EXPECT_NEAR(run.metrics("crate").peak_penetration, 0.15, 1e-9);
}

TEST(Penetration, IsQuietOnAShallowOverlapButMeasuresIt) {
  const Recording run = sink(0.019, 90);
  EXPECT_THAT(run.failed_checks(), IsEmpty());
  EXPECT_NEAR(run.metrics("crate").penetration, 0.019, 1e-9);
}

TEST(Penetration, MeasuresASharpCorner) {
  const auto on_corner = [](Puppets& p) {
    p["crate"].pose = {{0, std::numbers::sqrt3 / 2 - 0.01, 0},
                       rotation_between(normalized(Vec3{1, 1, 1}), up)};
  };
  EXPECT_NEAR(puppeteer(cube_on_floor, on_corner).metrics("crate").penetration, 0.01, 1e-9);
}

TEST(Penetration, MeasuresEveryShapeAgainstEveryGround) {
  // Each shape reaches 0.5 m below its origin, and each ground 0.5 m above its own.
  for (const char* shape :
       {"box: [1, 1, 1]", "sphere: 0.5", "capsule: {radius: 0.2, height: 1}",
        "cylinder: {radius: 0.4, height: 1}",
        "hull: [[0, -0.5, 0], [1, 0.5, 0], [-1, 0.5, 1], [-1, 0.5, -1]]",
        "compound: [{sphere: 0.2, position: [0, -0.3, 0]}, {box: [1, 0.2, 1], position: [0, 0.3, 0]}]"}) {
    for (const char* ground :
         {"box: [9, 1, 9]", "cylinder: {radius: 5, height: 1}",
          "hull: [[0, -3, 0], [9, 0.5, 0], [-9, 0.5, 9], [-9, 0.5, -9]]",
          "mesh: {vertices: [[9, 0.5, 0], [-9, 0.5, 9], [-9, 0.5, -9]], triangles: [[0, 1, 2]]}"}) {
      const Recording run = sink(0.03, 20,
                                 {"duration=1", "bodies.crate.box=null", "bodies.floor.box=null",
                                  std::string("bodies={crate: {center_of_mass: [0, 0, 0], ") + shape +
                                      "}, floor: {" + ground + "}}"});
      EXPECT_NEAR(run.metrics("crate").penetration, 0.03, 1e-5) << shape << " in " << ground;
    }
  }
}

TEST(Penetration, IsMeasuredAgainstADeckUnderWay) {
  const auto sail = [](Puppets& p) {
    p["floor"].pose = {{20 * p.time(), 3 * p.time(), 0}, from_euler({10 * p.time(), 90 * p.time(), 0})};
    p["crate"].pose = p["floor"].pose * Pose{{2, 0.99, 0}};
  };
  const Recording run = puppeteer(cube_on_floor, sail, {"bodies.floor.type=kinematic"});
  EXPECT_THAT(run.failed_checks(), IsEmpty());
  EXPECT_NEAR(run.metrics("crate").penetration, 0.01, 1e-9);
}

TEST(Penetration, PeakHasALimitOnlyIfSet) {
  EXPECT_THAT(sink(0.05, 1, {"limits.peak_penetration=0.04"}).failed_checks(),
              ElementsAre("peak_penetration"));
  EXPECT_THAT(sink(0.03, 1, {"limits.peak_penetration=0.04"}).failed_checks(), IsEmpty());
}

TEST(Penetration, TakesItsDepthAndTimeFromTheLimits) {
  EXPECT_THAT(sink(0.03, 60, {"limits.penetration=0.04"}).failed_checks(), IsEmpty());
  EXPECT_THAT(sink(0.03, 30, {"limits.penetration={for: 0.5}"}).failed_checks(), IsEmpty());
  EXPECT_THAT(sink(0.03, 31, {"limits.penetration={for: 0.5}"}).failed_checks(), ElementsAre("penetration"));
  EXPECT_THAT(sink(0.006, 1, {"limits.penetration={depth: 0.005, for: 0}"}).failed_checks(),
              ElementsAre("penetration"));
}

TEST(Penetration, SettingTheTimeLeavesTheDepthAsItWas) {
  EXPECT_THAT(sink(0.006, 8, {"limits=[{penetration: 0.001}, {penetration: {for: 0.1}}]"}).failed_checks(),
              ElementsAre("penetration"));
  EXPECT_THAT(sink(0.006, 8, {"limits.penetration={for: 0.1}", "bodies.floor.limits.penetration=0.001"})
                  .failed_checks(),
              ElementsAre("penetration"));
}

TEST(Penetration, ABodysOwnLimitWinsOverTheScenarios) {
  EXPECT_THAT(
      sink(0.03, 60, {"limits.penetration=off", "bodies.crate.limits.penetration=0.02"}).failed_checks(),
      ElementsAre("penetration"));
  EXPECT_THAT(sink(0.03, 60, {"bodies.crate.limits.penetration=0.02", "bodies.floor.limits.penetration=0.1"})
                  .failed_checks(),
              IsEmpty());
}

TEST(Penetration, AnOverlapThatOutlastsARelaxedSpanFailsAfterIt) {
  const Recording run = sink(0.03, 90, {"limits={penetration: off, during: [0, 1]}"});
  ASSERT_THAT(run.failed_checks(), ElementsAre("penetration"));
  EXPECT_EQ(run.findings.failures.front().tick, 73);
}

TEST(Penetration, AnOverlapAtRestIsJudgedAgainWhenTheLimitTightens) {
  const Recording run = sink(0.01, 91, {"limits={penetration: {depth: 0.005}, during: [1.5, 2]}"});
  ASSERT_THAT(run.failed_checks(), ElementsAre("penetration"));
  EXPECT_EQ(run.findings.failures.front().tick, 102);
}

}  // namespace
}  // namespace carrysim::test
