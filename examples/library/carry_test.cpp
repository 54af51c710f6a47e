#include <algorithm>
#include <carrysim/gtest.hpp>
#include <cstdlib>

namespace {

/// A game's carry code: it eases the body toward the hold point, and stops short of whatever is in the way.
struct Follower {
  double ease = 0;  // State: each grab starts from a fresh copy.

  void operator()(const carrysim_input& in, carrysim_answer& answer) {
    ease = std::min(1.0, ease + 4 * in.dt);
    const double share = ease * in.settings[0] * in.dt;
    const carrysim_vec3 step{(in.hold_point.x - in.grip.x) * share, (in.hold_point.y - in.grip.y) * share,
                             (in.hold_point.z - in.grip.z) * share};
    const carrysim_hit* hit = in.sweep(&in, {}, in.body->pose, step);
    const double rate = (hit != nullptr ? hit->fraction : 1) / in.dt;
    answer.kind = CARRYSIM_VELOCITY;
    answer.velocity = {step.x * rate, step.y * rate, step.z * rate};
    answer.blocked = hit != nullptr ? 1 : 0;
  }
};

carrysim::Harness game() {
  carrysim::Harness harness;
  harness.add_model("follower", Follower(), {{"eagerness", "In 1/s.", 10, 1, 50}});
  return harness;
}

TEST(Carrying, EveryScenarioMatchesItsGolden) {
  const bool update = std::getenv("UPDATE_GOLDENS") != nullptr;  // NOLINT(concurrency-mt-unsafe)
  for (const auto& file : carrysim::find_scenarios("scenarios")) {
    const carrysim::Scenario scenario = game().load(file);
    EXPECT_TRUE(carrysim::passes(update ? scenario.update() : scenario.check()));
  }
}

TEST(Carrying, AnEagerFollowerStillStopsAtTheWall) {
  const carrysim::Result result =
      game().load("scenarios/wall.yaml", {"players.ann.carry.eagerness=50"}).run();
  EXPECT_TRUE(carrysim::passes(result));
  EXPECT_LT(result.metric("crate", "penetration"), 0.001);
  EXPECT_NEAR(result.final_pose("crate").position.z, -2.7, 0.01);
}

}  // namespace
