// Times the carry stage of `guarded` over draws of the gauntlet's hunts, and prints a table.
// Usage: bench_guarded HUNT...

#include <fmt/core.h>

#include <chrono>

#include "explore/trial.hpp"
#include "explore/vary/variation.hpp"
#include "simulation/simulation.hpp"

namespace carrysim {
namespace {

constexpr std::uint64_t draws = 200;
constexpr int rounds = 3;

/// With the engine's queries, and with passing them through the plugin interface.
double microseconds_per_tick(const Scene& scene) {
  using Clock = std::chrono::steady_clock;
  Clock::duration spent{};
  Clock::time_point began;
  const simulation::StageObserver stages{[&](simulation::Stage stage) {
    const Clock::time_point now = Clock::now();
    if (stage == simulation::Stage::carry) spent += now - began;
    began = now;
  }};
  simulation::Simulation run(scene);
  while (!run.finished()) run.step(stages);
  return std::chrono::duration<double, std::micro>(spent).count() / static_cast<double>(run.snapshot().tick);
}

void print_row(const std::string& file) {
  const explore::BaseScenario base(suite::case_for(file), {}, {});
  const explore::Variation variation(base, {});
  const explore::TrialRunner runner(base, {.skips_overlaps = true});
  std::vector<std::pair<double, std::uint64_t>> costs;
  for (std::uint64_t run = 1; run <= draws; ++run) {
    const Node document = variation.draw({1, run});
    if (!runner.run(document, "").ran()) continue;
    const Scenario scenario = base.load(document);
    const Scene scene(scenario);
    double best = infinity;
    for (int round = 0; round < rounds; ++round) best = std::min(best, microseconds_per_tick(scene));
    costs.emplace_back(best, run);
  }
  std::ranges::sort(costs);
  const double median = costs[costs.size() / 2].first;
  const auto [worst, run] = costs.back();
  fmt::print("| `{}` | {:.1f} µs | {:.0f} µs, in run {} | {:.1f}× |\n", base.name(), median, worst, run,
             worst / median);
}

}  // namespace
}  // namespace carrysim

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): its message is all that is needed.
  fmt::print("| Hunt | Median | Worst | Ratio |\n|---|--:|--:|--:|\n");
  for (const char* file : std::span(argv, static_cast<std::size_t>(argc)).subspan(1))
    carrysim::print_row(file);
}
