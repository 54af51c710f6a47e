#include "cli/project.hpp"

namespace carrysim::test {
namespace {

using Goldens = Project;

TEST_F(Goldens, UpdateRewritesOnlyWhatDiffersAndSaysWhy) {
  const auto written = std::filesystem::last_write_time(path("golden/a.json"));
  edit("scenarios/deep/b.yml", "tags", "bodies: {crate: {mass: 25}}\ntags");
  const Reply reply = run("update");
  EXPECT_EQ(reply.status, 0);
  EXPECT_THAT(reply.out,
              AllOf(StartsWith("diff  deep/b  (changed)\n      setting bodies.crate.mass: 20 -> 25\n"),
                    EndsWith("1 unchanged, 1 updated\n")));
  EXPECT_TRUE(std::filesystem::last_write_time(path("golden/a.json")) == written);
  EXPECT_EQ(run("check").status, 0);
}

TEST_F(Goldens, UpdateRefusesAFailingRunAndSet) {
  const std::string golden = read("golden/a.json");
  EXPECT_EQ(run("update --set bodies.crate.mass=25").status, 2);
  edit("scenarios/a.yaml", "mass: 20", "mass: 0.3");
  const Reply reply = run("update");
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(reply.out, HasSubstr("jitter: crate shakes"));
  EXPECT_EQ(read("golden/a.json"), golden);
}

TEST_F(Goldens, ReviewAsksAboutEachInTurn) {
  stiffen_spring();
  EXPECT_THAT(run("update --review").out, EndsWith("2 declined\n"));
  const Reply reply = shell(R"(printf 'what\nn\nY\n' | "$carrysim" update --review)");
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(reply.err, HasSubstr("Write golden/deep/b.json?"));
  EXPECT_THAT(run("check").out, AllOf(HasSubstr("FAIL  a\n"), HasSubstr("pass  deep/b\n")));
  EXPECT_EQ(shell("echo a | \"$carrysim\" update --review").status, 0);
  EXPECT_EQ(run("check").status, 0);
}

TEST_F(Goldens, OnlyAFullRunReportsAndPrunesOrphans) {
  write("golden/old/gone.json", read("golden/a.json"));
  write("golden/notes.json", "{}");
  for (const std::string filter : {"--filter a", "--tag lift", "--exclude-tag none", "--shard 1/2",
                                   "scenarios/deep", "scenarios/a.yaml"}) {
    EXPECT_EQ(run("check " + filter).err, "") << filter;
    EXPECT_THAT(run("update --prune " + filter).err, HasSubstr("nothing was pruned")) << filter;
  }
  EXPECT_EQ(
      run("check").err,
      "golden/old/gone.json: warning: no scenario uses this golden; 'carrysim update --prune' removes it\n");
  run("update");
  EXPECT_TRUE(has("golden/old/gone.json"));
  EXPECT_EQ(run("update --prune").status, 0);
  EXPECT_FALSE(has("golden/old/gone.json"));
  EXPECT_TRUE(has("golden/notes.json"));
}

TEST_F(Goldens, PruneKeepsThoseOfBrokenAndOfLoneScenarios) {
  write("lone.yaml", lift_yaml);
  run("update lone.yaml");
  write("scenarios/deep/b.yml", "duration: [");
  EXPECT_EQ(run("update --prune").status, 2);
  EXPECT_TRUE(has("golden/deep/b.json"));
  EXPECT_TRUE(has("golden/lone.json"));
}

TEST_F(Goldens, AWriteThatRunsOutOfRoomLeavesTheOldGoldenWhole) {
  const std::string golden = read("golden/a.json");
  stiffen_spring();
  const Reply reply = shell("ulimit -f 1; \"$carrysim\" update");
  EXPECT_EQ(reply.status, 3);
  EXPECT_THAT(reply.err, HasSubstr("cannot write golden/a.json"));
  EXPECT_EQ(read("golden/a.json"), golden);
  EXPECT_EQ(shell("ls -A golden").out, "a.json\ndeep\n");
}

// A second name for the old file shows that no byte of it is ever touched, so no kill can tear it.
TEST_F(Goldens, AreReplacedAndNeverWrittenInPlace) {
  const std::string golden = read("golden/a.json");
  std::filesystem::create_hard_link(path("golden/a.json"), path("old"));
  stiffen_spring();
  run("update");
  EXPECT_NE(read("golden/a.json"), golden);
  EXPECT_EQ(read("old"), golden);
}

TEST_F(Goldens, StillPassAndAreLeftAloneInAnotherLayout) {
  const std::string golden = read("golden/a.json");
  write("sorted.json", Json(golden).with_sorted_keys().dump(4) + "\n");
  write("compact.json", Json(golden).dump() + "\n");
  for (const char* rewrite :
       {R"(sed -i 's/$/\r/' golden/a.json)", R"(sed -i '1s/^/\xef\xbb\xbf/' golden/a.json)",
        "mv sorted.json golden/a.json", "mv compact.json golden/a.json",
        "iconv -f utf8 -t utf16 golden/a.json >t && mv t golden/a.json"}) {
    write("golden/a.json", golden);
    ASSERT_EQ(shell(rewrite).status, 0) << rewrite;
    EXPECT_EQ(run("check").out, "pass  a\npass  deep/b\n2 passed, 0 failed\n") << rewrite;
    EXPECT_EQ(run("update").out, "2 unchanged\n") << rewrite;
  }
}

TEST_F(Goldens, AnEditedOneIsCaught) {
  edit("golden/a.json", "[25000,", "[26000,");
  EXPECT_THAT(run("check").out, HasSubstr("tick 0 (0.00 s): crate.p differs by 10 mm (most in y"));
}

TEST_F(Goldens, EachKindOfDamageIsNamedAndUpdateRepairsIt) {
  const std::string golden = read("golden/a.json");
  const std::vector<std::pair<std::string, const char*>> cases{
      {golden.substr(0, golden.size() / 2), "truncated"},
      {"", "empty"},
      {"{\n<<<<<<< HEAD\n" + golden.substr(2),
       "golden/a.json:2:1: error: the trace holds merge-conflict markers"},
      {"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n", "Git LFS pointer"}};
  for (const auto& [text, cause] : cases) {
    write("golden/a.json", text);
    const Reply reply = run("check");
    EXPECT_EQ(reply.status, 2);
    EXPECT_THAT(reply.err, HasSubstr(cause));
    EXPECT_THAT(run("update").out, HasSubstr(" 1 updated"));
    EXPECT_EQ(read("golden/a.json"), golden);
  }
}

TEST_F(Goldens, OneOfFormatOnePassesAndUpdateMigratesIt) {
  const std::string golden = read("golden/a.json");
  ASSERT_EQ(run("run scenarios/a.yaml --trace full.json").status, 0);
  write("golden/a.json", read("full.json"));
  EXPECT_EQ(run("check").out, "pass  a\npass  deep/b\n2 passed, 0 failed\n");
  EXPECT_EQ(run("check --set bodies.crate.mass=20.5 --filter a").status, 1);
  EXPECT_EQ(run("update").out, "diff  a  (same motion; now in format 2)\n1 unchanged, 1 updated\n");
  EXPECT_EQ(read("golden/a.json"), golden);
}

TEST_F(Goldens, ANewerFormatIsNamedAndNeverOverwritten) {
  const std::string newer = R"({"frames": [{"when": 0}], "format": 3})";
  write("golden/a.json", newer);
  EXPECT_THAT(run("check").err, HasSubstr("has format 3, which is newer than this carrysim reads (2)"));
  EXPECT_EQ(run("update").status, 2);
  EXPECT_EQ(read("golden/a.json"), newer);
}

TEST_F(Goldens, OneFromAnotherBulletBuildIsNamedAsSuch) {
  edit("golden/a.json", "float64", "float32");
  EXPECT_THAT(run("check").out, StartsWith("pass  a  (its golden is from another build of the engine)\n"));
  stiffen_spring();
  EXPECT_THAT(run("check").out,
              testing::ContainsRegex("build +the golden is from another build: Bullet [0-9.]+ float32"));
}

}  // namespace
}  // namespace carrysim::test
