#include "support/matchers.hpp"
#include "support/recording.hpp"

namespace carrysim::test {
namespace {

// The bowl leans by 20° and spins about the vertical. From 1 s to 5 s the hand moves at 1.2 m/s, and so the
// crate trails it by about speed / follow_strength, less one tick's way: 0.08 m.
constexpr const char* bowl_yaml = R"(
duration: 6
world: {gravity: [0, 0, 0]}
bodies:
  bowl: {sphere: 0.2, position: [0, 10, 0], rotation: [20, 0, 0], angular_velocity: [0, 90, 0], angular_damping: 0}
  wall: {type: static, box: [1, 1, 1], position: [0, 20, 0]}
  crate: {box: [0.4, 0.4, 0.4], position: [0, 1.5, -1.5], ccd: true, carryable: true}
players:
  ann: {bodiless: true, carry: {model: velocity_spring}, script: [{grab: crate}, {at: 1, walk: [1.2, 0], for: 4}]}
)";

std::string judged(const std::string& expectation, Overrides more = {}) {
  more.push_back("expect=[{" + expectation + "}]");
  try {
    const std::vector<Failure> failures = simulate(bowl_yaml, more).findings.failures;
    return failures.empty() ? "holds" : failures.front().message;
  } catch (const InputError& error) {
    return std::string("refused: ") + error.what();
  }
}

TEST(Tilt, IgnoresTurnsAboutTheVertical) {
  EXPECT_EQ(judged("body: bowl, tilt: {near: 20, within: 1e-3}, always: true"), "holds");
  EXPECT_EQ(judged("body: bowl, tilt: {max: 10}"), "bowl has tilt 20°, expected at most 10°");
  EXPECT_EQ(judged("body: bowl, tilt: {min: 179.99}", {"bodies.bowl.rotation=[180, 0, 0]"}), "holds");
}

TEST(ExpectedFeel, BoundsAMetricOverItsTime) {
  EXPECT_EQ(judged("body: crate, lag: {near: 0.08, within: 1e-3}, during: [3, 5]"), "holds");
  EXPECT_EQ(
      judged("body: crate, sag: {max: 0.01}, overshoot: {max: 0.01}, settling_time: {max: 1}, drops: 0"),
      "holds");
  EXPECT_THAT(judged("body: crate, lag: {max: 0.05}"), HasSubstr("expected at most 0.05 m"));
  EXPECT_THAT(judged("body: crate, lag: {max: 1}, at: 0.9"), HasSubstr("has no lag"));
  EXPECT_THAT(judged("not: {body: crate, release_speed: {min: 1}}"), HasSubstr("has no release_speed"));
  EXPECT_EQ(judged("body: crate, view_jitter: {max: 0.001}", {"world.frame_rate=60"}), "holds");
  EXPECT_THAT(judged("body: crate, view_jitter: {max: 0.001}"), HasSubstr("has no view_jitter"));
  EXPECT_THAT(judged("body: bowl, lag: {max: 1}"), HasSubstr("was not held"));
}

TEST(Not, GivesTheOppositeVerdict) {
  for (const std::string fact :
       {"body: bowl, tilt: {max: 10}", "body: bowl, tilt: {max: 30}",
        "body: crate, held: true, height: {min: 5}", "body: crate, touching: wall", "event: grabbed",
        "event: dropped", "event: touched, body: crate, other: wall", "body: crate, impact: {max: 1}",
        "body: crate, impact: {min: 1}", "event: grabbed, count: 2", "body: crate, lag: {max: 0.05}",
        "body: crate, lag: {max: 0.5}"}) {
    EXPECT_NE(judged(fact) == "holds", judged("not: {" + fact + "}") == "holds") << fact;
    EXPECT_THAT(judged("not: {" + fact + "}"), Not(StartsWith("refused")));
  }
  EXPECT_EQ(judged("not: {body: bowl, tilt: {max: 30}}"),
            "bowl meets {tilt: {max: 30}} with tilt 20°, expected not to");
  EXPECT_EQ(judged("not: {event: grabbed}"), "grabbed happened 1 time, expected never");
}

TEST(Not, EndsAWait) {
  EXPECT_EQ(
      judged("event: grabbed, during: [0.9, 1.1]",
             {"players.ann.script=[{wait_until: {not: {body: bowl, turned: {max: 90}}}}, {grab: crate}]"}),
      "holds");
}

TEST(Not, DoesNotExcuseTheDropThatItForbids) {
  const Overrides breaks{"players.ann.carry={max_hold_distance: 3.1, max_follow_speed: 0.1}"};
  EXPECT_THAT(judged("not: {event: dropped}", breaks), HasSubstr("lost hold"));
  EXPECT_EQ(judged("not: {body: crate, held: true}", breaks), "holds");
  EXPECT_EQ(judged("body: crate, drops: 1", breaks), "holds");
}

TEST(Not, RefusesWhatIsMisplacedOrCannotFail) {
  for (const auto& [expectation, cause] : std::vector<std::pair<std::string, std::string>>{
           {"body: crate, not: {held: true}", "goes under 'not'"},
           {"not: {body: crate, held: true, at: 1}", "goes beside 'not'"},
           {"not: true", "the facts to deny"},
           {"not: {not: {event: dropped}}", "undo each other"},
           {"not: {body: crate, speed: {max: -1}}", "can never fail"},
           {"not: {body: wall, event: grabbed}", "can never fail"},
           {"not: {body: wall, speed: {min: 1}}", "can never fail"},
           {"body: bowl, tilt: {max: 180}", "can never fail"},
           {"body: crate, sag: {min: 0}", "can never fail"},
           {"body: crate, lag: {max: 1}, held: true", "an entry each"},
           {"body: crate, lag: {max: 1}, always: true", "whole run"}})
    EXPECT_THAT(judged(expectation), AllOf(StartsWith("refused"), HasSubstr(cause)));
}

}  // namespace
}  // namespace carrysim::test
