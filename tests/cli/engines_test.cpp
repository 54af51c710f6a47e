#include "support/json.hpp"
#include "support/matchers.hpp"
#include "support/sandbox.hpp"

namespace carrysim::test {
namespace {

class Engines : public testing::Test, protected Sandbox {
 protected:
  Engines() { write("scenarios/lift.yaml", lift_yaml); }

  /// Fails `pressed` on Jolt alone, which leaves a crate in the floor, and `moved` on both.
  void write_sunk() const {
    write("sunk.yaml", R"(
duration: 1
golden: off
bodies:
  floor: {type: static, box: [9, 1, 9], position: [0, -0.5, 0]}
  crate: {box: [1, 1, 1], position: [0, 0.49, 0]}
expect:
  - {id: pressed, body: crate, height: {min: 0.499}, at: end}
  - {id: moved, body: crate, height: {min: 2}, at: end}
)");
  }
};

TEST_F(Engines, EachHasItsOwnGoldenWhetherTheFlagOrTheKeyChoosesIt) {
  ASSERT_EQ(run("update").status, 0);
  const std::string of_bullet = read("golden/lift.json");
  EXPECT_THAT(run("check --engine jolt").out, HasSubstr("there is no golden/lift.jolt.json"));
  ASSERT_EQ(run("update --engine jolt --prune").status, 0);
  EXPECT_EQ(read("golden/lift.json"), of_bullet);
  EXPECT_EQ(Json(read("golden/lift.jolt.json"))["build"].dump(), R"({"jolt":"5.5.0","precision":"float32"})");
  EXPECT_EQ(run("check --engine bullet,jolt").out,
            "pass  lift on bullet\npass  lift on jolt\n2 passed, 0 failed\n");
  EXPECT_EQ(run("check --set world.engine=jolt").out, "pass  lift\n1 passed, 0 failed\n");
  EXPECT_EQ(run("check").err, "") << "Jolt's golden is no orphan";

  const Reply changed =
      run("check --engine bullet,jolt --set world.jolt.position_steps=0 --set world.gravity=[0,-9,0] "
          "--artifacts out");
  EXPECT_THAT(changed.out, HasSubstr("world.jolt.position_steps: 2 -> 0"));
  EXPECT_TRUE(has("out/lift.json") && has("out/lift.jolt.json"));
  EXPECT_EQ(run("check --set world.jolt.position_steps=0").out, "pass  lift\n1 passed, 0 failed\n");
  EXPECT_EQ(run("run scenarios/lift.yaml --trace golden/lift.jolt.json").status, 2);
}

TEST_F(Engines, GoldensOfBothGoWithTheirScenarioAndNoOtherScenarioLosesItsOwn) {
  write("scenarios/gone.yaml", lift_yaml);
  ASSERT_EQ(run("update --engine bullet,jolt --filter gone --ensemble 10").status, 0);
  EXPECT_TRUE(has("golden/gone.jolt.ensemble"));
  shell("rm scenarios/gone.yaml");
  write("scenarios/lift.jolt.yaml", lift_yaml);
  ASSERT_EQ(run("update --prune").status, 0);
  EXPECT_EQ(shell("ls golden").out, "lift.jolt.json\nlift.json\n");
  const std::string before = read("golden/lift.jolt.json");
  EXPECT_THAT(run("update --engine jolt scenarios/lift.yaml").err,
              HasSubstr("the golden of scenarios/lift.jolt.yaml"));
  EXPECT_EQ(read("golden/lift.jolt.json"), before);
}

TEST_F(Engines, JoltGivesTheSameBytesAtAnyJobsAndInAWorker) {
  for (const char* seed : {"1", "2", "3"}) {
    write(std::string("scenarios/heap") + seed + ".yaml",
          std::string("world: {engine: jolt, seed: ") + seed + R"(}
duration: 2
limits: {tunneling: off, penetration: off, jitter: off, floating: off, lost: off, launch: off, joint: off}
bodies: {floor: {type: static, box: [40, 1, 40], position: [0, -0.5, 0]}}
piles: {heap: {count: 20, radius: 1, tilt: 180, pieces: [box, hull, compound, cylinder, ragdoll]}}
trace: {every: 30}
)");
  }
  for (const char* how : {"a -j 1", "b -j 4", "c -j 2 --timeout 500"})
    ASSERT_EQ(run(std::string("update --filter heap --golden-dir ") + how).status, 0);
  EXPECT_EQ(shell("diff -r a b && diff -r a c && ! cmp -s a/heap1.jolt.json a/heap2.jolt.json").status, 0);
}

TEST_F(Engines, CheckAndRunSayOfEachFailureWhereItHappens) {
  write_sunk();
  const Json both(run("check sunk.yaml --engine bullet,jolt --json").out);
  EXPECT_EQ(both["scenarios"][1]["engine"].text(), "jolt");
  EXPECT_EQ(both["scenarios"][0]["failures"][0]["engines"].dump(), R"(["bullet","jolt"])");
  EXPECT_EQ(both["scenarios"][1]["failures"][0]["engines"].dump(), R"(["jolt"])");
  const std::string text = run("run sunk.yaml --engine bullet,jolt").out;
  EXPECT_THAT(text, testing::ContainsRegex("'pressed'[^\n]*; on Jolt alone\n"));
  EXPECT_THAT(text, testing::ContainsRegex("'moved'[^\n]*; on both engines"));
  EXPECT_THAT(run("run sunk.yaml --engine jolt").out, Not(HasSubstr("alone")));
}

TEST_F(Engines, SweepHasARowForEachAndHuntWritesAFindingForItsEngine) {
  write_sunk();
  const std::string flags = " sunk.yaml --engine bullet,jolt --vary bodies.crate.mass=1,2 ";
  const std::string table = run("sweep" + flags).out;
  EXPECT_THAT(table, testing::ContainsRegex("2 +bullet[^\n]*FAIL expect moved \\(on both\\)\n"));
  EXPECT_THAT(table, testing::ContainsRegex("2 +jolt[^\n]*expect pressed \\(on Jolt alone\\)\n"));

  shell("for i in 1 2; do \"$carrysim\" hunt" + flags + "--runs 4 --shard $i/2 --json >$i.json; done");
  const Json hunt(run("merge 1.json 2.json --out found --json").out);
  ASSERT_EQ(hunt["findings"].elements().size(), 2U);
  for (const Json& found : hunt["findings"].elements()) {
    const std::string id = found["id"].text();
    EXPECT_EQ(found["engines"].dump(), id == "moved" ? R"(["bullet","jolt"])" : R"(["jolt"])");
    EXPECT_THAT(run("run found/" + found["file_name"].text()).out, HasSubstr("'" + id + "'"));
  }
}

TEST_F(Engines, TheReplayHasTheOtherAsItsGhost) {
  for (const std::string command : {"run scenarios/lift.yaml", "check --no-golden"}) {
    ASSERT_EQ(run(command + " --engine bullet,jolt --html page.html").status, 0);
    EXPECT_THAT(read("page.html"), testing::ContainsRegex(R"("ghost_name": ?"Jolt")"));
  }
}

TEST_F(Engines, WithoutJoltAllElseWorksAndTheCureIsNamed) {
  write("engines/libcarrysim_jolt.so", "not a library");
  const std::string crippled = "LD_LIBRARY_PATH=engines \"$carrysim\" ";
  write("scenarios/on_jolt.yaml", "include: lift.yaml\nworld: {engine: jolt}\n");
  const Reply mixed = shell(crippled + "check --no-golden");
  EXPECT_THAT(mixed.out, HasSubstr("1 passed, 0 failed, 1 could not be read"));
  EXPECT_THAT(mixed.err, AllOf(HasSubstr("on_jolt.yaml"), HasSubstr("Jolt is not installed"),
                               HasSubstr("install-jolt")));
  EXPECT_EQ(shell(crippled + "run scenarios/on_jolt.yaml --html page.html").status, 2);

  write("game/project.godot", "[physics]\n3d/physics_engine=\"Jolt Physics\"\n");
  EXPECT_THAT(shell(crippled + "init game").err, HasSubstr("this project starts on Bullet"));
  EXPECT_THAT(read("game/carrysim.yaml"), HasSubstr("\nengine: bullet\n"));

  write("install", "#!/bin/sh\nrm engines/*\n");
  EXPECT_EQ(
      shell("chmod +x install; CARRYSIM_JOLT_INSTALLER=./install " + crippled + "check --no-golden").status,
      0);
}

TEST_F(Engines, WhatMakesNoSenseIsRefused) {
  EXPECT_THAT(run("check --engine jlot").err, HasSubstr("--engine jlot: error: expected"));
  EXPECT_THAT(run("run scenarios/lift.yaml --engine bullet,jolt --trace t.json").err,
              HasSubstr("one engine"));
  EXPECT_THAT(run("tune --engine bullet,jolt --vary world.seed=1,2 --minimize lag").err,
              HasSubstr("one engine"));
}

}  // namespace
}  // namespace carrysim::test
