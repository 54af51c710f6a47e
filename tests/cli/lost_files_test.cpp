// No slip of the hand may cost a file.

#include <rapidcheck.h>

#include <map>

#include "cli/project.hpp"

namespace carrysim::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* lfs_pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:12\nsize 345\n";

/// The project, with one of each kind of file that a game has.
class GameProject : public Project {
 protected:
  GameProject() {
    write("art/yard.obj", "v -9 0 -9\nv 9 0 -9\nv 0 0 9\nf 1 2 3\n");
    write("scenarios/yard.yaml", R"(duration: 0.1
bodies:
  yard: {type: static, mesh: {file: ../art/yard.obj}}
  tin: {box: [0.2, 0.2, 0.2], position: [0, 0.1, 0]}
)");
    write("solo.YAML", "duration: 0.1");
    write("logs/take.csv", "time,body,x,y,z\n0,tin,0,0.1,0\n0.05,tin,0,0.1,0\n0.1,tin,0,0.1,0\n");
    write("README.md", "## carrysim: how we use it\n");
    write("package.json", R"({"format": 1, "name": "game"})");
    write("index.html", "<!doctype html>\n<title>Our game</title>\n");
    write("tests.xml", "<?xml version=\"1.0\"?>\n<testsuites name=\"unit\"/>\n");
    write("art/boss.json", lfs_pointer);
    write("golden/tuning.json", R"({"tick_rate": 60, "bullet": {"speed": 900}})");
    write("golden/packed.json", lfs_pointer);
    write("golden/future.json",
          R"({"format": 3, "scenario": "future", "tick_rate": 60, "build": {"bullet": "4"}})");
    write("sequel/scenarios/c.yaml", "duration: 0.1");
    EXPECT_EQ(run("update scenarios solo.YAML sequel/scenarios").status, 0);
    EXPECT_EQ(run("update scenarios/yard.yaml --ensemble 5").status, 0);
    before_ = files();
  }

  std::map<std::string, std::string> files() const {
    std::map<std::string, std::string> all;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path(""))) {
      const std::string name = entry.path().lexically_relative(path(""));
      if (entry.is_regular_file() && !entry.is_symlink()) all[name] = read(name);
    }
    return all;
  }

  /// Those of the project's files that are gone or changed.
  std::vector<std::string> losses() const {
    std::vector<std::string> lost;
    for (const auto& [name, content] : before_) {
      if (!has(name) || read(name) != content) lost.push_back(name);
    }
    return lost;
  }

  std::vector<std::string> names() const {
    std::vector<std::string> all;
    for (const auto& entry : before_) all.push_back(entry.first);
    return all;
  }

  void expect_refused(const std::string& arguments, const std::string& words) const {
    const Reply reply = run(arguments);
    EXPECT_EQ(reply.status, 2) << arguments;
    EXPECT_THAT(reply.err, HasSubstr(words)) << arguments;
    EXPECT_THAT(losses(), IsEmpty()) << arguments;
  }

 private:
  std::map<std::string, std::string> before_;
};

/// Each output flag, after a command that would have something to write there.
const std::vector<std::string>& output_flags() {
  static const std::vector<std::string> flags = [] {
    const std::string heavier = " --set bodies.crate.mass=90";
    const std::vector<std::pair<std::string, std::vector<std::string>>> commands{
        {"run scenarios/a.yaml" + heavier, {"--trace", "--html"}},
        {"check --filter a" + heavier, {"--junit", "--markdown", "--html", "--artifacts"}},
        {"analyze logs/take.csv --scene scenarios/yard.yaml", {"--trace", "--junit", "--markdown"}},
        {"view golden/a.json", {"--html"}},
        {"sweep scenarios/yard.yaml --vary bodies.tin.mass=1,2", {"--csv", "--html"}},
        {"hunt scenarios/yard.yaml --runs 1 --no-shrink --vary bodies.tin.mass=1..2 --set 'expect=[{body: "
         "tin, height: {min: 5}}]'",
         {"--out"}},
        {"merge ../sweep.json", {"--csv", "--html", "--out"}},
        {"update --prune", {"--golden-dir"}}};
    std::vector<std::string> all;
    for (const auto& [command, own] : commands) {
      for (const std::string& flag : own)
        all.push_back(std::string(command).append(" ").append(flag).append(" "));
    }
    return all;
  }();
  return flags;
}

TEST_F(GameProject, NoOutputFlagCostsAnyFile) {
  run("sweep scenarios/yard.yaml --vary bodies.tin.mass=1,2 --json >../sweep.json");
  std::string script;
  for (const std::string& flag : output_flags()) {
    for (const std::string& name : names())
      script.append("\"$carrysim\" ").append(flag).append(name).append("\n");
  }
  EXPECT_THAT(shell(script).err, HasSubstr("that would overwrite"));
  EXPECT_THAT(losses(), IsEmpty());
}

TEST_F(GameProject, NorDoesAnyWayToSpellItsPathOrItsFolder) {
  run("sweep scenarios/yard.yaml --vary bodies.tin.mass=1,2 --json >../sweep.json");
  EXPECT_TRUE(rc::check([&] {
    const fs::path file = *rc::gen::elementOf(names());
    const fs::path target = *rc::gen::arbitrary<bool>() ? file : file.parent_path() / ".";
    fs::remove_all(path("../links"));
    fs::create_directory(path("../links"));
    fs::create_symlink(path(target), path("../links/out"));
    fs::create_symlink("out", path("../links/chain"));
    fs::create_symlink(path(target).parent_path(), path("../links/folder"));
    const fs::path spelling =
        *rc::gen::element(target, path(target), "art/.." / target, "absent/.." / target,
                          fs::path("../links/out"), fs::path("../links/chain"),
                          fs::path("absent/../../links/out"), "../links/folder" / target.filename());
    run(*rc::gen::elementOf(output_flags()) + spelling.string());
    RC_ASSERT(losses() == std::vector<std::string>());
  }));
}

TEST_F(GameProject, PruneTakesNothingButAGoldenWithoutAScenario) {
  write("golden/gone.json", read("golden/a.json"));
  write("golden/gone.ensemble", read("golden/yard.ensemble"));
  EXPECT_EQ(json("update --prune --json")["pruned"].dump(), R"(["golden/gone.json"])");
  EXPECT_FALSE(has("golden/gone.ensemble"));
  EXPECT_THAT(losses(), IsEmpty());
}

TEST_F(GameProject, PruneKeepsOutOfFoldersThatHoldOtherThings) {
  run("run sequel/scenarios/c.yaml --trace c.json");
  EXPECT_THAT(run("update --prune --golden-dir .").err, HasSubstr("nothing was pruned"));
  EXPECT_TRUE(has("c.json"));
  for (const std::string folder : {"art", "sequel", "sequel/golden"})
    EXPECT_EQ(json("update --prune --json --golden-dir " + folder)["pruned"].dump(), "[]") << folder;
  EXPECT_THAT(losses(), IsEmpty());
}

TEST_F(GameProject, PruneStillWorksInAGoldenFolderOfAnotherName) {
  run("update --golden-dir baseline");
  fs::remove(path("scenarios/deep/b.yml"));
  EXPECT_EQ(json("update --prune --json --golden-dir baseline")["pruned"].dump(),
            R"(["baseline/deep/b.json"])");
}

TEST_F(GameProject, OnlyUpdateWritesAGolden) {
  const std::string words = "the place of a golden";
  expect_refused("run scenarios/a.yaml --set bodies.crate.mass=90 --trace golden/a.json", words);
  expect_refused("run scenarios/a.yaml --trace golden/not_yet.json", words);
  expect_refused("analyze logs/take.csv --scene scenarios/yard.yaml --trace golden/yard.json", words);
  expect_refused("check --artifacts golden/deep", words);
  run("update --golden-dir baseline");
  expect_refused("run scenarios/a.yaml --golden-dir baseline --trace baseline/yard.json", words);
  expect_refused("check --golden-dir baseline --artifacts baseline", words);
}

TEST_F(GameProject, AGoldenThatIsALinkIsGuardedWhereItReallyIs) {
  shell("mkdir store; mv golden/yard.json store; ln -s ../store/yard.json golden");
  expect_refused("run scenarios/a.yaml --trace store/yard.json", "the place of a golden");
}

TEST_F(GameProject, AnOutputReplacesOnlyItsOwnKind) {
  const std::string words = "that would overwrite a file that is not";
  expect_refused("run scenarios/yard.yaml --html art/yard.obj", words + " a page");
  expect_refused("run scenarios/a.yaml --trace package.json", words + " a trace");
  expect_refused("check --markdown README.md", words + " a summary");
  expect_refused("sweep scenarios/a.yaml --vary duration=1,2 --csv logs/take.csv", words);
  fs::create_symlink("scenarios/a.yaml", path("report.xml"));
  expect_refused("check --junit report.xml", "that would overwrite a scenario");
  for (int i = 0; i < 2; ++i) {
    EXPECT_EQ(run("check --junit out/r.xml --markdown out/r.md").status, 0);
    EXPECT_EQ(run("run scenarios/a.yaml --trace out/t.json").status, 0);
    EXPECT_EQ(run("sweep scenarios/a.yaml --vary duration=1,2 --csv out/s.csv --html out/s.html").status, 0);
  }
}

TEST_F(GameProject, ALinkToAReportStaysALink) {
  fs::create_symlink("reports/r.xml", path("latest.xml"));
  for (int i = 0; i < 2; ++i) EXPECT_EQ(run("check --junit latest.xml").status, 0);
  EXPECT_TRUE(fs::is_symlink(path("latest.xml")));
  EXPECT_THAT(read("reports/r.xml"), HasSubstr("errors=\"0\""));
}

TEST_F(GameProject, GitHubsStepSummaryKeepsWhatTheStepWroteBefore) {
  write("summary", "Built in 3 s\n");
  EXPECT_EQ(shell("GITHUB_STEP_SUMMARY=$PWD/summary \"$carrysim\" check --markdown summary").status, 0);
  EXPECT_THAT(read("summary"), StartsWith("Built in 3 s\n\n## carrysim: 3 passed"));
}

TEST_F(GameProject, UpdateOfACopyLeavesTheOriginalsGolden) {
  for (const std::string copy : {"a.yaml", "scenarios/a.yml"}) {
    write(copy, "duration: 0.1");
    expect_refused("update " + copy, "this is the golden of scenarios/a.yaml");
    fs::remove(path(copy));
  }
  write("drafts/a.yaml", "duration: 0.1");
  expect_refused("update drafts/a.yaml --golden-dir golden", "this is the golden of scenarios/a.yaml");
}

TEST_F(GameProject, UpdateReplacesNothingButAGolden) {
  write("scenarios/tuning.yaml", "duration: 0.1");
  expect_refused("update scenarios/tuning.yaml", "golden/tuning.json: error: this is not a trace");
  write("scenarios/twin.yaml", "duration: 0.1");
  fs::create_symlink("a.json", path("golden/twin.json"));
  expect_refused("update scenarios/twin.yaml", "this is a link to something other than the golden of twin");
}

TEST_F(GameProject, AFlagIsNotTakenForAFile) {
  expect_refused("check --junit --annotations",
                 "--junit needs its FILE, but is followed by the flag '--annotations'");
  expect_refused("check --junit -j2", "that is a flag");
  EXPECT_FALSE(has("--annotations") || has("-j2"));
}

TEST_F(GameProject, TwoFlagsCannotShareAPath) {
  expect_refused("check --junit report --markdown ./art/../report",
                 "--junit and --markdown name the same file");
  expect_refused("check --junit report --artifacts report", "name the same file");
  expect_refused("check --junit report/junit.xml --markdown report", "--junit needs that to be a folder");
  expect_refused("check --junit other --markdown other/summary.md", "other is a file, and not a folder");
  EXPECT_EQ(run("check --junit /dev/null --markdown /dev/null").status, 0);
}

TEST(Init, CanBeRetriedAfterTheDiskRanOut) {
  const Sandbox box;
  EXPECT_EQ(box.shell("ulimit -f 4; \"$carrysim\" init").status, 3);
  EXPECT_EQ(box.run("init").status, 0);
  EXPECT_EQ(box.run("check").status, 0);
  EXPECT_EQ(box.run("init").status, 2);
}

}  // namespace
}  // namespace carrysim::test
