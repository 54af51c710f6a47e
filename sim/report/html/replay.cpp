#include "report/html/replay.hpp"

#include "judge/stored.hpp"
#include "trace/reader.hpp"
#include "trace/readings.hpp"

namespace carrysim::report::html {

std::size_t PackedReplay::bytes() const {
  const auto size = [](const PackedRun& run) { return run.trace.size() + run.readings.size(); };
  return size(actual) + (golden ? size(*golden) : 0);
}

void PackedReplay::attach_to(Page& page, Node& entry) const {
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
  const std::string bytes = trace::read_trace_text(file).whole();
  trace::Trace trace = trace::parse_trace(bytes, file);
  std::string text = in_full(trace);
  return {std::move(text), std::move(trace)};
}

PackedRun StoredRun::packed(const load::Resources& resources) const {
  PackedRun run{pack(text)};
  try {
    const Scenario scenario = judge::scenario_of(trace, resources);
    const Scene scene(scenario);
    trace::ReadingsWriter readings(scene);
    const auto read = [&](const Snapshot& now, const checks::Checker& checker) {
      readings.observe(now.tick, checker.readings(now));
    };
    judge::check_trace(trace, scene, {.observers = {read}});
    run.readings = pack(readings.finish());
  } catch (const InputError&) {
    // It is thinned, its level is gone, or it has settings that this release does not know. It can still be
    // watched.
  }
  return run;
}

PackedReplay::PackedReplay(suite::Replay replay, const load::Resources& resources)
    : actual{pack(replay.trace), pack(replay.readings)} {
  shapes.find(replay.settings, {}, resources, "the shape in");
}

void PackedReplay::add_ghost(const suite::Outcome& outcome, const load::Resources& resources) {
  if (golden || outcome.golden != suite::GoldenState::compared) return;
  golden_is_same = outcome.diff.verdict == trace::Verdict::identical;
  if (golden_is_same) return;
  StoredRun stored = StoredRun::read(outcome.source.golden);
  shapes.find(stored.trace.settings, {outcome.source.file.parent_path()}, resources, "the golden's shape in");
  golden = stored.packed(resources);
}

}  // namespace carrysim::report::html
