// Times carrysim in the folder that measure.py prepares: the scenes and their goldens, and suites of copies.

#include <benchmark/benchmark.h>

#include <ctime>

#include "load/load.hpp"
#include "suite/suite.hpp"
#include "support/subsystems.hpp"

namespace carrysim::test {
namespace {

/// A passing `check`, from finding the files to the verdict.
void check(benchmark::State& state, const std::string& path, int jobs) {
  while (state.KeepRunning()) {
    if (run_suite({.paths = {path}, .jobs = jobs}, [](const Outcome&) {}).status() != Status::passed)
      state.SkipWithError("the check does not pass");
  }
}

/// One tick, with its checks and its trace, once all of a scene's pieces have frozen.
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
    const auto discard = [](std::string_view /*block*/) { return true; };
    if (!run_scene(scene, {.write_trace = true, .observers = {observer}, .trace_sink = discard}).passed())
      state.SkipWithError("the run does not pass");
    state.SetIterationTime(static_cast<double>(ended - began) / CLOCKS_PER_SEC /
                           static_cast<double>(scenario.last_tick() - settled));
  }
}

void register_benchmarks() {
  const auto add = [](const std::string& name, auto... how) {
    return benchmark::RegisterBenchmark(name.c_str(), how...);
  };
  for (const std::string suite : {"doorway_x10", "doorway_x100", "walking_x100"})
    add("check/" + suite, check, suite + "/scenarios", 1);
  for (const std::string scene : {"boxes_36", "boxes_360", "to_and_fro_10s", "to_and_fro_100s"})
    add("check/" + scene, check, "scenarios/" + scene + ".yaml", 1);
  for (const int jobs : {1, 2})
    add("jobs/" + std::to_string(jobs), check, "doorway_x100/scenarios", jobs)->UseRealTime();
  // One body that is not frozen makes Bullet visit all that are.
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
