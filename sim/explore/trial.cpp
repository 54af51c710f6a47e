#include "explore/trial.hpp"

#include <fmt/core.h>

#include "checks/limits.hpp"
#include "core/json_text.hpp"
#include "core/text.hpp"
#include "explore/likeness.hpp"
#include "judge/run.hpp"
#include "simulation/simulation.hpp"

namespace carrysim::explore {
namespace {

constexpr double impossible_overlap = 0.001;  // m.

using Overlaps = std::map<std::pair<std::string, std::string>, double>;

/// The deepest overlap of each thing that has one worth the name.
Overlaps overlaps_in(const Scene& scene, const std::vector<checks::Reading>& readings) {
  Overlaps found;
  for (EntityId id = 0; id < scene.size(); ++id) {
    if (const checks::Reading& reading = readings[id]; reading.penetration > impossible_overlap)
      found[{scene[id].name(), scene[reading.overlaps].name()}] = reading.penetration;
  }
  return found;
}

/// Empty unless something is deeper in something else than it is meant to be.
std::string describe_impossible(const Overlaps& overlaps, const Overlaps& meant) {
  for (const auto& [pair, depth] : overlaps) {
    const auto known = meant.find(pair);
    if (known == meant.end() || depth > known->second + impossible_overlap)
      return fmt::format("{} starts {} inside {}", pair.first, format_length(depth), pair.second);
  }
  return "";
}

/// With `joins`, the trial also takes over the failures that it lacks, and each measure that is worse.
void add_opinion(Trial& trial, Trial other, EngineName engine, bool joins) {
  // As in compare_engines(), what a body ran into is left out.
  const auto gist = [](const TrialFailure& failure) {
    return std::tie(failure.signature.check, failure.signature.body, failure.signature.id);
  };
  const auto has_like = [&](const std::vector<TrialFailure>& failures, const TrialFailure& failure) {
    return std::ranges::find(failures, gist(failure), gist) != failures.end();
  };
  for (TrialFailure& failure : trial.failures) {
    std::vector<EngineName>& engines = failure.signature.engines;
    if (has_like(other.failures, failure)) engines.insert(std::ranges::lower_bound(engines, engine), engine);
  }
  if (!joins) return;
  std::erase_if(other.failures,
                [&](const TrialFailure& failure) { return has_like(trial.failures, failure); });
  for (TrialFailure& failure : other.failures)
    trial.failures.emplace_back(std::move(failure)).signature.engines = {engine};
  std::ranges::stable_sort(trial.failures, {}, &TrialFailure::time);
  for (std::size_t i = 0; i < quantities.size(); ++i) {
    std::optional<double>& measure = trial.measures[i];
    if (other.measures[i] && (!measure || std::abs(*other.measures[i]) > std::abs(*measure)))
      measure = other.measures[i];
  }
  trial.closeness = std::max(trial.closeness, other.closeness);
}

}  // namespace

const TrialFailure* Trial::find(const Signature& signature) const {
  const auto found = std::ranges::find(failures, signature, &TrialFailure::signature);
  return found != failures.end() ? &*found : nullptr;
}

TrialRunner::TrialRunner(const BaseScenario& base, TrialOptions options)
    : base_(base), options_(std::move(options)) {
  require_measurable(base.scenario(), options_.body);
  const Scene scene(base.scenario());
  const simulation::Simulation simulation(scene);
  checks::Checker checker(scene);
  checker.observe(simulation.snapshot());
  meant_overlaps_ = overlaps_in(scene, checker.readings(simulation.snapshot()));
}

Trial TrialRunner::run(const Node& document, const std::string& which) const {
  if (base_.delegate()) return base_.delegate()(document, options_, which);
  std::optional<Scenario> scenario;
  try {
    scenario = base_.load(document);
  } catch (const InputError& error) {
    return {Trial::Start::invalid, error.problems()};
  }
  scenario->name += ", " + which;
  return base_.engines().size() > 1 ? run_on_engines(*scenario) : run(*scenario);
}

Trial TrialRunner::run_on_engines(Scenario& scenario) const {
  const EngineName own = scenario.world.engine;
  Trial trial = run(scenario);
  if (!trial.ran() || (trial.passed() && !options_.joins_engines)) return trial;
  for (TrialFailure& failure : trial.failures) failure.signature.engines = {own};
  for (const EngineName engine : base_.engines()) {
    if (engine == own) continue;
    scenario.world.engine = engine;
    add_opinion(trial, run(scenario), engine, options_.joins_engines);
  }
  return trial;
}

Trial TrialRunner::run(const Scenario& scenario) const {
  const Scene scene(scenario);
  std::string impossible;
  LikenessRecorder causes(scene);
  const auto watch = [&](const Snapshot& now, const checks::Checker& checker) {
    if (now.tick == 0 && options_.skips_overlaps)
      impossible = describe_impossible(overlaps_in(scene, checker.readings(now)), meant_overlaps_);
    if (options_.records_likeness) causes.observe(now);
  };
  const judge::SnapshotSource simulation = judge::simulated(scene);
  const judge::Run run = judge::judge_snapshots(
      scene, [&] { return impossible.empty() ? simulation() : nullptr; }, {.observers = {watch}});
  if (!impossible.empty()) return {Trial::Start::overlapping, {{scenario.where, impossible}}};
  const checks::Findings& findings = run.findings;
  Trial trial;
  for (const Failure& failure : findings.failures) {
    if (failure.expected || !counts(failure.check)) continue;
    Signature signature{std::string(name_of(failure.check)), family_of(scene, failure.body),
                        family_of(scene, failure.other), failure.id};
    const double time = rounded(static_cast<double>(failure.tick) * scene.world().dt());
    if (trial.find(signature) != nullptr) continue;
    trial.failures.push_back({std::move(signature), time, failure.message});
    if (options_.records_likeness) causes.describe(failure, run, trial.failures.back());
  }
  trial.measures = measure(scene, findings, options_.body);
  trial.closeness = closeness(scene, findings);
  return trial;
}

bool TrialRunner::counts(Check check) const {
  // A run that its model cut short says nothing of the other checks.
  return check == Check::model || options_.checks.empty() ||
         std::ranges::find(options_.checks, check) != options_.checks.end();
}

double TrialRunner::closeness(const Scene& scene, const checks::Findings& findings) const {
  const checks::LimitsAt limits(scene, std::nullopt);
  double closest = 0;
  const auto approach = [&](Check check, double value, double limit) {
    if (counts(check) && limit > 0 && value / limit > closest) closest = value / limit;
  };
  for (const checks::Metrics& metrics : findings.metrics) {
    const EntityId id = scene.find(metrics.name);
    // A body that is in a wall up to its middle may come out on either side.
    approach(Check::tunneling, metrics.peak_penetration, scene[id].solid.thickness() / 2);
    approach(Check::peak_penetration, metrics.peak_penetration, limits.peak_penetration(id, id));
    approach(Check::penetration, metrics.penetration, limits.penetration(id, id).depth);
    approach(Check::jitter, metrics.jitter, limits.jitter(id));
  }
  for (const checks::Feel& feel : findings.feel) {
    const EntityId id = scene.find(feel.name);
    approach(Check::view_jitter, feel.view_jitter.value_or(0), limits.view_jitter(id, id));
  }
  return closest;
}

}  // namespace carrysim::explore
