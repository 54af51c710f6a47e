#include "carry/plugin/plugins.hpp"

namespace carrysim::test {
namespace {

constexpr const char* held_yaml = R"(duration: 0.2
bodies:
  crate: {box: [0.4, 0.4, 0.4], position: [0, 1.5, -1.5], ccd: true, carryable: true}
players:
  ann: {bodiless: true, script: [{grab: crate}]}
)";

class ProjectFile : public testing::Test, protected Sandbox {
 protected:
  ProjectFile() {
    write("game/carrysim.yaml", R"(scenarios: tests/carry
goldens: tests/known
defaults:
  world: {tick_rate: 50}
  limits: {jitter: 0.25}
  player: {carry: {model: velocity_spring, follow_strength: 7}}
)");
    write(held, held_yaml);
  }

  Reply in(const std::string& folder, const std::string& arguments) const {
    return shell("cd " + folder + " && \"$carrysim\" " + arguments);
  }

  /// The trace of a run, which holds its settings.
  std::string traced(const std::string& arguments) const {
    const Reply reply = run("run --trace out.json " + arguments);
    EXPECT_EQ(reply.err, "");
    std::string trace = read("out.json");
    std::erase_if(trace, [](char c) { return c == ' ' || c == '"'; });
    return trace;
  }

  const std::string held = "game/tests/carry/deep/held.yaml";
};

TEST_F(ProjectFile, NeedsNoFlagsInAnyFolder) {
  ASSERT_EQ(in("game/tests", "update").status, 0);
  EXPECT_TRUE(has("game/tests/known/deep/held.json"));
  for (const char* folder : {"game", "game/tests/known", "game/tests/carry/deep"})
    EXPECT_THAT(in(folder, "check").out, HasSubstr("1 passed")) << folder;
  EXPECT_EQ(run("check game").status, 0);
  EXPECT_EQ(in("game", "check --golden-dir elsewhere").status, 1);

  edit("game/carrysim.yaml", "tick_rate: 50", "tick_rate: 40");
  EXPECT_THAT(in("game", "check").out, HasSubstr("world.tick_rate: 50 -> 40"));
  std::filesystem::rename(path(held), path("game/tests/carry/moved.yaml"));
  EXPECT_EQ(in("game", "update --prune").status, 0);
  EXPECT_FALSE(has("game/tests/known/deep/held.json"));
}

TEST_F(ProjectFile, YieldsToTheScenarioAndToFlags) {
  EXPECT_THAT(traced(held), AllOf(HasSubstr("tick_rate:50"), HasSubstr("follow_strength:7")));
  EXPECT_THAT(traced(held + " --set use_defaults=false"), HasSubstr("tick_rate:60"));
  EXPECT_THAT(traced(held + " --set players.ann.carry.follow_strength=null"),
              HasSubstr("follow_strength:12"));
  EXPECT_THAT(traced(held + " --set 'players.bob={bodiless: true}'"), Not(HasSubstr("force_spring")));
  write(held, std::string(held_yaml) + "world: {tick_rate: 40}\nlimits: [{launch: 3}]\n");
  edit(held, "bodiless: true", "bodiless: true, carry: {model: teleport}");
  EXPECT_THAT(traced(held),
              AllOf(HasSubstr("tick_rate:40"), HasSubstr("model:teleport"), HasSubstr("jitter:0.25")));
  EXPECT_THAT(traced(held + " --set world.tick_rate=30"), HasSubstr("tick_rate:30"));
}

TEST_F(ProjectFile, EndsAtTheTopOfARepository) {
  write("game/tests/carry/deep/.git", "");
  EXPECT_THAT(traced(held), HasSubstr("tick_rate:60"));
}

TEST_F(ProjectFile, AFindingMeansTheSameAnywhere) {
  write(held, std::string(held_yaml) + "world: {tick_rate: 60}\nexpect: [{body: crate, height: {min: 5}}]\n");
  ASSERT_EQ(in("game", "hunt tests/carry/deep/held.yaml --vary bodies.crate.mass=1..2 --runs 2").status, 1);
  ASSERT_EQ(shell("cp game/findings/*.yaml found.yaml && cp found.yaml game").status, 0);
  EXPECT_EQ(traced("game/found.yaml"), traced("found.yaml"));
  EXPECT_THAT(traced("found.yaml"), AllOf(HasSubstr("tick_rate:60"), HasSubstr("jitter:0.25")));
}

TEST_F(ProjectFile, LoadsPluginsForItsOwnScenariosAlone) {
  write("other/carrysim.yaml", "defaults: {world: {tick_rate: 30}}\n");
  write("other/scenarios/a.yaml", held_yaml);
  ASSERT_EQ(run("update game other").status, 0);
  EXPECT_EQ(in("other", "check").status + in("game", "check").status, 0);

  write("other/carrysim.yaml", "plugins: build/mine.so\ndefaults: {player: {carry: {model: my_spring}}}\n");
  EXPECT_THAT(run("list other").err,
              HasSubstr("other/carrysim.yaml:1:10: error: there is no plugin other/build/mine.so"));
  write("other/build/.keep", "");
  build_plugin(*this, "other/build/mine.so", "examples/plugin/spring.c");
  for (const char* command :
       {"check --no-golden", "validate", "run a.yaml", "inspect a.yaml",
        "sweep a.yaml --vary bodies.crate.mass=5,6", "hunt a.yaml --vary bodies.crate.mass=5,6 --runs 2"})
    EXPECT_EQ(in("other/scenarios", command).status, 0) << command;
  EXPECT_THAT(in("other", "schema --project").out, AllOf(HasSubstr("my_spring"), HasSubstr("goldens")));
  EXPECT_THAT(run("validate game other").err, HasSubstr("do not share these plugins"));
  EXPECT_EQ(run("validate game other --plugin other/build/mine.so").status, 0);
}

TEST_F(ProjectFile, IsNeitherAScenarioNorAnOutput) {
  EXPECT_THAT(run("run game/carrysim.yaml").err, HasSubstr("this is the project file"));
  EXPECT_THAT(in("game", "check --junit carrysim.yaml").err, HasSubstr("overwrite the project file"));
  EXPECT_THAT(run("run " + held + " --trace game/tests/known/new.json").err, HasSubstr("place of a golden"));
  write("old/scenarios/carrysim.yaml", held_yaml);
  EXPECT_THAT(in("old", "check").err, HasSubstr("rename it"));
}

TEST_F(ProjectFile, MistakesHaveAPlace) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"plugin: a.so", "1:1: error: unknown key 'plugin'"},
           {"engine: havok", "1:9: "},
           {"[a]", "1:1: "},
           {"scenarios: ..", "1:12: error: the scenarios are in"},
           {"goldens: .", "1:10: error: the goldens need"},
           {"players: {}", "1:1: error: 'players' is a key of a scenario"},
           {"defaults: {bodies: {}}", "1:12: error: 'bodies' has no default"},
           {"defaults: {player: {radius: -1}}", "1:29: "}}) {
    write("game/carrysim.yaml", text);
    const Reply reply = run("run " + held);
    EXPECT_EQ(reply.status, 2);
    EXPECT_THAT(reply.out + reply.err, HasSubstr("game/carrysim.yaml:" + message));
  }
  std::filesystem::rename(path("game/carrysim.yaml"), path("game/carrysim.yml"));
  EXPECT_THAT(run("run " + held).err, HasSubstr("is called carrysim.yaml"));
}

TEST_F(ProjectFile, AStarPassesOverScenariosWithoutPlayers) {
  const std::string empty = "game/tests/carry/empty.yaml";
  write(empty, "duration: 0.1\n");
  for (const std::string command : {"check --no-golden", "validate"})
    EXPECT_EQ(run(command + " game --set 'players.*.carry.model=guarded'").status, 0);
  EXPECT_THAT(run("validate " + empty + " --set 'players.*.cary.model=guarded'").err,
              HasSubstr("did you mean 'carry'"));
  EXPECT_THAT(run("run " + empty + " --set 'players.*.mass=1'").err, HasSubstr("has no 'players'"));
  edit(held, "ann:", "'*':");
  EXPECT_THAT(run("validate game").err, HasSubstr("held.yaml:5:3: error: '*' is no valid name"));
}

}  // namespace
}  // namespace carrysim::test
