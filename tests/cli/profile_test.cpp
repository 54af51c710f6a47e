#include "cli/project.hpp"

namespace carrysim::test {
namespace {

using Profiling = Project;

TEST_F(Profiling, AddsEveryStageToWhatRunPrintsAndChangesNothingElse) {
  const Reply plain = run("run scenarios/a.yaml");
  const Reply profiled = run("run scenarios/a.yaml --profile --trace a.json");
  EXPECT_EQ(profiled.status, 0);
  EXPECT_THAT(profiled.out,
              AllOf(StartsWith(plain.out), HasSubstr("time    physics"), HasSubstr("time    total")));
  run("run scenarios/a.yaml --trace plain.json");
  EXPECT_EQ(read("a.json"), read("plain.json"));

  EXPECT_THAT(json("run scenarios/a.yaml --json --profile")["profile"].keys(),
              ElementsAre("load", "setup", "timeline", "decks", "scripts", "players", "carry", "props",
                          "physics", "ride", "settle", "checks", "trace"));
  EXPECT_THAT(json("run scenarios/a.yaml --json").keys(), Not(Contains("profile")));
}

TEST_F(Profiling, SaysNothingOfAScenarioThatDoesNotLoad) {
  const Reply reply = run("run scenarios/a.yaml --profile --set duration=never");
  EXPECT_EQ(reply.status, 2);
  EXPECT_EQ(reply.out, "");
}

}  // namespace
}  // namespace carrysim::test
