#include <carrysim/gtest.hpp>
#include <cfenv>
#include <future>

#include "support/matchers.hpp"
#include "support/sandbox.hpp"

namespace carrysim::test {
namespace {

using testing::ThrowsMessage;

/// Raises the body at the speed that its first setting gives.
void rise(const carrysim_input& in, carrysim_answer& answer) {
  answer.kind = CARRYSIM_VELOCITY;
  answer.velocity.y = in.settings[0];
}

const carrysim_setting rise_speed{"speed", "In m/s.", 1, 0, 5};

class Library : public testing::Test, protected Sandbox {
 protected:
  Library() {
    write("scenarios/deep/lift.yaml", lift_yaml);
    write("scenarios/pellet.yaml", pellet_yaml);
  }

  Scenario lift(const std::vector<std::string>& overrides = {}) const {
    return harness.load(path("scenarios/deep/lift.yaml"), overrides);
  }

  Harness harness;
};

TEST_F(Library, FollowsTheProjectButLoadsNoPlugin) {
  write("carrysim.yaml", "plugins: missing.so\ngoldens: known\ndefaults: {limits: {launch: 123.5}}\n");
  EXPECT_THAT(lift().update().trace(), HasSubstr("123.5"));
  EXPECT_TRUE(has("known/deep/lift.json"));
  EXPECT_EQ(find_scenarios(path("")).size(), 2);
}

TEST_F(Library, FindsAndNamesScenariosAsTheProgramDoes) {
  EXPECT_THAT(find_scenarios(path("scenarios")),
              ElementsAre(path("scenarios/deep/lift.yaml"), path("scenarios/pellet.yaml")));
  EXPECT_EQ(lift().name(), "deep/lift");
  EXPECT_THROW(find_scenarios(path("nowhere")), Error);
  write("empty/notes.txt", "");
  EXPECT_THROW(find_scenarios(path("empty")), Error);
}

TEST_F(Library, ReadsALevelOnceForEachHarness) {
  write("floor.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
  write("level.yaml", "duration: 1\nbodies: {floor: {type: static, mesh: {file: floor.obj}}}");
  harness.load(path("level.yaml"));
  write("floor.obj", "f 1 2 3");
  harness.add_model("riser", rise, {{"speed", "In m/s.", 1, 0, 5}});
  EXPECT_NO_THROW(harness.load(path("level.yaml")));
  EXPECT_THROW(Harness().load(path("level.yaml")), Error);
}

TEST_F(Library, RunsARegisteredModelWithItsSettings) {
  harness.add_model("riser", rise,
                    {{"speed", "In m/s.", 1, 0, 5},
                     {.name = "style", .type = CARRYSIM_CHOICE, .choices = {"firm", "loose"}}});
  const Result result = lift({"players.ann.carry={model: riser, speed: 2, style: loose}"}).run();
  EXPECT_TRUE(passes(result));
  EXPECT_THAT(result.trace(), HasSubstr(R"("style": "loose")"));
  EXPECT_NEAR(result.final_pose("crate").position.y, 0.25 + 2 * 0.9, 1e-3);
  EXPECT_THAT([&] { lift({"players.ann.carry={model: riser, speed: 6}"}); },
              ThrowsMessage<Error>(HasSubstr("'speed' must be from 0 to 5")));
}

TEST_F(Library, TakesAModelInCAndKeepsItsModelsAfterARefusal) {
  const auto drive = [](const carrysim_input* in, void*, carrysim_answer* answer) { rise(*in, *answer); };
  harness.add_model({.name = "riser", .settings = &rise_speed, .setting_count = 1, .drive = drive});
  EXPECT_THAT([&] { harness.add_model("riser", rise); }, ThrowsMessage<Error>(HasSubstr("has the name of")));
  EXPECT_THAT([&] { harness.add_model("idle", nullptr); }, ThrowsMessage<Error>(HasSubstr("no drive")));
  EXPECT_THAT([&] { harness.load_plugin("gone.so"); },
              ThrowsMessage<Error>(HasSubstr("gone.so is not a file")));
  EXPECT_NEAR(lift({"players.ann.carry.model=riser"}).run().final_pose("crate").position.y, 1.15, 1e-3);
}

TEST_F(Library, EachGrabHasItsOwnCopyOfTheModelOnAnyThread) {
  harness.add_model("counter", [calls = 0](const carrysim_input&, carrysim_answer& answer) mutable {
    answer.kind = CARRYSIM_VELOCITY;
    answer.velocity.y = ++calls <= 30 ? 1 : 0;
  });
  const Scenario scenario = lift({"players.ann.carry.model=counter"});
  const Result first = scenario.run();
  auto beside = std::async(std::launch::async, [&] { return scenario.run(); });
  EXPECT_EQ(scenario.run().trace(), first.trace());
  EXPECT_EQ(beside.get().trace(), first.trace());
  EXPECT_NEAR(first.final_pose("crate").position.y, 0.75, 1e-3);
}

TEST_F(Library, ReadsMetricsByName) {
  write("sunk.yaml", R"({duration: 0.1, world: {gravity: [0, 0, 0]},
    bodies: {floor: {type: static, box: [9, 1, 9]}, ball: {sphere: 0.5, position: [0, 0.97, 0]}}})");
  const Result result = harness.load(path("sunk.yaml")).run();
  EXPECT_NEAR(result.metric("ball", "peak_penetration"), 0.03, 1e-4);
  EXPECT_THAT([&] { result.metric("ball", "jiter"); },
              ThrowsMessage<Error>(HasSubstr("did you mean 'jitter'?")));
  EXPECT_THAT([&] { result.metric("floor", "jitter"); }, ThrowsMessage<Error>(HasSubstr("no dynamic body")));
  EXPECT_THAT([&] { result.final_pose("balls"); }, ThrowsMessage<Error>(HasSubstr("did you mean 'ball'?")));
}

TEST_F(Library, SharesGoldensWithTheProgram) {
  EXPECT_EQ(lift().check().problems().at(0).kind, "golden missing");
  EXPECT_TRUE(passes(lift().update()));
  EXPECT_EQ(run("update scenarios/deep").out, "1 unchanged\n");
  EXPECT_TRUE(passes(lift().check()));
  run("run scenarios/deep/lift.yaml --trace full.json");
  EXPECT_EQ(lift().check().trace(), read("full.json"));

  EXPECT_TRUE(passes(lift().update(path("elsewhere.json"))));
  EXPECT_EQ(read("elsewhere.json"), read("golden/deep/lift.json"));
  EXPECT_FALSE(lift().check(path("none.json")).passed());
}

TEST_F(Library, TheAssertionPrintsWhatTheProgramPrints) {
  lift().update();
  const std::string change = "players.ann.carry.spring_constant=840";
  const testing::AssertionResult verdict = passes(lift({change}).check());
  EXPECT_FALSE(verdict);
  // Paths are shown from the working folder.
  const std::string printed =
      shell("cd '" + std::filesystem::current_path().string() + "' && $carrysim check " +
            path("scenarios/deep/lift.yaml").string() + " --set " + change)
          .out;
  EXPECT_THAT(printed, HasSubstr("spring_constant: 800 -> 840"));
  EXPECT_EQ(verdict.message() + std::string("0 passed, 1 failed\n"), "\n" + printed);
}

TEST_F(Library, UpdateWritesNoGoldenOfAFailureAnOverrideOrOverANewerOne) {
  const Result result = harness.load(path("scenarios/pellet.yaml")).update();
  ASSERT_EQ(result.problems().size(), 1U);
  EXPECT_EQ(result.problems()[0].kind, "tunneling");
  EXPECT_EQ(result.problems()[0].file, path("scenarios/pellet.yaml"));
  EXPECT_EQ(result.problems()[0].line, 4);
  EXPECT_THROW(lift({"duration=2"}).update(), Error);
  EXPECT_FALSE(has("golden"));

  write("golden/deep/lift.json", R"({"format": 99})");
  EXPECT_THROW(lift().update(), Error);
  EXPECT_EQ(read("golden/deep/lift.json"), R"({"format": 99})");
}

TEST_F(Library, ADamagedGoldenIsAnErrorThatUpdateMends) {
  write("golden/deep/lift.json", "{");
  EXPECT_THAT([&] { lift().check(); }, ThrowsMessage<Error>(HasSubstr("golden/deep/lift.json")));
  EXPECT_TRUE(passes(lift().update()));
  EXPECT_TRUE(passes(lift().check()));
}

TEST_F(Library, TheHostsFloatingPointModesNeitherReachARunNorAreLost) {
  const std::string usual = lift().run().trace();
  std::fesetround(FE_UPWARD);
  const std::string under_host = lift().run().trace();
  const int after = std::fegetround();
  std::fesetround(FE_TONEAREST);
  EXPECT_EQ(under_host, usual);
  EXPECT_EQ(after, FE_UPWARD);
}

}  // namespace
}  // namespace carrysim::test
