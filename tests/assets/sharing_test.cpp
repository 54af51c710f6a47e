#include <malloc.h>

#include <thread>

#include "assets/assets.hpp"
#include "assets/store.hpp"
#include "core/json_text.hpp"
#include "judge/run.hpp"
#include "load/shape_files.hpp"
#include "simulation/simulation.hpp"

namespace carrysim::test {
namespace {

const Body& body_named(const Scenario& scenario, const std::string& name) {
  return scenario.bodies.at(Scene(scenario).find(name));
}

class SharedLevel : public LevelFolder {
 protected:
  SharedLevel() {
    write("art/floor.obj", obj_grid(20, 20, 0.5));
    write("scenarios/parts/_level.yaml",
          "bodies: {level: {type: static, mesh: {file: ../../art/floor.obj}}}");
    write(
        "scenarios/drop.yaml",
        "include: parts/_level.yaml\nduration: 1\nbodies: {crate: {box: [1, 1, 1], position: [0, 0.52, 0]}}");
  }

  static const ShapeFile& file_of(const Scenario& scenario) {
    return std::get<Mesh>(body_named(scenario, "level").shape).file;
  }
};

TEST_F(SharedLevel, IsReadOnceAndGivesEveryThreadTheSameRun) {
  const Resources resources{.meshes = std::make_shared<MeshStore>()};
  const Scenario first = load_scenario(path("scenarios/drop.yaml"), {}, resources);
  write("art/floor.obj", "f 1 2 3");
  std::array<std::string, 4> traces;
  {
    std::vector<std::jthread> threads;
    threads.reserve(traces.size());
    for (std::string& trace : traces) {
      threads.emplace_back([&] {
        const Scenario again = load_scenario(path("scenarios/drop.yaml"), {}, resources);
        EXPECT_EQ(file_of(again).content, file_of(first).content);
        trace = run_scene(Scene(again), {.write_trace = true}).trace;
      });
    }
  }
  EXPECT_THAT(traces, testing::Each(run_scene(Scene(first), {.write_trace = true}).trace));
  EXPECT_THROW(load_scenario(path("scenarios/drop.yaml")), InputError);
}

TEST_F(SharedLevel, IsNeitherCopiedNorIndexedForAnotherRun) {
  const Resources resources{.meshes = std::make_shared<MeshStore>()};
  const auto bytes_held_by_a_run = [&](const char* file) {
    const auto in_use = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const double before = in_use();
    const Scenario scenario = load_scenario(path("scenarios/drop.yaml"),
                                            {std::string("bodies.level.mesh.file=") + file}, resources);
    const Scene scene(scenario);
    const Simulation simulation(scene);
    return in_use() - before;
  };
  write("scenarios/small.obj", obj_grid(1, 1, 0.5));
  write("scenarios/large.obj", obj_grid(100, 100, 0.5));
  bytes_held_by_a_run("small.obj");
  if (bytes_held_by_a_run("large.obj") == 0) GTEST_SKIP() << "A sanitizer has replaced malloc.";
  // The indices of its 20,000 triangles alone would take 240 KB.
  EXPECT_NEAR(bytes_held_by_a_run("large.obj"), bytes_held_by_a_run("small.obj"), 50'000);
}

TEST_F(SharedLevel, AHullNeedNotBeCentered) {
  write("scenarios/rock.obj", obj_box({0, 0.1, 0}, {0.2, 0.2, 0.2}));
  const Reply reply = run("run scenarios/drop.yaml --set 'bodies.crate={box: null, hull: {file: rock.obj}}'");
  EXPECT_EQ(reply.status, 0);
  EXPECT_EQ(reply.err, "");
}

TEST_F(SharedLevel, IsFoundFromItsSettingsAndFromAMovedDocument) {
  const Scenario scenario = load_scenario(path("scenarios/drop.yaml"));
  Node document = settings_of(scenario);
  EXPECT_EQ(file_of(scenario_from(document)).hash, file_of(scenario).hash);
  rebase_shape_files(document, path("found/deep"));
  write("found/deep/copy.yaml", to_json(document));
  EXPECT_EQ(file_of(load_scenario(path("found/deep/copy.yaml"))).path, "../../art/floor.obj");
}

TEST_F(SharedLevel, AGoldenHoldsAHashAndIsTheSameFromAnyFolder) {
  ASSERT_EQ(run("update").status, 0);
  const std::string golden = read("golden/drop.json");
  const std::string hash = file_of(load_scenario(path("scenarios/drop.yaml"))).hash;
  EXPECT_THAT(golden,
              AllOf(HasSubstr(R"("file": "../art/floor.obj")"), HasSubstr(hash), Not(HasSubstr("vertices"))));
  ASSERT_EQ(shell("cd art && \"$carrysim\" update " + path("scenarios/drop.yaml").string() +
                  " --golden-dir ../again")
                .status,
            0);
  EXPECT_EQ(read("again/drop.json"), golden);
}

TEST_F(SharedLevel, APathOnTheCommandLineMayStartFromHereOrBeAbsolute) {
  for (const std::string& file :
       {std::string("art/floor.obj"), std::string("../art/floor.obj"), path("art/floor.obj").string()}) {
    ASSERT_EQ(run("run scenarios/drop.yaml --trace t.json --set bodies.level.mesh.file=" + file).status, 0);
    EXPECT_THAT(read("t.json"), Not(HasSubstr(path("").string())));
  }
}

TEST_F(SharedLevel, AChangedFileIsNamedAsTheCauseAndADiffNeedsNoFile) {
  ASSERT_EQ(run("update").status, 0);
  write("art/floor.obj", obj_grid(20, 20, 0.5, [](double, double) { return 0.01; }));
  const Reply check = run("check");
  EXPECT_EQ(check.status, 1);
  EXPECT_THAT(check.out, HasSubstr("setting bodies.level.mesh.hash: "));
  ASSERT_EQ(run("run scenarios/drop.yaml --trace now.json").status, 0);
  const Reply diff = shell("rm -r art && \"$carrysim\" diff golden/drop.json now.json");
  EXPECT_EQ(diff.status, 1);
  EXPECT_THAT(diff.out, AllOf(HasSubstr("bodies.level.mesh.hash"), HasSubstr("crate.p differs")));
}

TEST_F(SharedLevel, APileAndACompoundTakeHullsFromAFile) {
  write("scenarios/rock.obj", obj_box({0, 0.1, 0}, {0.2, 0.2, 0.2}));
  const Scenario scenario =
      load_scenario(path("scenarios/drop.yaml"),
                    {"piles.rocks={count: 2, arrangement: stack, position: [3, 0, 0], hull: {file: rock.obj, "
                     "center: true}}",
                     "bodies.crate={box: null, compound: [{hull: {file: rock.obj}, position: [1, 0, 0]}]}"});
  expect_bounds(body_named(scenario, "crate").shape, {0.9, 0, -0.1}, {1.1, 0.2, 0.1});
  EXPECT_NEAR(body_named(scenario, "rocks_01").position.y, 0.3, 1e-9);
}

}  // namespace
}  // namespace carrysim::test
