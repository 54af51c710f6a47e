#include "support/matchers.hpp"
#include "support/recording.hpp"

namespace carrysim::test {
namespace {

constexpr const char* beside_a_ledge = R"(
duration: 4
bodies:
  ledge: {type: static, box: [2, 1, 2], position: [0, -0.5, 0]}
  ball: {sphere: 0.25, position: [3, 0.25, 0]}
)";

std::vector<std::string> failed_beside_ledge(const Overrides& overrides) {
  return simulate(beside_a_ledge, overrides).failed_checks();
}

TEST(Lost, FiresAMeterBelowTheLevel) {
  const Recording run = simulate(beside_a_ledge);
  ASSERT_THAT(run.failed_checks(), ElementsAre("lost"));
  EXPECT_THAT(run.findings.failures[0].message, StartsWith("ball fell out of the level"));
  EXPECT_NEAR(run.at_tick("ball", run.findings.failures[0].tick).pose.position.y, -2.31, 0.06);
}

TEST(Lost, FiresForAPlayerWhoWalksOffTheEdge) {
  const Recording run =
      simulate(beside_a_ledge, {"bodies.ball=null", "players.ann={script: [{walk: [2, 0], for: 1}]}"});
  ASSERT_THAT(run.failed_checks(), ElementsAre("lost"));
  EXPECT_EQ(run.findings.failures[0].body, "ann");
}

TEST(Lost, FollowsGravity) {
  EXPECT_THAT(failed_beside_ledge({"world.gravity=[0, 0, 5]"}), ElementsAre("lost"));
}

TEST(Lost, FiresOnceTheOnlyFloorIsRemoved) {
  EXPECT_THAT(failed_beside_ledge({"bodies.ball.position=[0, 0.25, 0]", "timeline=[{at: 1, remove: ledge}]"}),
              ElementsAre("lost"));
}

TEST(Lost, IsQuietOnALongFallToAFloor) {
  EXPECT_THAT(failed_beside_ledge({"bodies.pit={type: static, box: [20, 5, 20], position: [0, -40, 0]}"}),
              IsEmpty());
}

TEST(Lost, IsQuietOnALiftThatGoesDown) {
  EXPECT_THAT(
      failed_beside_ledge(
          {"bodies.lift={type: kinematic, box: [2, 1, 2], position: [3, -0.5, 0], velocity: [0, -3, 0]}"}),
      IsEmpty());
}

TEST(Lost, IsQuietWhileABodyStillFlies) {
  EXPECT_THAT(failed_beside_ledge({"bodies.ball.velocity=[5, 25, 0]"}), IsEmpty());
}

TEST(Lost, IsQuietForWhatHangsOrIsHeldBelowTheLevel) {
  EXPECT_THAT(failed_beside_ledge({"bodies.ball.position=[5, -1, 0]",
                                   "joints.rope={body: ball, other: ledge, anchor: [0, -1, 0]}"}),
              IsEmpty());
  EXPECT_THAT(
      failed_beside_ledge({"bodies.ball={position: [0, -5, -1.5], carryable: true}",
                           "players.hand={bodiless: true, position: [0, -7, 0], script: [{grab: ball}]}"}),
      IsEmpty());
}

TEST(Lost, NeedsGravityAndALevel) {
  EXPECT_THAT(failed_beside_ledge({"world.gravity=[0, 0, 0]", "bodies.ball.velocity=[0, -9, 0]"}), IsEmpty());
  EXPECT_THAT(failed_beside_ledge({"bodies.ledge=null"}), IsEmpty());
}

TEST(Lost, CanBeSwitchedOffOrExpected) {
  EXPECT_THAT(failed_beside_ledge({"bodies.ball.limits.lost=off"}), IsEmpty());
  EXPECT_TRUE(simulate(beside_a_ledge, {"expect_failure=[lost]"}).findings.passed());
}

}  // namespace
}  // namespace carrysim::test
