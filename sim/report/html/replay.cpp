#include "report/html/replay.hpp"

#include "report/html/readings.hpp"
#include "load/load.hpp"
#include "platform/encoding.hpp"
#include "trace/playback.hpp"
#include "trace/reader.hpp"
#include "trace/writer.hpp"

namespace carrysim::html {
namespace {

constexpr Tick ticks_kept_around_fault = 30;

/// Where the viewer opens, and the other moments that it points to.
std::vector<Tick> faults_of(const Outcome& outcome) {
  std::vector<Tick> ticks;
  const std::vector<Failure>& failures = outcome.run->findings.failures;
  if (const auto first = std::ranges::min_element(failures, {}, &Failure::expected); first != failures.end())
    ticks.push_back(first->tick);
  for (const auto& difference : {outcome.diff.first, outcome.diff.worst}) {
    if (difference) ticks.push_back(difference->tick);
  }
  return ticks;
}

PackedRun record_run(const Scene& scene, const Outcome& outcome, Tick most_states) {
  Tick moving = 0;
  for (EntityId id = 0; id < scene.size(); ++id) moving += scene[id].is(BodyType::fixed) ? 0 : 1;
  const Tick stride = 1 + moving * outcome.run->ticks / most_states;
  const std::vector<Tick> faults = faults_of(outcome);

  TraceWriter trace(scene);
  ReadingsWriter readings(scene);
  Frame last;
  const auto observer = [&](const Frame& frame, const Checker& checker) {
    const auto is_near = [&](Tick fault) { return std::abs(frame.tick - fault) <= ticks_kept_around_fault; };
    if (frame.tick >= outcome.run->ticks) {
      last = frame;
    } else if (frame.tick % stride != 0 && std::ranges::none_of(faults, is_near)) {
      return;
    }
    trace.observe(frame);
    readings.observe(frame, checker);
  };
  const Run run = run_scene(scene, {.observer = observer});
  if (run.ticks != outcome.run->ticks)
    throw InputError(outcome.where, "the scenario changed while it was running");
  return {pack(trace.finish(last, run.findings)), pack(readings.finish())};
}

}  // namespace

std::size_t Replay::bytes() const {
  const auto size = [](const PackedRun& run) { return run.trace.size() + run.readings.size(); };
  return size(actual) + (golden ? size(*golden) : 0);
}

void Replay::attach_to(Page& page, Node& entry) const {
  Node ids = Node::map();
  const auto attach = [&](const std::string& role, const PackedRun& run) {
    ids.add(role, Node::of(page.attach(run.trace)));
    if (!run.readings.empty()) ids.add(role + "_readings", Node::of(page.attach(run.readings)));
  };
  attach("actual", actual);
  if (golden) attach("golden", *golden);
  if (golden_is_same) ids.add("golden", ids.items.front());
  if (Node files = shapes.attach_to(page); !files.items.empty()) ids.add("shapes", std::move(files));
  entry.add("replay", std::move(ids));
  for (const std::string& warning : shapes.warnings())
    entry.find("warnings")->items.push_back(Node::of(warning));
}

StoredRun StoredRun::read(const std::filesystem::path& file) {
  const std::string bytes = read_trace_text(file);
  Trace trace = parse_trace(bytes, file);
  return {decode_text(bytes, Location::of(file.string())), std::move(trace)};
}

PackedRun StoredRun::packed(const Resources& resources) const {
  PackedRun run{pack(text)};
  try {
    const Scenario scenario = scenario_of(trace, resources);
    const Scene scene(scenario);
    ReadingsWriter readings(scene);
    check_trace(
        trace, [&](const Frame& frame, const Checker& checker) { readings.observe(frame, checker); },
        resources);
    run.readings = pack(readings.finish());
  } catch (const InputError&) {
    // It is thinned, its level is gone, or it has settings that this release does not know. It can still be
    // watched.
  }
  return run;
}

Replay record_replay(const Outcome& outcome, const SuiteOptions& options, Tick most_states) {
  Scenario scenario = load_scenario(outcome.source.file, options.overrides, options.resources);
  scenario.name = outcome.source.name;
  scenario.trace = {};
  Replay replay{record_run(Scene(scenario), outcome, most_states)};
  Node settings = settings_of(scenario);
  replay.shapes.find(settings, {}, options.resources, "the shape in");
  if (outcome.golden != GoldenState::compared) return replay;
  replay.golden_is_same = outcome.diff.verdict == Verdict::identical;
  if (replay.golden_is_same) return replay;
  StoredRun golden = StoredRun::read(outcome.source.golden);
  replay.shapes.find(golden.trace.settings, {outcome.source.file.parent_path()}, options.resources,
                     "the golden's shape in");
  replay.golden = golden.packed(options.resources);
  return replay;
}

}  // namespace carrysim::html
