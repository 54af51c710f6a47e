#include "trace/diff.hpp"

#include <span>

namespace carrysim::trace {
namespace {

bool same_settings(const Node& a, const Node& b) {
  if (a.is_map() && b.is_map()) {
    return a.items.size() == b.items.size() && std::ranges::all_of(a.items, [&](const Node& item) {
             const Node* other = b.find(item.key);
             return other != nullptr && same_settings(item, *other);
           });
  }
  return a.kind == b.kind && a.text == b.text && std::ranges::equal(a.items, b.items, same_settings);
}

void compare_settings(const std::string& path, const Node& golden, const Node& actual,
                      std::vector<SettingChange>& changes) {
  const auto below = [&](const std::string& key) { return path.empty() ? key : path + "." + key; };
  const Node unset;
  if (golden.is_map() && actual.is_map()) {
    for (const Node& item : actual.items) {
      const Node* before = golden.find(item.key);
      compare_settings(below(item.key), before != nullptr ? *before : unset, item, changes);
    }
    for (const Node& item : golden.items) {
      if (actual.find(item.key) == nullptr) changes.push_back({below(item.key), item, unset});
    }
  } else if (golden.is_list() && actual.is_list() &&
             !(std::ranges::all_of(golden.items, &Node::is_scalar) &&
               std::ranges::all_of(actual.items, &Node::is_scalar))) {
    // Matching from both ends keeps one inserted step from showing as a change to all that follow it.
    std::span<const Node> was = golden.items;
    std::span<const Node> now = actual.items;
    while (!was.empty() && !now.empty() && same_settings(was.back(), now.back())) {
      was = was.first(was.size() - 1);
      now = now.first(now.size() - 1);
    }
    for (std::size_t i = 0; i < std::max(was.size(), now.size()); ++i) {
      compare_settings(below(std::to_string(i)), i < was.size() ? was[i] : unset,
                       i < now.size() ? now[i] : unset, changes);
    }
  } else if (!same_settings(golden, actual)) {
    changes.push_back({path, golden, actual});
  }
}

std::optional<EventChange> compare_events(const std::vector<NamedEvent>& golden,
                                          const std::vector<NamedEvent>& actual) {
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
std::vector<MetricChange> compare_metrics(const Trace& golden, const Trace& actual) {
  std::vector<MetricChange> changes;
  for (const auto& [body, row] : actual.metrics) {
    for (const auto& [metric, value] : row) {
      const std::optional<double> before = look_up(golden.metrics, body, metric);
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

}  // namespace

Diff compare(const Trace& golden, const Trace& actual) {
  const Tolerance defaults;
  const Tolerance tolerance{actual.setting("tolerance", "position", defaults.position),
                            actual.setting("tolerance", "rotation", defaults.rotation)};
  Diff diff{.tick_rate = actual.tick_rate};
  if (golden.build != actual.build) diff.builds = {golden.build, actual.build};
  compare_settings("", golden.settings, actual.settings, diff.settings);
  if (golden.revision != actual.revision) {
    diff.revisions = {golden.revision, actual.revision};
    set_defaults_apart(diff);
  }
  const bool frames_differ = compare_frames(golden, actual, tolerance, diff);
  diff.event = compare_events(golden.events, actual.events);
  diff.metrics = compare_metrics(golden, actual);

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

}  // namespace carrysim::trace
