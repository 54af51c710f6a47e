#include "report/explain.hpp"

#include <fmt/core.h>

#include "core/json_text.hpp"
#include "core/text.hpp"

namespace carrysim::report {
namespace {

constexpr std::size_t most_per_label = 8;

std::string moment(Tick tick, double tick_rate) {
  return fmt::format("tick {} ({:.2f} s)", tick, static_cast<double>(tick) / tick_rate);
}

std::string brief(const Node& value) {
  if (value.is_null()) return "none";
  std::string text = value.is_scalar() ? value.text : to_json(value);
  if (text.size() <= 80) return text;
  const std::string quoted = quote(text);
  return quoted.substr(1, quoted.size() - 2);
}

std::string amount(trace::Measure measure, double size) {
  switch (measure) {
    case trace::Measure::position: return format_length(size);
    case trace::Measure::velocity: return fmt::format("{:.3g} m/s", size);
    case trace::Measure::spin: return fmt::format("{:.3g}°/s", size);
    default: return fmt::format("{:.3g}°", size);
  }
}

std::string describe(const trace::Difference& d, double tick_rate) {
  // The size is that of the whole vector, and the values are those of one axis.
  const std::size_t dot = d.field.find('.');
  const std::string subject =
      fmt::format("{}: {}.{}", moment(d.tick, tick_rate), d.body, d.field.substr(0, dot));
  const std::string values = fmt::format(
      "{}{}, golden {}", dot != std::string::npos ? "most in " + d.field.substr(dot + 1) + ": " : "",
      brief(d.actual), brief(d.golden));
  if (d.measure == trace::Measure::exact) return subject + " is " + values;
  return fmt::format("{} differs by {} ({}tolerance {})", subject, amount(d.measure, d.size),
                     d.measure == trace::Measure::rotation ? "" : values + "; ",
                     amount(d.measure, d.tolerance));
}

std::string describe(const trace::EventChange& change) {
  if (!change.golden) return report::describe(*change.actual) + " is new";
  if (!change.actual) return report::describe(*change.golden) + " no longer happens";
  return fmt::format("{}, golden {}", report::describe(*change.actual), report::describe(*change.golden));
}

template <class T, class Describe>
void add_some(std::vector<Remark>& remarks, const char* label, const std::vector<T>& items, Describe words) {
  for (std::size_t i = 0; i < std::min(items.size(), most_per_label); ++i)
    remarks.push_back({label, words(items[i])});
  if (items.size() > most_per_label)
    remarks.push_back({label, fmt::format("and {} more", items.size() - most_per_label)});
}

/// Each key once, however many bodies or players have it.
std::string changed_defaults(const trace::Diff& diff) {
  std::vector<std::string> keys;
  for (const trace::SettingChange& change : diff.defaults) {
    const std::size_t parent = change.path.rfind('.', change.path.rfind('.') - 1);
    const std::string key = change.path.substr(parent == std::string::npos ? 0 : parent + 1);
    if (std::ranges::find(keys, key) == keys.end()) keys.push_back(key);
  }
  return "carrysim has other defaults for " + join(keys, ", ");
}

/// Those that are not the whole of a body that is named as new or removed.
std::vector<trace::SettingChange> other_settings(const trace::Diff& diff) {
  std::set<std::string> named;
  for (const auto* names : {&diff.added, &diff.removed}) {
    for (const std::string& name : *names) named.insert("bodies." + name);
  }
  std::vector<trace::SettingChange> changes;
  std::ranges::copy_if(diff.settings, std::back_inserter(changes),
                       [&](const auto& change) { return !named.contains(change.path); });
  return changes;
}

/// "a", or "a and 2 more".
std::string first_of(const std::string& first, std::size_t count) {
  return count > 1 ? fmt::format("{} and {} more", first, count - 1) : first;
}

/// What is different about a run that passes, if that is only who is in it.
void note_roster(const trace::Diff& diff, std::vector<std::string>& notes) {
  std::vector<std::string> parts;
  if (!diff.renamed.empty())
    parts.push_back("renamed: " + first_of(diff.renamed.front().first + " to " + diff.renamed.front().second,
                                           diff.renamed.size()));
  if (!diff.added.empty()) parts.push_back("new: " + first_of(diff.added.front(), diff.added.size()));
  if (!diff.removed.empty())
    parts.push_back("removed: " + first_of(diff.removed.front(), diff.removed.size()));
  if (parts.empty() || !diff.passes()) return;
  if (diff.verdict == trace::Verdict::identical) parts.emplace_back("nothing moves differently");
  notes.insert(notes.end(), parts.begin(), parts.end());
}

Explanation complaint_about(const suite::Drift& drift, const Location& where) {
  if (!drift.obstacle.empty()) return {where, "drift unknown", drift.obstacle};
  Explanation explanation{where, "not drift", "its ensemble departs from the golden's"};
  for (const suite::Departure& departure : drift.departures) {
    const auto text = [&](const suite::Spread& spread) {
      const auto amount = [&](double value) { return checks::format_quantity(value, departure.unit); };
      return amount(spread.median) +
             (spread.low < spread.high ? " (" + amount(spread.low) + " to " + amount(spread.high) + ")" : "");
    };
    explanation.details.push_back(
        {"spread", departure.metric + ": " + text(departure.golden) + " -> " + text(departure.actual)});
  }
  return explanation;
}

}  // namespace

std::string describe(const Failure& failure, double tick_rate) {
  // A run whose process died has no tick rate, and its message has the tick.
  if (failure.check == Check::expect_failure || tick_rate == 0) return failure.message;
  const std::string id = failure.id.empty() ? "" : quote(failure.id) + ": ";
  return fmt::format("{}{}, at {}", id, failure.message, moment(failure.tick, tick_rate));
}

std::string second_opinion(const std::vector<EngineName>& engines) {
  if (engines.empty()) return "";
  if (engines.size() == 1) return fmt::format("; on {} alone", title_of(engines.front()));
  return "; on both engines, which points at the carry code or the level";
}

std::string describe(const trace::NamedEvent& event) {
  std::string text = event.type;
  if (!event.body.empty()) text += " " + event.body;
  if (!event.player.empty()) text += (event.body.empty() ? " " : " by ") + event.player;
  if (!event.other.empty()) text += " with " + event.other;
  if (!event.reason.empty()) text += " (" + event.reason + ")";
  return fmt::format("{} at tick {}", text, event.tick);
}

std::string describe_revisions(const trace::Diff& diff) {
  const auto [golden, ours] = *diff.revisions;
  return fmt::format(
      "the golden is from revision {} of the simulation and this run from revision {}, so a difference need "
      "not come from your code; {}",
      golden, ours, golden < ours ? "see CHANGELOG.md, then run 'carrysim update'" : "upgrade carrysim");
}

std::vector<Remark> explain(const trace::Diff& diff) {
  std::vector<Remark> remarks;
  if (diff.revisions) remarks.push_back({"release", "carrysim changed: " + describe_revisions(diff)});
  if (!diff.defaults.empty()) remarks.push_back({"default", changed_defaults(diff)});
  if (diff.builds) {
    const auto& [golden, ours] = *diff.builds;
    remarks.push_back({"build", fmt::format("the golden is from another {}: {}, and this is {}",
                                            golden.name == ours.name ? "build" : "engine", to_string(golden),
                                            to_string(ours))});
  }
  add_some(remarks, "renamed", diff.renamed,
           [](const auto& names) { return names.first + " is now " + names.second; });
  add_some(remarks, "new", diff.added, std::identity());
  add_some(remarks, "removed", diff.removed, std::identity());
  add_some(remarks, "setting", other_settings(diff), [](const trace::SettingChange& c) {
    return fmt::format("{}: {} -> {}", c.path, brief(c.golden), brief(c.actual));
  });
  if (remarks.empty() && !diff.passes()) {
    remarks.push_back({"setting", "none differs, so the cause is in the code or in an edit to the golden"});
  }
  add_some(remarks, "layout", diff.structure, std::identity());
  if (diff.first) remarks.push_back({"first", describe(*diff.first, diff.tick_rate)});
  if (diff.worst) remarks.push_back({"worst", describe(*diff.worst, diff.tick_rate)});
  if (diff.event) remarks.push_back({"event", describe(*diff.event)});
  add_some(remarks, "metric", diff.metrics, [](const trace::MetricChange& c) {
    return fmt::format("{}.{}: {} -> {}{}", c.body, c.metric, format_length(c.golden),
                       format_length(c.actual), c.regressed ? " (regressed)" : "");
  });
  return remarks;
}

std::vector<Explanation> explanations(const suite::Outcome& outcome) {
  std::vector<Explanation> found;
  if (outcome.skipped) return found;
  for (const Diagnostic& error : outcome.errors) found.push_back({error.where, "error", error.message});
  if (!outcome.run) return found;

  const judge::Run& run = *outcome.run;
  // It comes before the checks too, since a release may add some.
  if (outcome.diff.revisions && outcome.status() == suite::Status::failed)
    found.push_back({outcome.where, "carrysim changed", describe_revisions(outcome.diff)});
  if (run.timed_out)
    found.push_back(
        {outcome.where, "timeout",
         run.death.empty() ? "the time limit ran out at " + moment(run.ticks, run.tick_rate) : run.death});
  for (const Failure& failure : run.findings.failures) {
    if (!failure.expected)
      found.push_back({failure.where, std::string(name_of(failure.check)),
                       describe(failure, run.tick_rate) + second_opinion(failure.engines)});
  }
  const std::string golden = outcome.source.golden.generic_string();
  if (outcome.golden == suite::GoldenState::missing) {
    found.push_back({outcome.where, "golden missing",
                     "there is no " + golden + "; 'carrysim update' writes it" +
                         (run.passed() ? "" : " once the checks pass")});
  } else if (!outcome.matches_golden()) {
    std::vector<Remark> details = explain(outcome.diff);
    if (outcome.diff.revisions) details.erase(details.begin());  // Said above.
    found.push_back({outcome.where, fmt::format("golden {}", name_of(outcome.diff.verdict)),
                     "the run differs from " + golden, std::move(details)});
    if (outcome.drift) found.push_back(complaint_about(*outcome.drift, outcome.where));
  }
  return found;
}

std::string aside(const suite::Outcome& outcome) {
  std::vector<std::string> checks;
  for (const Failure& failure : outcome.run ? outcome.run->findings.failures : std::vector<Failure>()) {
    const std::string name =
        failure.id.empty() ? std::string(name_of(failure.check)) : "expect " + quote(failure.id);
    if (std::ranges::find(checks, name) == checks.end()) checks.push_back(name);
  }
  std::vector<std::string> notes;
  if (!checks.empty())
    notes.push_back((outcome.is_control ? "fails as it should: " : "allowed to fail: ") + join(checks, ", "));
  note_roster(outcome.diff, notes);
  if (outcome.diff.verdict == trace::Verdict::within_tolerance)
    notes.emplace_back("within tolerance of its golden");
  if (outcome.drift) notes.emplace_back("drifted from its golden, within its ensemble's spread");
  if (const std::vector<trace::SettingChange>& changes = outcome.diff.settings;
      outcome.drift && !changes.empty())
    notes.push_back(changes.front().path + (changes.size() > 1 ? " and more settings differ" : " differs"));
  if (outcome.diff.revisions) notes.emplace_back("its golden is from another revision of the simulation");
  if (outcome.diff.builds) notes.emplace_back("its golden is from another build of the engine");
  return join(notes, "; ");
}

std::string tally(const suite::SuiteResult& result) {
  std::string text = fmt::format("{} passed, {} failed", result.count(suite::Status::passed),
                                 result.count(suite::Status::failed));
  if (const std::size_t errors = result.count(suite::Status::error); errors > 0)
    text += fmt::format(", {} could not be read", errors);
  if (const std::size_t skipped = result.count(suite::Status::skipped); skipped > 0)
    text += fmt::format(", {} skipped", skipped);
  return text;
}

}  // namespace carrysim::report
