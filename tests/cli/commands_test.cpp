#include "cli/project.hpp"

namespace carrysim::test {
namespace {

using Commands = Project;

TEST_F(Commands, RunPrintsOneJsonObjectAndWritesTheTraceEvenOnFailure) {
  write("p.yaml", pellet_yaml);
  EXPECT_EQ(run("run p.yaml --trace out/p.json").status, 1);
  EXPECT_EQ(run("diff out/p.json out/p.json").out, "identical\n");
  const Json failed = json("run p.yaml --json");
  EXPECT_EQ(failed["scenario"].text(), "p");
  EXPECT_EQ(failed["status"].text(), "failed");
  const Json failure = failed["failures"][0];
  EXPECT_EQ(failure["check"].text(), "tunneling");
  EXPECT_EQ(failure["body"].text(), "pellet");
  EXPECT_EQ(failure["other"].text(), "pane");
  EXPECT_EQ(failure["tick"].dump(), "2");
  EXPECT_EQ(failure["line"].dump(), "4");

  const Json passed = json("run scenarios/a.yaml --json");
  EXPECT_EQ(passed["events"][1].dump(), R"({"tick":6,"type":"picked_up","body":"crate","player":"ann"})");
  EXPECT_THAT(passed["metrics"]["crate"].keys(),
              ElementsAre("jitter", "penetration", "peak_penetration", "lag", "sag", "overshoot",
                          "settling_time", "release_speed", "drops", "view_jitter"));
  EXPECT_THAT(passed["final"].keys(), ElementsAre("crate", "ann"));
  EXPECT_THAT(passed["final"]["ann"].keys(), ElementsAre("p", "q", "v", "w"));
}

TEST_F(Commands, RunsTraceSaysWhatTheGoldenDoes) {
  run("run scenarios/deep/b.yml --trace t.json");
  EXPECT_EQ(run("diff golden/deep/b.json t.json").out, "identical\n");
  EXPECT_THAT(read("t.json"), Not(HasSubstr(path("").string())));
}

TEST_F(Commands, RunTakesSeveralOverridesBeforeItsFile) {
  const Json result = json("run --set duration=6 --set bodies.crate.mass=10 scenarios/a.yaml --json");
  EXPECT_EQ(result["final"]["crate"]["p"][1].number(), 1.3775);
}

TEST_F(Commands, RunNeverOverwritesItsScenario) {
  EXPECT_EQ(run("run scenarios/a.yaml --trace scenarios/a.yaml").status, 2);
  EXPECT_EQ(read("scenarios/a.yaml"), lift_yaml);
}

TEST_F(Commands, AFullDiskIsTheMachinesFault) {
  EXPECT_EQ(run("run scenarios/a.yaml --trace /dev/full").status, 3);
  EXPECT_EQ(run("check >/dev/full").status, 3);
}

TEST_F(Commands, DiffExitsByItsVerdict) {
  run("run scenarios/a.yaml --set players.ann.carry.spring_constant=800.1 --trace near.json");
  run("run scenarios/a.yaml --set players.ann.carry.spring_constant=900 --trace far.json");
  EXPECT_EQ(run("diff golden/a.json near.json").status, 0);
  const Json near = json("diff golden/a.json near.json --json");
  EXPECT_EQ(near["verdict"].text(), "within_tolerance");
  EXPECT_EQ(near["first"].dump(), "null");
  EXPECT_EQ(run("diff golden/a.json far.json").status, 1);
  EXPECT_EQ(run("diff golden/a.json scenarios/a.yaml").status, 2);
  EXPECT_EQ(run("diff golden/a.json golden").status, 2);
}

TEST_F(Commands, ListShowsNamesDescriptionsAndTags) {
  EXPECT_EQ(run("list").out, "a       A hand lifts a crate. [lift]\ndeep/b  A hand lifts a crate. [deep]\n");
  const Json scenarios = json("list --json")["scenarios"];
  EXPECT_EQ(scenarios.elements().size(), 2);
  EXPECT_EQ(scenarios[0]["golden_file"].text(), "golden/a.json");
  EXPECT_EQ(scenarios[1]["golden_file"].text(), "golden/deep/b.json");
}

TEST_F(Commands, ValidateWarnsOfBodiesThatStartInOverlapAndRunsNothing) {
  write("scenarios/c.yaml", pellet_yaml);
  const Reply reply = run("validate scenarios/c.yaml --set bodies.pellet.position.2=0.02");
  EXPECT_EQ(reply.status, 0);
  EXPECT_EQ(reply.err, "scenarios/c.yaml:4:3: warning: 'pellet' starts 40 mm inside 'pane'\n");
  EXPECT_EQ(run("validate --set duration=0").status, 2);
}

TEST_F(Commands, AWarningFromAFragmentNamesTheScenarioAndCanBeExpected) {
  const std::string sunken = "validate scenarios/deep --set bodies.crate.position.1=0";
  EXPECT_THAT(run(sunken).err, EndsWith("'crate' starts 250 mm inside 'floor' (in deep/b)\n"));
  EXPECT_EQ(run(sunken + " --set expect_warning=inside").out, "1 valid, 0 invalid, 0 warnings\n");
  EXPECT_THAT(run("validate --set expect_warning=inside").err,
              HasSubstr("'expect_warning' lists 'inside', but no warning says that"));
}

TEST_F(Commands, BadUsageExitsTwoWithASuggestion) {
  EXPECT_EQ(run("chek").err, "carrysim: error: unknown command 'chek', did you mean 'check'?\n");
  EXPECT_EQ(run("check --jbos=2").err, "carrysim: error: unknown flag '--jbos=2', did you mean '--jobs'?\n");
  for (const char* arguments :
       {"", "run", "run scenarios", "check --jobs 0", "check --jobs x", "check --shard 0/2",
        "check --shard 3/2", "check --timeout -1", "check --json --annotations", "diff a"}) {
    const Reply reply = run(arguments);
    EXPECT_EQ(reply.status, 2) << arguments;
    EXPECT_EQ(reply.out, "") << arguments;
  }
}

TEST_F(Commands, EveryCommandsHelpHasAnExample) {
  const Reply reply = shell(R"(
names=$("$carrysim" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z]*\) .*/\1/p' | xargs)
for name in $names; do "$carrysim" "$name" --help | grep -q "^  carrysim $name" || exit 1; done
echo "$names")");
  EXPECT_EQ(reply.status, 0);
  EXPECT_THAT(reply.out, AllOf(HasSubstr("run check update"), HasSubstr("schema")));
}

TEST_F(Commands, ColorAppearsOnlyOnATerminalAndHonorsNoColor) {
  const std::string on_terminal = " TERM=xterm script -qec \"$carrysim check\" /dev/null";
  EXPECT_THAT(shell(on_terminal).out, HasSubstr("\x1b[32mpass"));
  EXPECT_THAT(shell("NO_COLOR=1" + on_terminal).out, StartsWith("pass  a"));
}

TEST(Init, WritesAProjectThatPassesAndOverwritesNothing) {
  const Sandbox box;
  ASSERT_EQ(box.run("init").status, 0);
  EXPECT_TRUE(box.has(".github/workflows/carrysim.yml"));
  EXPECT_EQ(
      box.shell("git init -q && git check-attr merge text -- golden/first_carry.json | cut -d: -f3").out,
      " unset\n unset\n");
  EXPECT_EQ(box.run("check").out, "pass  first_carry\n1 passed, 0 failed\n");
  box.edit("scenarios/first_carry.yaml", "spring_constant: 800", "spring_constant: 840");
  EXPECT_EQ(box.run("init").status, 2);
  EXPECT_EQ(box.run("check").status, 1);
}

}  // namespace
}  // namespace carrysim::test
