#include "trace/diff.hpp"

#include <fmt/core.h>

#include <numeric>
#include <utility>

#include "trace/playback.hpp"
#include "trace/roster.hpp"

namespace carrysim::trace {
namespace {

std::optional<EventChange> compare_events(std::vector<NamedEvent> golden, std::vector<NamedEvent> actual,
                                          const Roster& roster) {
  for (NamedEvent& event : golden) {
    for (std::string* name : {&event.body, &event.player, &event.other}) *name = roster.renamed(*name);
  }
  std::erase_if(actual, [&](const NamedEvent& event) { return roster.is_among_new(event); });
  const auto [was, now] = std::ranges::mismatch(golden, actual);
  if (was == golden.end() && now == actual.end()) return std::nullopt;
  return EventChange{was == golden.end() ? std::nullopt : std::optional(*was),
                     now == actual.end() ? std::nullopt : std::optional(*now)};
}

std::optional<double> look_up(const MetricTable& table, const std::string& body, const std::string& metric) {
  const auto row = table.find(body);
  if (row == table.end() || !row->second.contains(metric)) return std::nullopt;
  return row->second.at(metric);
}

/// A metric that only one side has is from another release, and says nothing.
std::vector<MetricChange> compare_metrics(const Trace& golden, const Trace& actual, const Roster& roster) {
  MetricTable stored;
  for (const auto& [body, row] : golden.metrics) stored[roster.renamed(body)] = row;
  std::vector<MetricChange> changes;
  for (const auto& [body, row] : actual.metrics) {
    for (const auto& [metric, value] : row) {
      const std::optional<double> before = look_up(stored, body, metric);
      if (!before || *before == value) continue;
      const double limit = look_up(actual.limits, body, metric).value_or(infinity);
      changes.push_back({body, metric, *before, value, value >= 2 * *before && value > limit / 2});
    }
  }
  std::ranges::stable_sort(changes, std::greater(), [](const MetricChange& c) {
    return std::pair(c.regressed, std::abs(c.actual - c.golden));
  });
  return changes;
}

/// Gives a first frame again that was taken to be looked at.
FrameSource resumed(const StoredFrame* first, const FrameSource& rest) {
  return [first, &rest]() mutable { return first != nullptr ? std::exchange(first, nullptr) : rest(); };
}

Diff compare_runs(const Trace& golden, const FrameSource& golden_frames, const Trace& actual,
                  const FrameSource& actual_frames) {
  const StoredFrame* golden_start = golden_frames();
  const StoredFrame* actual_start = actual_frames();
  const Roster roster(golden, *golden_start, actual, *actual_start);
  std::vector<EntityId> own_ids(actual.names.size());
  std::iota(own_ids.begin(), own_ids.end(), 0);
  Playback expected(resumed(golden_start, golden_frames), roster.golden_ids(), roster.names().size());
  Playback found(resumed(actual_start, actual_frames), own_ids, roster.names().size());

  const Tolerance defaults;
  const Tolerance tolerance{actual.setting("tolerance", "position", defaults.position),
                            actual.setting("tolerance", "rotation", defaults.rotation)};
  Diff diff{.tick_rate = actual.tick_rate, .is_old_format = golden.format < actual.format};
  if (golden.build != actual.build) diff.builds = {golden.build, actual.build};
  diff.settings = compare_settings(golden.settings, actual.settings, roster);
  if (golden.revision != actual.revision) {
    diff.revisions = {golden.revision, actual.revision};
    set_defaults_apart(diff);
  }
  const bool frames_differ = compare_frames({golden, expected}, {actual, found}, roster, tolerance, diff);
  if (golden.tick_rate != actual.tick_rate) {
    diff.structure.push_back(
        fmt::format("the tick rate is {}, golden {}", exact(actual.tick_rate), exact(golden.tick_rate)));
  } else if (expected.last_tick() != found.last_tick()) {
    diff.structure.push_back(
        fmt::format("the run has {} ticks, golden {}", found.last_tick(), expected.last_tick()));
  }
  roster.describe(diff);
  diff.event = compare_events(golden.events, actual.events, roster);
  diff.metrics = compare_metrics(golden, actual, roster);

  const bool metrics_changed = std::ranges::any_of(diff.metrics, [&](const MetricChange& c) {
    return std::abs(c.actual - c.golden) > tolerance.position + 1e-12;
  });
  if (!diff.structure.empty() || diff.first || diff.event || metrics_changed) {
    const bool regressed = !actual.passed || std::ranges::any_of(diff.metrics, &MetricChange::regressed);
    diff.verdict = regressed ? Verdict::regressed : Verdict::changed;
  } else if (frames_differ || !diff.metrics.empty()) {
    diff.verdict = Verdict::within_tolerance;
  }
  return diff;
}

}  // namespace

Diff compare(const Trace& golden, const Trace& actual) {
  return compare_runs(golden, frames_of(golden), actual, frames_of(actual));
}

Diff compare(const TraceStream& golden, const TraceStream& actual) {
  return compare_runs(golden.head, golden.frames, actual.head, actual.frames);
}

}  // namespace carrysim::trace
