#include "support/matchers.hpp"
#include "support/puppet.hpp"

namespace carrysim::test {
namespace {

constexpr const char* lone_ball =
    "{duration: 1, world: {gravity: [0, 0, 0]}, bodies: {ball: {sphere: 1, carryable: true}}}";

TEST(Finite, FiresAtTheFirstTickWithANaNOrAnInfinityInAnyField) {
  const std::vector<std::function<void(State&)>> faults{
      [](State& s) { s.pose.position.x = std::nan(""); }, [](State& s) { s.pose.rotation.w = std::nan(""); },
      [](State& s) { s.velocity.y = infinity; }, [](State& s) { s.angular_velocity.z = -infinity; }};
  for (const auto& fault : faults) {
    const Recording run = puppeteer(lone_ball, [&](Puppets& p) {
      if (p.tick() == 7) fault(p["ball"]);
    });
    ASSERT_THAT(run.failed_checks(), ElementsAre("finite"));
    EXPECT_EQ(run.findings.failures.front().tick, 7);
  }
}

TEST(Finite, StopsARunThatBlowsUp) {
  const Recording run = simulate(
      lone_ball, {"bodies.ball.mass=0.001", "players.ann={bodiless: true, script: [{grab: ball}]}",
                  "players.ann.carry={damping_constant: 50, max_strength: 1e9, max_force_multiplier: 1e9}",
                  "players.ann.leash.enabled=no"});
  ASSERT_THAT(run.failed_checks(), ElementsAre("finite"));
  EXPECT_EQ(run.findings.failures.front().tick, run.last_tick());
  EXPECT_LT(run.last_tick(), 10);
}

TEST(Finite, AllowingItDoesNotPassWhatCameAfterUnjudged) {
  const auto unexcused = [](const std::string& expectation) {
    const Recording run =
        simulate(lone_ball, {"duration=2", "timeline=[{at: 1, impulse: ball, linear: [1e9, 0, 0]}]",
                             "allow_failure=finite", "expect=[" + expectation + "]"});
    std::vector<std::string> messages;
    for (const Failure& failure : run.findings.failures) {
      if (!failure.expected) messages.push_back(failure.message);
    }
    return messages;
  };
  EXPECT_THAT(unexcused("{body: ball, speed: {max: 99}, at: 0.5}"), testing::IsEmpty());
  for (const char* later :
       {"{body: ball, speed: {max: 99}}", "{body: ball, speed: {max: 99}, always: true}",
        "{body: ball, height: {min: 50}, eventually: true}", "{event: removed, body: ball}"})
    EXPECT_THAT(unexcused(later), ElementsAre("the run ended before this could be judged")) << later;
}

}  // namespace
}  // namespace carrysim::test
