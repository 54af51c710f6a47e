#include "explore/drift/ensemble.hpp"

#include <fmt/core.h>

#include <set>

#include "core/json_text.hpp"
#include "core/random.hpp"
#include "explore/drift/statistics.hpp"
#include "explore/stored.hpp"
#include "explore/work.hpp"
#include "load/load.hpp"
#include "trace/reader.hpp"

namespace carrysim::explore {
namespace {

constexpr int ensemble_format = 1;
constexpr double nudge_radius = 1e-4;  // m. Far below any limit, and far above any rounding.
constexpr double significant_z = 3.3;  // By chance in under 1 of 1,000 tries, for each metric.
constexpr double negligible_share = 0.02;

Scenario nudged(Scenario scenario, std::uint64_t member) {
  for (Body& body : scenario.bodies) {
    if (body.type == BodyType::dynamic)
      body.position += Random(member, "nudge " + body.name).in_disc() * nudge_radius;
  }
  return scenario;
}

/// Mann and Whitney's test: how far the ranks of two samples are from mixed, in standard deviations. It
/// assumes no distribution, and a pile's metrics have long tails.
double rank_distance(const std::vector<double>& a, const std::vector<double>& b) {
  std::map<double, std::array<double, 2>> counts;
  for (const double value : a) ++counts[value][0];
  for (const double value : b) ++counts[value][1];
  double wins = 0;
  double lesser = 0;
  double ties = 0;
  for (const auto& [value, count] : counts) {
    wins += count[0] * (lesser + count[1] / 2);
    lesser += count[1];
    const double tied = count[0] + count[1];
    ties += tied * tied * tied - tied;
  }
  const auto pairs = static_cast<double>(a.size() * b.size());
  const auto all = static_cast<double>(a.size() + b.size());
  const double variance = pairs / 12 * (all + 1 - ties / (all * (all - 1)));
  return counts.size() > 1 ? std::abs(wins - pairs / 2) / std::sqrt(variance) : 0;
}

suite::Spread spread_of(const std::vector<double>& sorted) {
  return {sorted.front(), (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2, sorted.back()};
}

double mean_of(const std::vector<double>& values) {
  double sum = 0;
  for (const double value : values) sum += value;
  return sum / static_cast<double>(values.size());
}

/// Without chaos there is no spread, and then the least change is significant. It must also be large enough
/// to feel.
double negligible(const std::string& unit, double usual) {
  const double floor = unit == "m" ? 0.001 : unit.empty() ? 0 : 0.02;
  return floor + negligible_share * std::abs(usual);
}

std::vector<double> values_in(const Ensemble& ensemble, const std::string& metric) {
  const auto found = ensemble.metrics.find(metric);
  return found != ensemble.metrics.end() ? found->second
                                         : std::vector<double>(static_cast<std::size_t>(ensemble.runs));
}

suite::Drift drift_of(const suite::Outcome& outcome, const suite::SuiteOptions& options) {
  if (const trace::Diff& diff = outcome.diff;
      !diff.structure.empty() || !diff.added.empty() || !diff.removed.empty())
    return {"other bodies, another length or another tick rate are no drift"};
  const std::filesystem::path file = ensemble_file(outcome.source.golden);
  const std::string remedy = "; run 'carrysim update --ensemble 20' before the change";
  if (std::error_code ignored; !std::filesystem::exists(file, ignored))
    return {"there is no " + file.generic_string() + remedy};
  const Ensemble stored = read_ensemble(file);
  if (stored.golden != golden_hash(outcome.source.golden))
    return {file.generic_string() + " belongs to another golden" + remedy};
  return {"", departures(stored,
                         run_ensemble(outcome.source, options, std::max(stored.runs, Ensemble::usual_runs)))};
}

}  // namespace

Ensemble run_ensemble(const suite::Case& source, const suite::SuiteOptions& options, int runs) {
  Scenario scenario = load_scenario(source.file, source.with_engine(options.overrides), options.resources);
  scenario.name = source.name;
  std::vector<RunStatistics> all_statistics(static_cast<std::size_t>(runs));
  for_each_index(all_statistics.size(), options.jobs, {},
                 [&](std::uint64_t i) { all_statistics[i] = statistics_of(nudged(scenario, i)); });

  Ensemble ensemble{.runs = runs, .golden = golden_hash(source.golden)};
  for (const RunStatistics& statistics : all_statistics) {
    for (const auto& [metric, value] : statistics) ensemble.metrics[metric].push_back(value);
  }
  for (auto& [metric, values] : ensemble.metrics) {
    values.resize(all_statistics.size());
    std::ranges::sort(values);
  }
  return ensemble;
}

std::vector<suite::Departure> departures(const Ensemble& golden, const Ensemble& actual) {
  // Either side may lack a kind of event. Any other metric that one lacks is from another release.
  std::set<std::string> metrics;
  for (const auto& [own, other] : {std::pair(&golden, &actual), std::pair(&actual, &golden)}) {
    for (const auto& entry : own->metrics) {
      if (entry.first.starts_with("events.") || other->metrics.contains(entry.first))
        metrics.insert(entry.first);
    }
  }
  std::vector<suite::Departure> found;
  for (const std::string& metric : metrics) {
    const std::vector<double> before = values_in(golden, metric);
    const std::vector<double> after = values_in(actual, metric);
    const std::string unit = unit_of_statistic(metric);
    if (rank_distance(before, after) > significant_z &&
        std::abs(mean_of(after) - mean_of(before)) >
            negligible(unit, mean_of(values_in(golden, yardstick_of_statistic(metric)))))
      found.push_back({metric, unit, spread_of(before), spread_of(after)});
  }
  return found;
}

std::string golden_hash(const std::filesystem::path& golden) {
  std::string text = trace::read_trace_text(golden).whole();
  std::erase_if(text, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
  return fmt::format("{:016x}", stable_hash(text));
}

std::filesystem::path ensemble_file(const std::filesystem::path& golden) {
  return std::filesystem::path(golden).replace_extension(".ensemble");
}

std::string ensemble_text(const Ensemble& ensemble) {
  Node metrics = Node::map();
  for (const auto& [metric, values] : ensemble.metrics) {
    Node& list = metrics.add(metric, Node::list()).items.back();
    for (const double value : values) list.items.push_back(Node::number(value));
  }
  Node root =
      Node::map().add("format", Node::number(ensemble_format)).add("runs", Node::number(ensemble.runs));
  root.add("golden", Node::of(ensemble.golden));
  return to_json(root.add("metrics", std::move(metrics)), 2) + "\n";
}

Ensemble read_ensemble(const std::filesystem::path& file) {
  const std::string what = "an ensemble, as 'carrysim update --ensemble N' writes it";
  const Node document = Stored::read(file, what);
  const Stored root(document, file, what);
  root.require_format(ensemble_format);
  const std::int64_t runs = root["runs"].count();
  if (runs < Ensemble::least_runs || runs > Ensemble::most_runs) root.refuse("'runs' is out of range");
  Ensemble ensemble{.runs = static_cast<int>(runs), .golden = root["golden"].text()};
  for (const Stored& metric : root["metrics"].items()) {
    std::vector<double>& values = ensemble.metrics[metric.node().key];
    for (const Stored& value : metric.items()) values.push_back(value.number());
    if (std::ssize(values) != runs)
      root.refuse(fmt::format("'{}' must have {} values", metric.node().key, runs));
    std::ranges::sort(values);
  }
  if (!ensemble.metrics.contains("failed")) root.refuse("its metrics are missing");
  return ensemble;
}

void judge_drift(suite::Outcome& outcome, const suite::SuiteOptions& options) {
  if (!outcome.errors.empty() || !outcome.run || !outcome.run->passed() || outcome.diff.passes()) return;
  try {
    outcome.drift = drift_of(outcome, options);
  } catch (const InputError& error) {
    outcome.errors = error.problems();
  }
}

}  // namespace carrysim::explore
