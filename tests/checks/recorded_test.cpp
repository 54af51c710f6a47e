// The checks that must make do without events, and perhaps without carriers, when they judge a recording.

#include <fmt/core.h>

#include "core/random.hpp"
#include "judge/recorded.hpp"
#include "load/load.hpp"
#include "support/matchers.hpp"
#include "support/recording.hpp"

namespace carrysim::test {
namespace {

constexpr const char* recorded_yard = R"(
duration: 3
bodies:
  floor: {type: static, box: [200, 1, 200], position: [0, -0.5, 0]}
  crate: {box: [0.2, 0.2, 0.2], position: [0, 0.1, 0]}
)";

std::vector<std::string> checks_failed_by(const std::string& rows, const Scenario& scenario) {
  std::vector<std::string> names;
  for (const Failure& failure :
       analyze(parse_motion_log(rows, "r.csv", {}), scenario, false).run.findings.failures)
    names.emplace_back(name_of(failure.check));
  return names;
}

/// Rows for three seconds. Their steps are 1/60 s, give or take `unevenness` of that.
std::vector<std::string> recorded(const std::function<Vec3(double)>& path, const Overrides& overrides = {},
                                  double unevenness = 0) {
  Random random(1, "steps");
  std::string rows = "time,body,x,y,z\n";
  for (double t = 0; t < 3; t += (1 + random.uniform(-unevenness, unevenness)) / 60)
    rows += fmt::format("{:.6f},crate,{:.5f},{:.5f},{:.5f}\n", t, path(t).x, path(t).y, path(t).z);
  return checks_failed_by(rows, parse_scenario(recorded_yard, "s.yaml", overrides));
}

Vec3 shot_off_the_floor(double t) {
  const double flight = std::clamp(t - 1, 0.0, 2 * 8 / 9.8);
  return {3 * flight, 0.1 + 8 * flight - 4.9 * flight * flight, 0};
}

TEST(Recorded, ALaunchFailsOnEvenAndOnUnevenSteps) {
  EXPECT_THAT(recorded(shot_off_the_floor), ElementsAre("launch"));
  EXPECT_THAT(recorded(shot_off_the_floor, {}, 0.4), ElementsAre("launch"));
  EXPECT_THAT(recorded(shot_off_the_floor, {"bodies.crate.carryable=true"}), ElementsAre("launch"));
  EXPECT_THAT(recorded([](double t) {
                return Vec3{4 * std::max(0.0, t - 1), 0.1, 0};
              }),
              ElementsAre("launch"));
}

TEST(Recorded, TheTimelinesImpulseAccountsForALaunch) {
  EXPECT_THAT(recorded(shot_off_the_floor, {"timeline=[{at: 1.05, impulse: crate, linear: [3, 8, 0]}]"}),
              IsEmpty());
}

TEST(Recorded, AFallIsNoLaunchAndMayEndLost) {
  const auto fall_at = [](double x) { return [x](double t) { return Vec3{x, 30 - 4.9 * t * t, 0}; }; };
  EXPECT_THAT(recorded(fall_at(150)), ElementsAre("lost"));
  EXPECT_THAT(recorded(fall_at(150), {}, 0.6), ElementsAre("lost"));
}

/// A run of ours, as another engine would log it.
std::string rows_of_run(const Recording& run, bool with_carriers) {
  std::string rows =
      with_carriers ? "time,body,x,y,z,qx,qy,qz,qw,carrier\n" : "time,body,x,y,z,qx,qy,qz,qw\n";
  for (Tick tick = 0; tick <= run.last_tick(); ++tick) {
    for (EntityId id = 0; id < run.scene->size(); ++id) {
      if (!(*run.scene)[id].is_checked()) continue;
      const State& state = run.states[static_cast<std::size_t>(tick)][id];
      const auto [p, q] = state.pose;
      rows += fmt::format("{:.6f},{},{:.5f},{:.5f},{:.5f},{:.6f},{:.6f},{:.6f},{:.6f}",
                          static_cast<double>(tick) / 60, (*run.scene)[id].name(), p.x, p.y, p.z, q.x, q.y,
                          q.z, q.w);
      if (with_carriers) rows += "," + (state.held() ? (*run.scene)[state.carriers.front()].name() : "");
      rows += "\n";
    }
  }
  return rows;
}

TEST(Recorded, ACarryAndAThrowPassWithOrWithoutTheCarrier) {
  for (const char* model : {"force_spring", "velocity_spring", "teleport", "guarded"}) {
    const Recording run =
        simulate(recorded_yard,
                 {"bodies.crate={mass: 5, carryable: true}",
                  fmt::format("players.ann={{carry: {{model: {}}}}}", model),
                  "players.ann={position: [0, 0, 1.5], script: [{at: 0.3, grab: crate}, {at: 0.8, look: "
                  "{yaw: 90}, over: 0.3}, {at: 1.6, throw: 12}, {jump: 5}]}"});
    for (const bool with_carriers : {true, false})
      EXPECT_THAT(checks_failed_by(rows_of_run(run, with_carriers), *run.scenario), IsEmpty())
          << model << " " << with_carriers;
  }
}

TEST(Recorded, AHeldBodyThatShakesFailsThoughItsHoldPointCopiesIt) {
  std::string rows = "time,body,x,y,z,carrier\n";
  for (int i = 0; i < 120; ++i)
    rows += fmt::format("{0:.6f},crate,{1:.5f},1.5,-1.5,ann\n{0:.6f},ann,0,0,0,\n", i / 60.0,
                        0.02 * std::sin(i * 0.6));
  EXPECT_THAT(
      checks_failed_by(rows, parse_scenario(recorded_yard, "s.yaml", {"players.ann={script: [{wait: 1}]}"})),
      ElementsAre("jitter"));
}

TEST(Recorded, ImpactsAndContactsAreJudged) {
  for (const std::string rule : {"impact: {max: 3}", "event: touched, count: 0"}) {
    const Recording run = simulate(recorded_yard, {"bodies.crate={box: [0.4, 0.4, 0.4], position: [0, 1, 0]}",
                                                   "expect=[{body: crate, " + rule + "}]"});
    EXPECT_THAT(checks_failed_by(rows_of_run(run, true), *run.scenario), ElementsAre("expect")) << rule;
  }
}

TEST(Recorded, ADoorThatLeavesItsHingeFails) {
  const Recording run =
      simulate(recorded_yard, {"bodies.post={type: static, box: [0.1, 2, 0.1], position: [-0.6, 1, 0]}",
                               "bodies.crate={box: [1, 1.8, 0.05], position: [0, 1, 0], carryable: true}",
                               "joints.hinge={type: hinge, body: crate, other: post, anchor: [-0.52, 1, 0]}",
                               "players.ann={position: [0, 0, 1.5], eye_height: 1, carry: {model: raycast}, "
                               "script: [{grab: crate}, {walk: [1, 0], for: 2}]}"});
  EXPECT_THAT(run.failed_checks(), ElementsAre("joint"));
  EXPECT_THAT(checks_failed_by(rows_of_run(run, true), *run.scenario), ElementsAre("joint"));
}

}  // namespace
}  // namespace carrysim::test
