#include "judge/run.hpp"

#include "simulation/simulation.hpp"
#include "trace/golden_writer.hpp"
#include "trace/records.hpp"

namespace carrysim::judge {

Run judge_snapshots(const Scene& scene, const SnapshotSource& next, const RunOptions& options) {
  const auto began = std::chrono::steady_clock::now();
  const simulation::StageObserver& stages = options.stages;
  stages.ended(simulation::Stage::load);
  checks::Checker checker(scene, options.only);
  std::optional<trace::TraceWriter> writer;
  if (options.write_trace) writer.emplace(scene, options.trace_sink);
  std::optional<trace::GoldenWriter> golden;
  if (options.write_golden) golden.emplace(scene);
  const Snapshot* last = next();
  stages.ended(simulation::Stage::setup);

  for (const Snapshot* now = last; now != nullptr; now = next()) {
    last = now;
    checker.observe(*now);
    for (const Observer& observer : options.observers) observer(*now, checker);
    stages.ended(simulation::Stage::checks);
    if (writer) writer->observe(*now);
    if (golden) golden->observe(*now);
    stages.ended(simulation::Stage::trace);
    if (options.time_limit && std::chrono::steady_clock::now() - began > *options.time_limit)
      return {.tick_rate = scene.world().tick_rate, .ticks = now->tick, .timed_out = true};
  }

  const Snapshot& snapshot = *last;
  Run run{.tick_rate = scene.world().tick_rate, .ticks = snapshot.tick, .findings = checker.finish(snapshot)};
  for (const Event& event : snapshot.events) run.events.push_back(trace::named(scene, event));
  for (const EntityId id : scene.by_name()) {
    if (!scene[id].is(BodyType::fixed))
      run.final.emplace_back(scene[id].name(), scene[id].as_reported(snapshot.states[id]));
  }
  stages.ended(simulation::Stage::checks);
  if (writer) run.trace = writer->finish(snapshot, run.findings);
  if (golden) run.golden = golden->finish(snapshot, run.findings);
  stages.ended(simulation::Stage::trace);
  return run;
}

SnapshotSource simulated(const Scene& scene, simulation::StageObserver stages) {
  return [&scene, stages = std::move(stages),
          simulation = std::shared_ptr<simulation::Simulation>()]() mutable -> const Snapshot* {
    if (simulation && simulation->finished()) return nullptr;
    if (simulation) {
      simulation->step(stages);
    } else {
      simulation = std::make_shared<simulation::Simulation>(scene);
    }
    return &simulation->snapshot();
  };
}

Run run_scene(const Scene& scene, const RunOptions& options) {
  return judge_snapshots(scene, simulated(scene, options.stages), options);
}

}  // namespace carrysim::judge
