// Times carrysim in the folder that measure.py prepares: the scenes and their goldens, and suites of copies.

#include <benchmark/benchmark.h>

#include <ctime>

#include "assets/store.hpp"
#include "load/load.hpp"
#include "suite/suite.hpp"
#include "support/subsystems.hpp"

namespace carrysim::test {
namespace {

/// A `check`, from finding the files to the verdict.
void check(benchmark::State& state, const std::string& path, int jobs, Status expected) {
  while (state.KeepRunning()) {
    const SuiteOptions options{
        .paths = {path}, .resources = {.meshes = std::make_shared<MeshStore>()}, .jobs = jobs};
    const SuiteResult result = run_suite(options, [](const Outcome&) {});
    if (result.count(expected) != result.outcomes.size())
      state.SkipWithError("the check has another verdict");
  }
}

/// One tick, with its checks and its golden, once all of a scene's pieces have frozen.
void tick_when_frozen(benchmark::State& state, const std::string& file,
                      const std::vector<std::string>& overrides) {
  constexpr Tick settled = 120;
  const Scenario scenario = load_scenario(file, overrides);
  const Scene scene(scenario);
  std::clock_t began = 0;
  std::clock_t ended = 0;
  const auto observer = [&](const Snapshot& snapshot, const Checker& /*checker*/) {
    if (snapshot.tick != settled && snapshot.tick != scenario.last_tick()) return;
    if (std::ranges::count_if(snapshot.states, &State::frozen) != scenario.piles.front().count)
      state.SkipWithError("a piece is not frozen");
    (snapshot.tick == settled ? began : ended) = std::clock();
  };
  while (state.KeepRunning()) {
    if (!run_scene(scene, {.write_golden = true, .observers = {observer}}).passed())
      state.SkipWithError("the run does not pass");
    state.SetIterationTime(static_cast<double>(ended - began) / CLOCKS_PER_SEC /
                           static_cast<double>(scenario.last_tick() - settled));
  }
}

void register_benchmarks() {
  const auto add = [](const std::string& name, auto... how) {
    return benchmark::RegisterBenchmark(name.c_str(), how...);
  };
  // Each folder is one suite. Those whose goldens are stale say so in their names.
  for (const auto& entry : std::filesystem::directory_iterator("suites")) {
    const std::string name = entry.path().filename().string();
    add("check/" + name, check, (entry.path() / "scenarios").string(), 1,
        name.ends_with("_stale") ? Status::failed : Status::passed);
  }
  for (const int jobs : {1, 2})
    add("jobs/" + std::to_string(jobs), check, "suites/doorway_x100/scenarios", jobs, Status::passed)
        ->UseRealTime();
  const std::vector<std::string> none;
  const std::vector<std::string> loose{"bodies.loose={box: [1, 1, 1], position: [15, 0.5, 15]}", "duration=6",
                                       "players.ann.script.0.repeat=3"};
  for (const std::string scene : {"frozen_100", "frozen_1000"}) {
    const std::string file = "scenarios/" + scene + ".yaml";
    add("tick/" + scene, tick_when_frozen, file, none)->UseManualTime()->Iterations(1);
    add("tick_with_loose/" + scene, tick_when_frozen, file, loose)->UseManualTime()->Iterations(1);
  }
}

}  // namespace
}  // namespace carrysim::test

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  carrysim::test::register_benchmarks();
  benchmark::RunSpecifiedBenchmarks();
}
