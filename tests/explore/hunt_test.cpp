#include "explore/range.hpp"
#include "support/recording.hpp"

namespace carrysim::test {
namespace {

using Hunting = ShootingRange;

TEST_F(Hunting, FindsTheRateThatGeometryGives) {
  const Json result = query("hunt range.yaml --runs 3000");
  const double low = result["failed"]["interval"][0].number();
  const double high = result["failed"]["interval"][1].number();
  EXPECT_LT(low, 0.05);
  EXPECT_GT(high, 0.05);
  EXPECT_LT(high - low, 0.02);
  EXPECT_EQ(result["runs"].dump(), "3000");
  EXPECT_THAT(result["checks"].keys(), ElementsAre("tunneling"));
}

TEST_F(Hunting, PassesWhereNothingCanFail) {
  const Reply reply = run("hunt range.yaml --runs 100 --vary bodies.pellet.position.0=0.3..5");
  EXPECT_EQ(reply.status, 0);
  EXPECT_THAT(reply.out, AllOf(HasSubstr("0% to 3.7%"), EndsWith("no failure\n")));
  EXPECT_FALSE(has("findings"));
}

TEST_F(Hunting, ShrinksToAFileThatStandsAloneAndFailsAlike) {
  EXPECT_EQ(run("hunt range.yaml --runs 200").status, 1);
  const Reply reply =
      shell("rm range.yaml _level.yaml; cat findings/*.yaml; \"$carrysim\" run findings/*.yaml");
  EXPECT_THAT(
      reply.out,
      HasSubstr(
          "duration: 0.2\nworld: {gravity: [0, 0, 0]}\nbodies:\n  pane: {type: static, box: [0.5, 4, 0.02]}\n"
          "  pellet: {sphere: 0.001, position: [0, 0, 1.5], velocity: [0, 0, -60]"));
  EXPECT_THAT(reply.out, AllOf(Not(HasSubstr("post")), Not(HasSubstr("ball")),
                               HasSubstr("tunneling: pellet passed through pane")));
  EXPECT_EQ(reply.status, 1);
}

TEST_F(Hunting, ShrinkingKeepsSafeguardsAndSettings) {
  run("hunt '" + source_path("scenarios/wall_pinned_push.yaml") +
      "' --runs 1 --check peak_penetration --set expect=null "
      "--set limits.peak_penetration=0.001 --vary bodies.crate.mass=4..6");
  EXPECT_THAT(shell("cat findings/*.yaml").out,
              AllOf(HasSubstr("ccd: true"), HasSubstr("max_hold_distance: 10"),
                    HasSubstr("model: velocity_spring"), Not(HasSubstr("floor"))));
}

TEST_F(Hunting, ShrinkingDoesNotFailAnExpectationByRemovingWhatMeetsIt) {
  write("lift.yaml",
        std::string(lift_yaml) + "expect: [{id: high, body: crate, height: {min: 1.1}, at: end}]\n");
  EXPECT_EQ(run("hunt lift.yaml --runs 5 --vary bodies.crate.mass=34..38").status, 1);
  EXPECT_THAT(shell("cat findings/*.yaml").out, HasSubstr("grab: crate"));
}

TEST_F(Hunting, ShrinkingRoundsWithinTheRanges) {
  run("hunt range.yaml --runs 1 --vary bodies.pellet.position.0=0.12..0.18 --vary "
      "bodies.pellet.mass=3.6..3.7");
  EXPECT_THAT(shell("cat findings/*.yaml").out,
              testing::ContainsRegex(R"(position: \[0.1[2-8], 0, 1.5.*mass: 3.[67]})"));
}

TEST_F(Hunting, AFindingStillFindsItsLevel) {
  write("art/pane.obj", "v -1 -1 0\nv 1 -1 0\nv 0 1 0\nf 1 2 3\n");
  write("art/_pane.yaml", "bodies: {pane: {type: static, mesh: {file: pane.obj}}}");
  write("deep/er/range.yaml",
        "include: ../../art/_pane.yaml\nduration: 0.2\nbodies: {pellet: {sphere: 0.01, position: [0, 0, "
        "1.5], velocity: [0, 0, -60]}}");
  EXPECT_EQ(run("hunt deep/er/range.yaml --runs 1 --vary bodies.pellet.mass=1..2 --out found/here").status,
            1);
  EXPECT_THAT(shell("cd found; cat here/*.yaml; \"$carrysim\" run here/*.yaml").out,
              AllOf(HasSubstr("file: ../../art/pane.obj"), HasSubstr("tunneling: pellet")));
}

TEST_F(Hunting, AFindingOfAMergeElsewhereStillFindsItsLevel) {
  write("game/pane.obj", "v -1 -1 0\nv 1 -1 0\nv 0 1 0\nf 1 2 3\n");
  write("game/shot.yaml", R"(duration: 0.3
bodies:
  pane: {type: static, mesh: {file: pane.obj}}
  pellet: {sphere: 0.01, position: [0, 0, 1.5], velocity: [0, 0, -60]}
vary: {bodies.pellet.mass: 1..2}
)");
  shell(
      R"(cd game; for i in 1 2; do "$carrysim" hunt shot.yaml --runs 2 --shard $i/2 --json >../$i.json; done)");
  EXPECT_EQ(run("merge 1.json 2.json").status, 1);
  EXPECT_THAT(run("check findings --no-golden").out, EndsWith("0 passed, 2 failed\n"));

  shell("mv game copy");
  expect_refusal("merge 1.json 2.json --out lost", "pane.obj: error: a finding needs this file");
  EXPECT_THAT(shell(R"(cd copy; "$carrysim" merge ../?.json; "$carrysim" check findings --no-golden)").out,
              EndsWith("0 passed, 2 failed\n"));
}

TEST_F(Hunting, WritesTheFindingAsDrawnToo) {
  EXPECT_THAT(run("hunt range.yaml --runs 200").out,
              testing::ContainsRegex("findings/original/range_.*yaml  .as drawn"));
  const Reply reply = shell("cat findings/original/*; \"$carrysim\" run findings/original/*");
  EXPECT_THAT(reply.out, AllOf(HasSubstr("post:"), HasSubstr("tunneling: pellet passed through pane")));
  run("hunt range.yaml --runs 200 --no-shrink --out whole");
  EXPECT_FALSE(has("whole/original"));
}

TEST_F(Hunting, ShrinkingKeepsTheCause) {
  // Left alone, the dart would fall through the pane too.
  write("throw.yaml", R"(duration: 1.5
bodies:
  pane: {type: static, mesh: {vertices: [[-9, -8, -9], [9, -8, -9], [0, -8, 9]], triangles: [[0, 1, 2]]}}
  dart: {box: [0.01, 0.01, 0.01], position: [0, 0, 0], carryable: true}
players:
  ann: {bodiless: true, pitch: -90, script: [{grab: dart}, {at: 1, throw: 15}]}
)");
  EXPECT_EQ(run("hunt throw.yaml --runs 1 --check tunneling --vary bodies.dart.mass=1..2").status, 1);
  EXPECT_THAT(shell("cat findings/*.yaml").out, HasSubstr("throw: 15"));
}

TEST_F(Hunting, ShrinkingKeepsALikeSize) {
  // Without its kick, the pellet is still fast enough to pass.
  edit("range.yaml", "vary:", "timeline: [{at: 0, impulse: pellet, linear: [0, 0, -340]}]\nvary:");
  run("hunt range.yaml --runs 1 --check tunneling --set bodies.pellet.mass=1 --vary "
      "bodies.pellet.position.0=0..0.1");
  EXPECT_THAT(shell("cat findings/*.yaml").out, HasSubstr("impulse: pellet"));
}

TEST_F(Hunting, KeepsAnEditedFinding) {
  run("hunt range.yaml --runs 200");
  EXPECT_EQ(
      shell("for f in findings/*.yaml; do echo mine > $f; done; \"$carrysim\" hunt range.yaml --runs 200 "
            ">/dev/null; cat findings/*.yaml")
          .out,
      "mine\n");
}

TEST_F(Hunting, DependsOnSeedAndRunsButNotOnJobsOrTheOrderOfRanges) {
  const std::string hunt = "hunt range.yaml --runs 250 --steer --json ";
  const std::string first = run(hunt + "-j 1").out;
  EXPECT_EQ(run(hunt + "-j 5").out, first);
  EXPECT_NE(run(hunt + "--seed 2").out, first);
  edit("range.yaml", "  bodies.pellet.position.0: -5..5\n", "");
  EXPECT_EQ(run(hunt + "--vary bodies.pellet.position.0=-5..5").out, first);
}

TEST_F(Hunting, ATimedHuntEqualsOneOfAsManyRuns) {
  write("timed.json", run("hunt range.yaml --time 0.2 --json").out);
  const std::string draws = Json(read("timed.json"))["draws"].dump();
  EXPECT_EQ(run("hunt range.yaml --json --runs " + draws).out, read("timed.json"));
}

TEST_F(Hunting, ShowsTheScenarioOfARun) {
  const std::string first = query("hunt range.yaml --runs 200")["findings"][0]["first_run"].dump();
  write("shown.yaml", run("hunt range.yaml --show " + first).out);
  EXPECT_EQ(run("run shown.yaml").status, 1);
  write("shown.yaml", run("hunt range.yaml --show " + std::to_string(std::stoi(first) - 1)).out);
  EXPECT_EQ(run("run shown.yaml").status, 0);
}

TEST_F(Hunting, SkipsImpossibleStartsAndCountsThem) {
  // Half of these heights put the crate into the floor, and a third of the masses are not above 0.
  const std::string hunt =
      "hunt lift.yaml --set duration=0.2 --runs 600 --vary bodies.crate.position.1=0.05..0.45 --vary "
      "bodies.crate.mass=-10..20";
  const Json result = query(hunt);
  for (const Json& count :
       {result["skipped"]["invalid"]["count"], result["skipped"]["overlapping"]["count"], result["runs"]})
    EXPECT_THAT(count.number(), AllOf(testing::Gt(100), testing::Lt(300)));
  EXPECT_EQ(result["draws"].dump(), "600");
  EXPECT_THAT(run(hunt).out, AllOf(HasSubstr("inside floor"), HasSubstr("not valid, such as run")));
  expect_refusal("hunt lift.yaml --runs 5 --vary bodies.crate.position.1=0..0.1",
                 "every draw was an impossible start");
}

TEST_F(Hunting, ANewShapeReplacesTheOld) {
  EXPECT_THAT(run("hunt lift.yaml --show 1 --vary 'bodies.crate={sphere: 0.1..0.2}'").out,
              AllOf(HasSubstr("sphere: 0.1"), Not(HasSubstr("box: [0.5"))));
}

TEST_F(Hunting, SteeringFindsWhatChanceMissesAndStaysOutOfTheRate) {
  // The ball overlaps the floor by more than the limit only if both its speed and gravity are near their
  // most.
  write("drop.yaml", R"(duration: 0.02
bodies:
  floor: {type: static, box: [9, 1, 9], position: [0, -0.5, 0]}
  ball: {sphere: 0.5, position: [0, 0.55, 0], velocity: [0, 0, 0]}
limits: {peak_penetration: 0.2147}
world: {gravity: [0, 0, 0]}
vary: {bodies.ball.velocity.1: -8..0, world.gravity.1: -480..0}
)");
  const Json steered = query("hunt drop.yaml --runs 200 --steer");
  const Json plain = query("hunt drop.yaml --runs 200");
  EXPECT_EQ(steered["failed"]["count"].dump(), plain["failed"]["count"].dump());
  EXPECT_EQ(steered["runs"].dump(), plain["runs"].dump());
  EXPECT_EQ(steered["metrics"]["peak_penetration"]["mean"].number(),
            plain["metrics"]["peak_penetration"]["mean"].number());
  EXPECT_EQ(run("hunt drop.yaml --runs 400").status, 0);
  EXPECT_EQ(steered["status"].text(), "failed");
  EXPECT_EQ(steered["steered"]["failed_runs"].dump(), "2");
  EXPECT_EQ(steered["findings"][0]["runs"].dump(), "0");
}

TEST_F(Hunting, KeepsItsFindingsOnCtrlC) {
  // Every run fails, so the signal may come at any time after the first. The mask shows when it is caught.
  const Reply reply =
      shell(R"sh("$carrysim" hunt range.yaml --time 200 --vary bodies.pellet.position.0=0..0.1 & pid=$!
until [ $((0x$(awk '/SigCgt/ {print substr($2, 13)}' /proc/$pid/status) & 2)) = 2 ]; do sleep 0.05; done
sleep 1; kill -INT $pid; wait $pid)sh");
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(reply.out, AllOf(HasSubstr("before it was interrupted"), HasSubstr("shrunk to")));
  EXPECT_EQ(shell("\"$carrysim\" run findings/*.yaml").status, 1);
}

TEST_F(Hunting, FlagsWinOverTheVaryBlock) {
  for (const std::string flag :
       {"--set bodies.pellet.mass=7", "--set 'bodies.*.mass=7'", "--set 'bodies.pellet={mass: 7}'",
        "--vary 'bodies.*.mass=7'", "--vary 'bodies.pellet={mass: 7}'"})
    EXPECT_THAT(run("hunt range.yaml --show 1 --set bodies.pane=null --set bodies.post=null " + flag).out,
                testing::ContainsRegex("pellet:.*mass: 7}"))
        << flag;
  EXPECT_THAT(run("hunt range.yaml --show 1 --set bodies.pellet=null --vary duration=1..2").out,
              AllOf(HasSubstr("ball"), Not(HasSubstr("pellet"))));
}

TEST_F(Hunting, AnOverlapAsWrittenExcusesNoDeeperOne) {
  const std::string hunt = "hunt lift.yaml --runs 4 --set bodies.crate.position.1=0.245 --vary ";
  EXPECT_EQ(run(hunt + "bodies.crate.mass=5..6").status, 0);
  expect_refusal(hunt + "bodies.crate.position.1=0.1..0.2", "every draw was an impossible start");
}

TEST_F(Hunting, RefusesAChoiceThatCanNeverRun) {
  expect_refusal("hunt lift.yaml --vary players.ann.carry.model=teleport,gaurded", "did you mean 'guarded'?");
}

TEST_F(Hunting, WarnsOfACheckThatCannotFail) {
  EXPECT_THAT(run("hunt range.yaml --runs 1 --check jitter,tunneling --set limits.jitter=off").err,
              AllOf(HasSubstr("--check jitter: warning"), Not(HasSubstr("tunneling"))));
}

TEST_F(Hunting, ReadsWholeNumbersAsPeopleWriteThem) {
  const Json result = query("hunt range.yaml --runs 1e1 --seed 010");
  EXPECT_EQ(result["runs"].dump(), "10");
  EXPECT_EQ(result["seed"].dump(), "10");
}

TEST_F(Hunting, CountsOnlyTheChecksAskedFor) {
  EXPECT_EQ(run("hunt range.yaml --runs 200 --check jitter").status, 0);
}

TEST_F(Hunting, RefusesMistakesWithTheirPlace) {
  expect_refusal("hunt lift.yaml", "nothing varies");
  expect_refusal("hunt range.yaml --vary bodies.pelet.mass=1..2", "did you mean 'pellet'?");
  expect_refusal("hunt range.yaml --vary bodies.pellet.mas=1..2", "did you mean 'mass'?");
  expect_refusal("hunt range.yaml --vary bodies.pellet.mass=", "expected values");
  expect_refusal("hunt lift.yaml --vary players.ann.input=flik", "flick");
  expect_refusal("hunt range.yaml --check tunnelling", "did you mean 'tunneling'?");
  expect_refusal("hunt range.yaml --out lift.yaml/found", "lift.yaml is a file");
  expect_refusal("hunt range.yaml --vary bodies.pellet.rotation.1=0..9", "give the whole list");
  expect_refusal("hunt range.yaml --body pane", "no dynamic body");
  expect_refusal("hunt range.yaml --runs 0", "--runs: error: must be from 1");
  expect_refusal("hunt range.yaml --time 1 --shard 1/2", "--shard needs --runs");
  edit("range.yaml", "-5..5", "5..-5");
  expect_refusal("hunt range.yaml",
                 "range.yaml:6:29: error: the range '5..-5' must start with its lesser end");
  expect_refusal("validate range.yaml", "range.yaml:6:29");
  EXPECT_EQ(run("run range.yaml").status, 0);
}

}  // namespace
}  // namespace carrysim::test
