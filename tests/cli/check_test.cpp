#include "cli/project.hpp"

namespace carrysim::test {
namespace {

using CheckCommand = Project;

TEST_F(CheckCommand, PassesAndReportsInNameOrder) {
  const Reply reply = run("check");
  EXPECT_EQ(reply.status, 0);
  EXPECT_EQ(reply.out, "pass  a\npass  deep/b\n2 passed, 0 failed\n");
  EXPECT_EQ(reply.err, "");
}

TEST_F(CheckCommand, AFivePercentChangeFailsAndNamesSettingTickBodyAndSize) {
  stiffen_spring();
  const std::string golden = read("golden/a.json");
  const Reply reply = run("check scenarios/a.yaml");
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(reply.out, HasSubstr("setting players.ann.carry.spring_constant: 800 -> 840\n"));
  EXPECT_THAT(reply.out,
              testing::ContainsRegex(
                  R"(first +tick [0-9]+ \([0-9.]+ s\): crate\.p differs by [0-9.]+ mm \(most in y)"));
  EXPECT_EQ(read("golden/a.json"), golden);
  EXPECT_EQ(run("check --no-golden").status, 0);
}

TEST_F(CheckCommand, AMissingGoldenFailsUnlessTheScenarioKeepsNone) {
  write("scenarios/c.yaml", "duration: 1");
  const Reply reply = run("check");
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(reply.out, HasSubstr("golden missing: there is no golden/c.json; 'carrysim update' writes it"));
  EXPECT_FALSE(has("golden/c.json"));
  write("scenarios/c.yaml", "duration: 1\ngolden: off");
  EXPECT_EQ(run("check").status, 0);
}

TEST_F(CheckCommand, OneBadFileDoesNotHideTheOthers) {
  write("scenarios/0.yaml", "duration: [");
  write("scenarios/c.yaml", pellet_yaml);
  const Reply reply = run("check");
  EXPECT_EQ(reply.status, 2);
  EXPECT_THAT(reply.out, AllOf(StartsWith("ERROR 0\npass  a\nFAIL  c\n"),
                               EndsWith("pass  deep/b\n2 passed, 1 failed, 1 could not be read\n")));
  EXPECT_THAT(reply.err, StartsWith("scenarios/0.yaml:1:"));
}

TEST_F(CheckCommand, NamesAndGoldensDoNotDependOnHowThePathIsTyped) {
  for (const char* command : {"cd scenarios/deep && \"$carrysim\" check b.yml",
                              "cd golden && \"$carrysim\" check ../scenarios/./deep/",
                              R"("$carrysim" check "$PWD/scenarios/deep" scenarios/deep/b.yml)",
                              "ln -s scenarios/deep shortcut && \"$carrysim\" check shortcut"}) {
    EXPECT_EQ(shell(command).out, "pass  deep/b\n1 passed, 0 failed\n") << command;
  }
}

TEST_F(CheckCommand, ALoneFileKeepsItsGoldenBesideIt) {
  write("my files/ça va.v2.yaml", lift_yaml);
  EXPECT_EQ(run("update 'my files'").status, 0);
  EXPECT_TRUE(has("my files/golden/ça va.v2.json"));
  EXPECT_EQ(run("check 'my files/ça va.v2.yaml'").out, "pass  ça va.v2\n1 passed, 0 failed\n");
}

TEST_F(CheckCommand, LinkedFoldersAreSearchedOnce) {
  write("team/scenarios/c.yaml", pellet_yaml);
  shell("ln -s ../team/scenarios scenarios/team; ln -s .. scenarios/deep/loop");
  EXPECT_THAT(run("check").out, EndsWith("2 passed, 1 failed\n"));
}

TEST_F(CheckCommand, GoldensMayLiveElsewhere) {
  std::filesystem::rename(path("golden"), path("elsewhere"));
  EXPECT_EQ(run("check --golden-dir elsewhere").status, 0);
}

TEST_F(CheckCommand, TwoFilesWithOneNameAreRefused) {
  write("scenarios/a.yml", lift_yaml);
  const Reply reply = run("check");
  EXPECT_THAT(reply.err, HasSubstr("this file and scenarios/a.yml would share the golden golden/a.json"));
  EXPECT_THAT(reply.out, EndsWith("1 passed, 0 failed, 2 could not be read\n"));
}

TEST_F(CheckCommand, AReportNeverOverwritesAScenarioOrAGolden) {
  const std::string golden = read("golden/a.json");
  for (const char* arguments :
       {"check --markdown scenarios/a.yaml", "check --html scenarios/a.yaml", "check --junit golden/a.json",
        "run --trace scenarios/a.yaml scenarios/deep/b.yml", "run scenarios/a.yaml --html golden/a.json"}) {
    EXPECT_EQ(run(arguments).status, 2) << arguments;
  }
  EXPECT_EQ(read("scenarios/a.yaml"), lift_yaml);
  EXPECT_EQ(read("golden/a.json"), golden);
}

TEST_F(CheckCommand, AReportToStandardOutputJoinsTheRest) {
  write("log", "earlier\n");
  run("check --markdown /dev/stdout >>log");
  EXPECT_THAT(read("log"), StartsWith("earlier\npass  a\npass  deep/b\n2 passed, 0 failed\n## carrysim"));
}

TEST_F(CheckCommand, FiltersByNameAndTag) {
  for (const char* filter : {"--filter deep", "--filter '*/?'", "--tag deep", "--exclude-tag lift",
                             "--tag deep --tag none scenarios"}) {
    EXPECT_EQ(run(std::string("check ") + filter).out, "pass  deep/b\n1 passed, 0 failed\n") << filter;
  }
}

TEST_F(CheckCommand, SelectingNothingIsBadUsage) {
  for (const char* arguments : {"--filter none", "--tag none", "golden", "nowhere", "scenarios/_level.yaml",
                                "--tag none --shard 1/2"}) {
    EXPECT_EQ(run(std::string("check ") + arguments).status, 2) << arguments;
  }
}

TEST_F(CheckCommand, ShardsSplitTheSuiteAndNeverMoveAScenario) {
  const auto shards = [&] {
    return shell(R"(for i in 1 2 3; do "$carrysim" list --shard $i/3 | sed "s/ .*//; s/$/ $i/"; done | sort)")
        .out;
  };
  for (int i = 0; i < 9; ++i) write("scenarios/s" + std::to_string(i) + ".yaml", "duration: 1");
  const std::string before = shards();
  EXPECT_EQ(std::ranges::count(before, '\n'), 11);
  EXPECT_THAT(before, AllOf(HasSubstr(" 1\n"), HasSubstr(" 2\n"), HasSubstr(" 3\n")));
  write("scenarios/0.yaml", "duration: 1");
  EXPECT_THAT(shards(), EndsWith(before));
}

TEST_F(CheckCommand, AnEmptyShardPasses) { EXPECT_EQ(run("check --shard 1/1000000").status, 0); }

TEST_F(CheckCommand, FailFastSkipsTheRestWhateverTheJobs) {
  write("scenarios/c.yaml", pellet_yaml);
  for (const char* jobs : {"1", "4"}) {
    const Reply reply = run(std::string("check --fail-fast --jobs ") + jobs);
    EXPECT_EQ(reply.status, 1);
    EXPECT_THAT(reply.out, AllOf(Not(HasSubstr("deep/b")), EndsWith("1 passed, 1 failed, 1 skipped\n")));
  }
}

TEST_F(CheckCommand, ATimeLimitFailsAScenarioAndWritesNoGolden) {
  write("scenarios/endless.yaml",
        "{duration: 100000, bodies: {b: {sphere: 1}}, world: {gravity: [0, 0, 0]}}");
  const Reply reply = run("update --filter endless --timeout 0.001");
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(reply.out, HasSubstr("timeout: the time limit ran out at tick"));
  EXPECT_FALSE(has("golden/endless.json"));
}

TEST_F(CheckCommand, ArtifactsHoldTheTraceOfEachFailureAlone) {
  edit("scenarios/deep/b.yml", "tags", "bodies: {crate: {mass: 25}}\ntags");
  EXPECT_EQ(run("check --artifacts out").status, 1);
  EXPECT_FALSE(has("out/a.json"));
  EXPECT_THAT(run("diff golden/deep/b.json out/deep/b.json").out,
              StartsWith("changed\n  setting bodies.crate.mass: 20 -> 25\n"));
  const std::string golden = read("golden/deep/b.json");
  EXPECT_EQ(run("check --artifacts golden").status, 2);
  EXPECT_EQ(read("golden/deep/b.json"), golden);
}

TEST_F(CheckCommand, JsonHasTheVerdictAndItsCause) {
  stiffen_spring();
  const Json result = json("check --json");
  EXPECT_EQ(result["status"].text(), "failed");
  EXPECT_EQ(result["counts"]["failed"].dump(), "2");
  const Json golden = result["scenarios"][0]["golden"];
  EXPECT_EQ(golden["verdict"].text(), "changed");
  EXPECT_EQ(golden["settings"].dump(),
            R"([{"path":"players.ann.carry.spring_constant","golden":800,"actual":840}])");
}

}  // namespace
}  // namespace carrysim::test
