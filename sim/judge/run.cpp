#include "judge/run.hpp"

#include "simulation/simulation.hpp"
#include "trace/records.hpp"

namespace carrysim {

Run run_scene(const Scene& scene, const RunOptions& options) {
  const auto began = std::chrono::steady_clock::now();
  const StageObserver& stages = options.stages;
  stages.ended(Stage::load);
  Simulation simulation(scene);
  Checker checker(scene);
  std::optional<TraceWriter> writer;
  if (options.write_trace) writer.emplace(scene, options.trace_sink);
  stages.ended(Stage::setup);

  const Frame& frame = simulation.frame();
  while (true) {
    checker.observe(frame);
    if (options.observer) options.observer(frame, checker);
    stages.ended(Stage::checks);
    if (writer) writer->observe(frame);
    stages.ended(Stage::trace);
    if (options.time_limit && std::chrono::steady_clock::now() - began > *options.time_limit) {
      return {.tick_rate = scene.world().tick_rate, .ticks = frame.tick, .timed_out = true};
    }
    if (simulation.finished()) break;
    simulation.step(stages);
  }

  Run run{.tick_rate = scene.world().tick_rate, .ticks = frame.tick, .findings = checker.finish(frame)};
  for (const Event& event : frame.events) run.events.push_back(named(scene, event));
  for (EntityId id = 0; id < scene.size(); ++id) {
    if (!scene[id].is(BodyType::fixed))
      run.final.emplace_back(scene[id].name(), scene[id].as_reported(frame.states[id]));
  }
  stages.ended(Stage::checks);
  if (writer) run.trace = writer->finish(frame, run.findings);
  stages.ended(Stage::trace);
  return run;
}

}  // namespace carrysim
