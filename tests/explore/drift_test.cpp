#include "core/random.hpp"
#include "explore/drift/ensemble.hpp"
#include "explore/range.hpp"
#include "support/recording.hpp"

namespace carrysim::test {
namespace {

/// Twenty values with a long tail, `shift` above the usual.
Ensemble sampled(Random& random, double shift) {
  std::vector<double> values(20);
  for (double& value : values) value = shift + 1 / random.uniform(0.05, 1);
  std::ranges::sort(values);
  return {20, {{"piles.travel", values}}};
}

Ensemble constant(const std::string& metric, double value, int runs = 20) {
  return {runs, {{metric, std::vector<double>(static_cast<std::size_t>(runs), value)}}};
}

TEST(Departures, AreRareByChanceAndCertainForALargeShift) {
  Random random(1, "samples");
  std::size_t alarms = 0;
  std::size_t groups = 0;
  for (int i = 0; i < 2000; ++i) {
    const Ensemble golden = sampled(random, 0);
    alarms += departures(golden, sampled(random, 0)).size();
    groups += departures(golden, sampled(random, 10)).size();
  }
  EXPECT_LE(alarms, 5);
  EXPECT_GE(groups, 1960);
}

TEST(Departures, WithoutChaosTakeAMillimeterAndTwoPercent) {
  EXPECT_THAT(departures(constant("lag", 0.5), constant("lag", 0.51)), IsEmpty());
  EXPECT_EQ(departures(constant("lag", 0.5), constant("lag", 0.512)).size(), 1);
}

TEST(Departures, CountAMissingEventAsNoneAndIgnoreOtherMissingMetrics) {
  const std::vector<Departure> found =
      departures(constant("events.frozen", 3), constant("of_a_later_release", 1));
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0].metric, "events.frozen");
}

TEST(Departures, CanBeFoundWithTheSmallestEnsemble) {
  Random random(1, "samples");
  Ensemble golden = sampled(random, 100);
  golden.runs = Ensemble::least_runs;
  golden.metrics.begin()->second.resize(Ensemble::least_runs);
  EXPECT_EQ(departures(golden, sampled(random, 0)).size(), 1);
}

Reply check_pile(const std::string& flags) {
  return Sandbox().run("check '" + source_path("scenarios/hunts/chaotic_pile.yaml") + "' " + flags);
}

TEST(DriftOfAPile, ANudgeFailsTheGoldenAndPassesAsDrift) {
  const std::string nudge = "--set 'piles.boxes.position=[1e-9, 0, 0]'";
  EXPECT_EQ(check_pile(nudge).status, 1);
  const Reply reply = check_pile(nudge + " --allow-drift");
  EXPECT_EQ(reply.status, 0);
  EXPECT_THAT(reply.out, HasSubstr("drifted"));
}

TEST(DriftOfAPile, FreezingOffIsCaught) {
  EXPECT_THAT(check_pile("--allow-drift --set piles.boxes.freeze=false").out,
              HasSubstr("spread  events.frozen"));
}
TEST(DriftOfAPile, HalvedFrictionIsCaught) {
  EXPECT_THAT(check_pile("--allow-drift --set piles.boxes.friction=0.4").out,
              HasSubstr("spread  piles.shift"));
}
TEST(DriftOfAPile, AWeakerCarrierIsCaught) {
  EXPECT_THAT(check_pile("--allow-drift --set players.ann.carry.max_strength=35").out,
              HasSubstr("spread  lag"));
}

class Ensembles : public ShootingRange {
 protected:
  Ensembles() {
    write("scenarios/a.yaml", "include: ../lift.yaml\n");
    EXPECT_EQ(run("update --ensemble 6").status, 0);
  }

  const std::string drifted_ = "check --allow-drift --set players.ann.carry.spring_constant=806";
};

TEST_F(Ensembles, FollowTheirGoldens) {
  const std::string first = read("golden/a.ensemble");
  EXPECT_EQ(run("update --ensemble 6 -j 1").out, "1 unchanged\n");
  edit("lift.yaml", "800", "900");
  EXPECT_THAT(run("update").out, HasSubstr("golden/a.ensemble, of 6 runs"));
  EXPECT_NE(read("golden/a.ensemble"), first);
  shell("mv scenarios/a.yaml scenarios/b.yaml; \"$carrysim\" update --prune");
  EXPECT_EQ(shell("ls golden").out, "b.json\n");
}

TEST_F(Ensembles, ExcuseNoFailedCheckAndNoOtherLayout) {
  const Json result = query(drifted_);
  EXPECT_EQ(result["status"].text(), "passed");
  EXPECT_EQ(result["scenarios"][0]["golden"]["drift"].dump(), R"({"harmless":true,"departures":[]})");
  EXPECT_EQ(run(drifted_ + " --set 'expect=[{body: crate, held: false, at: end}]'").status, 1);
  EXPECT_THAT(run(drifted_ + " --set 'bodies.far={type: static, sphere: 1, position: [50, 0, 0]}'").out,
              HasSubstr("are no drift"));
}

TEST_F(Ensembles, CatchAnotherPlaceOrSpin) {
  EXPECT_THAT(
      run("check --allow-drift --set 'players.ann.position=[2, 0, 0]' --set bodies.crate.position.0=2").out,
      HasSubstr("spread  carryables.end_x"));
  EXPECT_THAT(run("check --allow-drift --set 'bodies.crate.angular_velocity=[0, 900, 0]'").out,
              HasSubstr("spread  carryables.turn"));
}

TEST_F(Ensembles, OneOfAnEarlierGoldenIsRefusedAndRenewed) {
  const std::string stale = read("golden/a.ensemble");
  edit("lift.yaml", "800", "900");
  run("update");
  write("golden/a.ensemble", stale);
  EXPECT_THAT(run(drifted_).out, HasSubstr("belongs to another golden"));
  EXPECT_THAT(run("update").out, HasSubstr("golden/a.ensemble"));
}

TEST_F(Ensembles, MissingOrDamagedOnesAreNamed) {
  edit("golden/a.ensemble", "\"runs\": 6", "\"runs\": 7");
  expect_refusal(drifted_, "golden/a.ensemble: error: not an ensemble");
  edit("golden/a.ensemble", "\"format\": 1", "\"format\": 2");
  expect_refusal("update --ensemble 6", "format 2 is newer");
  shell("rm golden/a.ensemble");
  const Reply reply = run(drifted_);
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(reply.out, HasSubstr("run 'carrysim update --ensemble 20' before the change"));
  expect_refusal("update --ensemble 2", "must be from 5");
}

}  // namespace
}  // namespace carrysim::test
