#include "support/matchers.hpp"
#include "support/recording.hpp"

namespace carrysim::test {
namespace {

// The duct leaves 1.3 m of headroom, from z = -2 to -4, and is the only way on.
constexpr const char* duct_yaml = R"(
duration: 5
bodies:
  floor: {type: static, box: [3, 1, 16], position: [0, -0.5, 0]}
  duct: {type: static, box: [6, 2, 2], position: [0, 2.3, -3]}
players:
  ann: {}
)";

Recording in_duct(const std::string& script, Overrides more = {}) {
  more.push_back("players.ann.script=[" + script + "]");
  return simulate(duct_yaml, more);
}

TEST(Crouch, LowersTheHoldPointEvenlyAtAnyTickRate) {
  for (const char* rate : {"30", "60", "140"}) {
    const Recording run = in_duct("{crouch: true, over: 1}, {at: 2, crouch: false, over: 1}",
                                  {std::string("world.tick_rate=") + rate, "players.ann.crouch_height=1"});
    for (const auto& [time, height] : {std::pair{0.5, 1.1}, {1, 0.7}, {2, 0.7}, {2.5, 1.1}, {3, 1.5}}) {
      EXPECT_NEAR(run.at("ann", time).hold_point.y, height, 1e-6) << rate << " Hz, " << time;
      EXPECT_EQ(run.at("ann", time).crouched, height == 0.7);
    }
  }
}

TEST(Crouch, PassesWhereStandingDoesNot) {
  for (const std::string walk : {"{walk_to: [0, -6], speed: 2}", "{walk_to: [0, 0, -6], speed: 2}"}) {
    EXPECT_THAT(in_duct(walk).failed_checks(), ElementsAre("script"));
    EXPECT_THAT(in_duct("{crouch: true}, " + walk).failed_checks(), IsEmpty());
    EXPECT_THAT(
        in_duct("{crouch: true}, " + walk, {"players.ann.crouch_height=1.4"}).findings.failures.at(0).message,
        HasSubstr("crouch_height"));
  }
}

TEST(Crouch, StandsUpOnlyOnceThereIsRoom) {
  const Recording run = in_duct(
      "{crouch: true}, {walk_to: [0, -3], speed: 2}, {crouch: false}, {at: 3, walk: [0, -1], for: 2}");
  EXPECT_TRUE(run.at("ann", 4.3).crouched);  // Her radius of 0.35 m is clear of the duct at 4.35 s.
  EXPECT_FALSE(run.at("ann", 4.4).crouched);
  EXPECT_THAT(run.failed_checks(), IsEmpty());
  EXPECT_LT(run.metrics("ann").peak_penetration, 1e-4);
}

TEST(Crouch, ThePhysicsAndTheChecksSeeTheShortCapsule) {
  const Overrides ball{"bodies.ball={sphere: 0.1, position: [-2, 1.5, 0], velocity: [4, 0, 0]}", "duration=1",
                       "world.gravity=[0, 0, 0]",
                       "expect=[{not: {player: ann, touching: ball}, always: true}]"};
  const Recording ducked = in_duct("{crouch: true}", ball);
  EXPECT_GT(ducked.last("ball").pose.position.x, 1);
  EXPECT_THAT(ducked.failed_checks(), IsEmpty());
  const Recording hit = in_duct("{crouch: true}, {at: 0.1, crouch: false}", ball);
  EXPECT_LT(hit.last("ball").pose.position.x, 0);
  EXPECT_THAT(hit.failed_checks(), Contains("expect"));
}

TEST(Crouch, RefusesAHeightThatIsNoCapsule) {
  for (const std::string height : {"0.6", "1.9"})
    EXPECT_THROW(in_duct("", {"players.ann.crouch_height=" + height}), InputError);
}

}  // namespace
}  // namespace carrysim::test
