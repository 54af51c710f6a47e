// The gate must never look green when it is not.

#include <chrono>

#include "cli/project.hpp"

namespace carrysim::test {
namespace {

/// The project after a green run that left its reports.
class AfterAGreenRun : public Project {
 protected:
  void expect_red_reports(const std::string& command, int status, const std::string& cause) const {
    const std::string reports = " --junit r.xml --markdown r.md";
    ASSERT_EQ(run("check" + reports).status, 0);
    EXPECT_EQ(shell(command + reports).status, status) << command;
    EXPECT_THAT(read("r.xml"), AllOf(HasSubstr(cause), Not(HasSubstr(R"(failures="0" errors="0")"))))
        << command;
    EXPECT_THAT(read("r.md"), HasSubstr(cause)) << command;
  }

  void write_endless() const {
    write("scenarios/endless.yaml",
          "{duration: 100000, golden: off, piles: {p: {count: 50}}, world: {gravity: [0, 0, 0]}}");
  }
};

TEST_F(AfterAGreenRun, BadUsageIsInTheReports) {
  expect_red_reports("$carrysim check nowhere", 2, "there is no such file or folder");
  expect_red_reports("$carrysim check --filter none", 2, "matches the filters");
  expect_red_reports("$carrysim check --jobs 0", 2, "must be from 1");
  expect_red_reports("$carrysim check --jobs many", 2, "many");
  expect_red_reports("$carrysim check --fial-fast", 2, "unknown flag");
  expect_red_reports("$carrysim check --plugin gone.so", 2, "there is no such file");
  expect_red_reports("$carrysim check --html scenarios/a.yaml", 2, "would overwrite a scenario");
  expect_red_reports("$carrysim analyze gone.csv --scene scenarios/a.yaml --up x", 2, "must be y or z");
}

TEST_F(AfterAGreenRun, SoIsAFailureOfTheMachine) {
  expect_red_reports("$carrysim >/dev/full check", 3, "cannot write to standard output");
}

TEST_F(AfterAGreenRun, AKillLeavesReportsThatSaySo) {
  ASSERT_EQ(run("check --junit r.xml").status, 0);
  write_endless();
  // Once `a` is printed, the run is under way.
  shell(
      R"("$carrysim" check --junit r.xml >log & until grep -q pass log; do sleep 0.02; done; kill -KILL $!; wait)");
  EXPECT_THAT(read("r.xml"), HasSubstr("carrysim did not finish"));
}

TEST_F(AfterAGreenRun, NoOldTraceOrTableStands) {
  write_endless();
  for (const char* arguments :
       {"run scenarios/endless.yaml --timeout 0.01", "run scenarios/a.yaml --set duration=0",
        "run scenarios/a.yaml --oops", "analyze gone.csv --scene scenarios/a.yaml"}) {
    ASSERT_EQ(run("run scenarios/a.yaml --trace t.json").status, 0);
    EXPECT_NE(run(std::string(arguments) + " --trace t.json").status, 0);
    EXPECT_FALSE(has("t.json")) << arguments;
  }
  ASSERT_EQ(run("sweep scenarios/a.yaml --vary duration=1,2 --csv s.csv --html s.html").status, 0);
  EXPECT_EQ(run("sweep scenarios/a.yaml --vary durtion=1,2 --csv s.csv --html s.html").status, 2);
  EXPECT_FALSE(has("s.csv") || has("s.html"));
}

TEST_F(AfterAGreenRun, NoOldArtifactStands) {
  write("out/notes.json", "{}");
  for (const char* arguments :
       {"check", "check nowhere", "check --filter none", "check --shard 0/2", "check --set duration=0"}) {
    ASSERT_EQ(run("check --set bodies.crate.mass=25 --artifacts out").status, 1);
    ASSERT_TRUE(has("out/deep/b.json"));
    run(std::string(arguments) + " --artifacts out");
    EXPECT_EQ(shell("find out -type f").out, "out/notes.json\n") << arguments;
  }
}

TEST_F(AfterAGreenRun, ShardsShareAFolderOfArtifacts) {
  for (const std::string shard : {"1/3", "2/3", "3/3"})
    run("check --set bodies.crate.mass=25 --artifacts out --shard " + shard);
  EXPECT_TRUE(has("out/a.json") && has("out/deep/b.json"));
}

TEST_F(AfterAGreenRun, ADanglingLinkIsAnErrorAndItsGoldensAreKept) {
  shell("rm -r scenarios/deep; ln -s ../unmounted scenarios/deep");
  for (const char* arguments : {"check", "check --filter a", "validate", "update --prune"}) {
    const Reply reply = run(arguments);
    EXPECT_EQ(reply.status, 2) << arguments;
    EXPECT_THAT(reply.err, HasSubstr("scenarios/deep: error: this is a link to ../unmounted")) << arguments;
  }
  EXPECT_THAT(run("check").out, HasSubstr("pass  a\n"));
  EXPECT_TRUE(has("golden/deep/b.json"));
}

TEST_F(AfterAGreenRun, TheTimeLimitCoversLoadingAndTheFirstTick) {
  std::string yaml = "duration: 1\nbodies:\n";
  for (int i = 0; i < 2000; ++i) yaml += "  b" + std::to_string(i) + ": {box: [1, 1, 1]}\n";
  write("scenarios/clump.yaml", yaml);
  const auto began = std::chrono::steady_clock::now();
  const Reply reply = run("check --timeout 1");
  EXPECT_LT(std::chrono::steady_clock::now() - began, std::chrono::seconds(15));
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(reply.out, AllOf(HasSubstr("FAIL  clump\n      timeout: "), EndsWith("2 passed, 1 failed\n")));
}

TEST_F(AfterAGreenRun, ATimeLimitChangesNoResult) {
  stiffen_spring();
  write("scenarios/bad.yaml", "duration: [");
  write("scenarios/pellet.yaml", pellet_yaml);
  for (const std::string command :
       {"check", "check --json", "check --tag deep", "run scenarios/a.yaml --json",
        "run scenarios/pellet.yaml --trace /dev/stdout"}) {
    const Reply plain = run(command);
    const Reply limited = run(command + " --timeout 600");
    EXPECT_EQ(std::tie(limited.status, limited.out, limited.err),
              std::tie(plain.status, plain.out, plain.err));
  }
}

}  // namespace
}  // namespace carrysim::test
