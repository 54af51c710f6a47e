#include "support/matchers.hpp"
#include "support/recording.hpp"

namespace carrysim::test {
namespace {

// Ann grabs an anvil that she cannot move, and is then put so far from it that the leash breaks.
constexpr const char* torn_from_anvil = R"(
duration: 2
bodies:
  floor: {type: static, box: [40, 1, 40], position: [0, -0.5, 0]}
  anvil: {box: [0.5, 0.5, 0.5], mass: 500, position: [0, 0.25, -1.5], carryable: true}
  spare: {box: [0.5, 0.5, 0.5], position: [9, 0.25, 0], carryable: true}
players:
  ann: {script: [{grab: anvil}]}
timeline: [{at: 1, teleport: ann, position: [0, 0, 10]}]
)";

bool is_torn_in_vain(const Overrides& overrides) {
  return testing::Value(simulate(torn_from_anvil, overrides).failed_checks(), Contains("script"));
}

TEST(EndedHold, FailsTheScript) {
  const Recording run = simulate(torn_from_anvil);
  ASSERT_THAT(run.failed_checks(), ElementsAre("script"));
  EXPECT_THAT(run.findings.failures[0].message, StartsWith("ann lost hold of anvil: the leash broke"));
  EXPECT_EQ(run.findings.failures[0].tick, 60);
  EXPECT_TRUE(is_torn_in_vain({"players.ann.carry.model=velocity_spring"}));
}

TEST(EndedHold, PassesIfTheScenarioAsksForIt) {
  for (const char* wish :
       {"expect=[{event: released, reason: leash_break}]", "expect=[{event: dropped, body: anvil, count: 1}]",
        "expect=[{body: anvil, held: false}]", "limits.script=off",
        "players.ann.script=[{grab: anvil}, {wait_until: {player: ann, held: false}}, {drop: true}]"})
    EXPECT_FALSE(is_torn_in_vain({wish})) << wish;
  EXPECT_TRUE(simulate(torn_from_anvil, {"allow_failure=[{check: script, other: anvil}]"}).findings.passed());
}

TEST(EndedHold, FailsIfTheScenarioAsksForAnotherDrop) {
  for (const char* wish :
       {"expect=[{event: released, reason: snagged}]", "expect=[{event: dropped, count: 0}]",
        "expect=[{body: spare, held: false}]", "expect=[{body: anvil, held: false, at: 0}]",
        "expect=[{event: dropped, during: [1.5, 2]}]"})
    EXPECT_TRUE(is_torn_in_vain({wish})) << wish;
  EXPECT_TRUE(is_torn_in_vain(
      {"players.ann.script=[{grab: anvil}, {at: 1.5, drop: true}]", "expect=[{body: anvil, held: false}]"}));
}

TEST(EndedHold, ThatTheTimelineEndsIsNoFailure) {
  EXPECT_FALSE(is_torn_in_vain({"timeline=[{at: 1, remove: anvil}]"}));
}

std::string stuck_at(const std::string& obstacle, const std::string& walk = "walk_to: [0, -5]") {
  const Recording run = simulate(
      "duration: 2\nbodies:\n  floor: {type: static, box: [40, 1, 40], position: [0, -0.5, 0]}\n  thing: "
      "{type: static, " +
      obstacle + "}\nplayers: {ann: {script: [{" + walk + "}]}}");
  return run.findings.failures.at(0).message;
}

TEST(StuckWalk, SaysWhereThePlayerStandsWhatBlocksItAndHowHighThatIs) {
  EXPECT_EQ(stuck_at("box: [4, 0.5, 1], position: [0, 0.25, -2]", "walk_to: [0, -5], timeout: 1.5"),
            "step 1 of ann timed out: ann stands at [0, 0, -1.15], 3.85 m short, blocked by thing, which is "
            "500 mm high (step_height is 350 mm)");
}

TEST(StuckWalk, MeasuresTheFaceOfAMeshThatBlocksAndNotTheWholeMesh) {
  EXPECT_THAT(stuck_at("mesh: {vertices: [[-2, 0, -1], [2, 0, -1], [2, 0.6, -1], [-2, 0.6, -1], [-2, 3, 2], "
                       "[2, 3, 2], [0, 3, -4]], "
                       "triangles: [[0, 1, 2], [0, 2, 3], [4, 5, 6]]}"),
              HasSubstr("blocked by thing, which is 600 mm high"));
}

TEST(StuckWalk, GivesTheHeadroomUnderALintel) {
  EXPECT_THAT(stuck_at("box: [4, 1, 1], position: [0, 2.1, -2]"),
              HasSubstr("leaves 1.6 m of headroom (height is 1.8 m)"));
}

TEST(StuckWalk, SaysSoIfThePlayerOnlyRanOutOfTime) {
  EXPECT_THAT(stuck_at("box: [1, 1, 1], position: [9, 0, 0]"),
              EndsWith("ann stands at [0, 0, -3], 2 m short, with nothing in the way"));
}

}  // namespace
}  // namespace carrysim::test
