#include "load/loading.hpp"

namespace carrysim::test {
namespace {

constexpr const char* yard = R"(duration: 3
bodies:
  floor: {type: static, box: [9, 1, 9], position: [0, -0.5, 0]}
  rock: {box: [1, 1, 1], position: [3, 0.5, 0]}
  crate: {box: [1, 1, 1], position: [0, 0.5, -2], carryable: true}
players:
  ann: {}
)";

std::string problems_with(const std::string& line) { return problems_in(yard + line); }

TEST(IdleRules, AnExpectationThatCannotFailIsRefusedWithItsPlace) {
  for (const std::string rule :
       {"body: crate, speed: {min: 0}", "body: crate, spin: {min: -1}", "body: crate, turned: {max: 360}",
        "body: crate, displacement: {min: 0}", "body: crate, displacement: {max: 0.1}, at: 0",
        "body: crate, turned: {max: 5}, during: [2, 2]",
        "body: crate, displacement: {max: 1}, eventually: true", "body: crate, carriers: {max: 1}",
        "event: jumped, count: {min: 0}", "event: dropped, body: floor, count: 0",
        "event: grabbed, body: rock, count: {max: 2}", "event: frozen, body: floor, count: 0",
        "body: rock, held: false", "body: floor, speed: {max: 0.1}"}) {
    EXPECT_THAT(problems_with("expect: [{" + rule + "}]"),
                testing::MatchesRegex("s.yaml:8:10: this '[a-z]+' can never fail: .*"))
        << rule;
  }
}

TEST(IdleRules, OneThatCanFailIsAccepted) {
  for (const std::string rule :
       {"body: crate, speed: {min: 0, max: 3}", "body: crate, turned: {max: 179}",
        "body: crate, displacement: {max: 0.1}", "body: crate, displacement: {min: 1}, eventually: true",
        "body: crate, carriers: 0", "event: dropped, body: crate, count: 0",
        "event: grab_failed, body: rock, count: 0", "body: floor, relative_to: ann, speed: {max: 0.1}"}) {
    EXPECT_EQ(problems_with("expect: [{" + rule + "}]"), "ok") << rule;
  }
}

TEST(IdleRules, AnOverlapCannotOutlastTheRun) {
  EXPECT_THAT(
      problems_with("limits: {penetration: {for: 200}}"),
      HasSubstr(
          "s.yaml:8:9: this 'penetration' can never fail: no overlap lasts over 200 s in a run of 3 s"));
  EXPECT_THAT(problems_in(yard, {"bodies.crate.limits.penetration.for=4"}), HasSubstr("can never fail"));
  EXPECT_EQ(problems_with("limits: {penetration: {for: 2}}"), "ok");
}

TEST(IdleRules, TheSettingsOfAStoredTraceStillLoad) {
  Scenario scenario =
      parse_scenario(std::string(yard) + "expect: [{body: crate, speed: {min: 1}}]", "s.yaml");
  scenario.expect[0].condition.speed = Range{0};
  EXPECT_EQ(scenario_from(settings_of(scenario)).expect.size(), 1U);
}

}  // namespace
}  // namespace carrysim::test
