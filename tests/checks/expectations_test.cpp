#include "support/matchers.hpp"
#include "support/recording.hpp"

namespace carrysim::test {
namespace {

// The puck slides along X at 1 m/s and turns at 30°/s. Ann holds the crate, at her hold point, from 0.5 s
// to 1.5 s.
constexpr const char* known_motion = R"(
duration: 2
world: {gravity: [0, 0, 0], jiggle: false}
bodies:
  puck: {box: [1, 0.5, 1], position: [0, 10, 0], velocity: [1, 0, 0], angular_velocity: [0, 30, 0], angular_damping: 0}
  tram: {type: kinematic, sphere: 1, position: [0, 20, 0], velocity: [1, 0, 0]}
  crate: {box: [1, 1, 1], position: [0, 1.5, -1.5], carryable: true}
  shelf: {type: static, box: [1, 1, 1], position: [0, 0.495, -1.5]}
  floor: {type: static, box: [1, 1, 1], position: [0, -0.5, 0]}
players:
  ann: {script: [{at: 0.5, grab: crate}, {at: 1.5, drop: true}]}
)";

std::string verdict_on(const std::string& expectation) {
  const std::vector<Failure> failures =
      simulate(known_motion, {"expect=[{" + expectation + "}]"}).findings.failures;
  return failures.empty() ? "holds" : failures.front().message + " @" + std::to_string(failures.front().tick);
}

TEST(Expect, EachFactHoldsWhenTrue) {
  for (const char* fact :
       {"body: puck, inside: {min: [1.9, 9, -1], max: [2.1, 11, 1]}",
        "body: puck, height: {near: 10, within: 1e-9}", "body: puck, bottom: {near: 9.75, within: 1e-9}",
        "body: puck, speed: {min: 0.999, max: 1.001}", "body: puck, spin: {near: 30, within: 1e-6}",
        "body: puck, displacement: {near: 0.5, within: 1e-9}, at: 0.5",
        "body: puck, turned: {near: 60, within: 0.01}",
        "body: puck, relative_to: tram, speed: {max: 1e-9}, always: true",
        "body: crate, held: true, carriers: 1, hold_point_distance: {max: 1e-3}, during: [0.6, 1.5]",
        "body: crate, touching: shelf, frozen: false", "body: crate, asleep: false, at: 1",
        "player: ann, held: true, eventually: true",
        "player: ann, grounded: true, standing_on: floor, blocked: false",
        "event: picked_up, body: crate, player: ann, count: 1", "event: dropped, reason: drop",
        "event: dropped, count: 0, at: 1.4", "event: grabbed, count: {max: 0}, during: [0.6, 2]"}) {
    EXPECT_EQ(verdict_on(fact), "holds") << fact;
  }
}

TEST(Expect, EachFactSaysWhatItFoundWhenFalse) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"body: puck, inside: {min: [0, 0, 0], max: [1, 1, 1]}",
       "puck is at [2, 10, 0], expected inside [0, 0, 0] to [1, 1, 1] @120"},
      {"body: puck, height: {max: 9}", "puck has height 10 m, expected at most 9 m @120"},
      {"body: puck, bottom: {min: 10}, at: 1", "puck has bottom 9.75 m, expected at least 10 m @60"},
      {"body: puck, speed: {near: 2, within: 0.5}", "puck has speed 1 m/s, expected 1.5 to 2.5 m/s @120"},
      {"body: puck, spin: {max: 1}", "puck has spin 30°/s, expected at most 1°/s @120"},
      {"body: puck, displacement: {max: 0.49}, during: [1, 2]",
       "puck has displacement 0.5 m, expected at most 0.49 m @90"},
      {"body: puck, turned: {max: 1.2}, always: true", "puck has turned 1.5°, expected at most 1.2° @3"},
      {"body: puck, touching: shelf", "puck does not touch shelf @120"},
      {"body: crate, hold_point_distance: {max: 5}", "crate is not held, expected to be @120"},
      {"body: crate, held: false, always: true", "crate is held, expected not to be @31"},
      {"body: crate, carriers: 2, at: 1", "crate has carriers 1, expected 2 @60"},
      {"body: crate, frozen: true, eventually: true, during: [0, 1]",
       "never came true; in the end crate is not frozen, expected to be @60"},
      {"body: puck, asleep: true", "puck is not asleep, expected to be @120"},
      {"player: ann, grounded: false", "ann is grounded, expected not to be @120"},
      {"player: ann, blocked: true", "ann is not blocked, expected to be @120"},
      {"player: ann, standing_on: shelf", "ann stands on floor, expected shelf @120"},
      {"event: picked_up, count: 2", "picked_up happened 1 time, expected 2 @120"},
      {"event: dropped, body: puck", "dropped of puck happened 0 times, expected at least 1 @120"},
      {"event: dropped, reason: too_far",
       "dropped with reason too_far happened 0 times, expected at least 1 @120"}};
  for (const auto& [fact, message] : cases) EXPECT_EQ(verdict_on(fact), message);
}

TEST(Expect, AFactAboutARemovedBodyFails) {
  const Recording run =
      simulate(known_motion, {"timeline=[{at: 1, remove: puck}]", "expect=[{body: puck, height: {min: 0}}]"});
  EXPECT_EQ(run.findings.failures.at(0).message, "puck is not in the world");
}

std::vector<std::string> script_failures(const std::string& script) {
  std::vector<std::string> messages;
  for (const Failure& failure :
       simulate(known_motion, {"players.ann.bodiless=true", "players.ann.script=[" + script + "]"})
           .findings.failures) {
    messages.push_back(std::string(name_of(failure.check)) + ": " + failure.message);
  }
  return messages;
}

TEST(ScriptCheck, FiresForEachWayInWhichAStepCanFail) {
  EXPECT_THAT(script_failures("{walk_to: [9, 0], timeout: 1}"),
              ElementsAre(StartsWith("script: step 1 of ann timed out: ")));
  EXPECT_THAT(script_failures("{wait: 1}, {grab: puck}"),
              ElementsAre("script: step 2 of ann was refused: puck is not carryable"));
  EXPECT_THAT(script_failures("{walk_to: [9, 0]}"),
              ElementsAre(StartsWith("script: step 1 of ann had not finished when the run ended: ")));
  EXPECT_THAT(script_failures("{wait_until: {body: crate, held: true}}"),
              ElementsAre(HasSubstr("had not finished")));
  EXPECT_THAT(script_failures("{at: 3, drop: true}, {drop: true}"),
              ElementsAre("script: step 1 of ann had not begun when the run ended"));
}

TEST(ScriptCheck, IsQuietForStepsThatMayFailOrMayRunOver) {
  EXPECT_THAT(script_failures("{walk_to: [9, 0], timeout: 1, may_fail: true}, {grab: puck, may_fail: true}"),
              IsEmpty());
  EXPECT_THAT(script_failures("{walk: [1, 0], for: 9}"), IsEmpty());
  EXPECT_THAT(script_failures("{walk_to: [3, 0]}"), IsEmpty());
}

// Both expectations fail: `high` for the puck and `held` for the crate.
Findings control(const Overrides& more) {
  Overrides overrides{
      "expect=[{id: high, body: puck, height: {min: 99}}, {id: held, body: crate, held: true}]"};
  overrides.insert(overrides.end(), more.begin(), more.end());
  return simulate(known_motion, overrides).findings;
}

TEST(ExpectFailure, PassesWhenExactlyTheListedFailuresHappen) {
  EXPECT_TRUE(control({"expect_failure=[{check: expect, id: high}, {check: expect, id: held, body: crate}]"})
                  .passed());
}

TEST(ExpectFailure, FailsWhenAnotherHappensToo) {
  EXPECT_FALSE(control({"expect_failure={check: expect, id: high}"}).passed());
}

TEST(ExpectFailure, FailsWhenAListedOneDoesNotHappen) {
  const Findings findings =
      control({"expect=[]", "expect_failure=[{check: tunneling, body: crate, other: shelf}]"});
  EXPECT_FALSE(findings.passed());
  EXPECT_EQ(findings.failures.at(0).check, Check::expect_failure);
  EXPECT_EQ(findings.failures.at(0).message,
            "tunneling of crate with shelf was expected to fail, and did not");
}

TEST(ExpectFailure, FailsWhenItHappensToAnotherBody) {
  EXPECT_FALSE(control({"expect_failure=[{check: expect, id: high, body: crate}, {check: expect, id: held}]"})
                   .passed());
}

TEST(ExpectFailure, AnAllowedFailureMayOrMayNotHappen) {
  EXPECT_TRUE(control({"expect_failure={check: expect, id: high}",
                       "allow_failure=[{check: expect, id: held}, jitter]"})
                  .passed());
}

}  // namespace
}  // namespace carrysim::test
