#include "explore/hunt/hunt.hpp"

#include <fmt/core.h>

#include <mutex>

#include "checks/limits.hpp"
#include "explore/hunt/standalone.hpp"
#include "load/shape_files.hpp"

namespace carrysim::explore {
namespace {

// Steering looks only within its own batch, so that batches can run in any order and on any machine.
constexpr Count steered_batch = 100;
constexpr Count steered_attempts = 100;

HuntPlan skipping_overlaps(HuntPlan plan) {
  plan.trial.skips_overlaps = true;
  std::ranges::sort(plan.trial.checks);
  return plan;
}

bool is_on(const checks::LimitsAt& limits, Check check, EntityId id) {
  switch (check) {
    case Check::tunneling: return limits.tunneling(id, id);
    case Check::penetration: return std::isfinite(limits.penetration(id, id).depth);
    case Check::peak_penetration: return std::isfinite(limits.peak_penetration(id, id));
    case Check::jitter: return std::isfinite(limits.jitter(id));
    case Check::view_jitter: return std::isfinite(limits.view_jitter(id, id));
    case Check::floating: return limits.floating(id);
    case Check::launch: return std::isfinite(limits.launch(id));
    case Check::lost: return limits.lost(id);
    case Check::joint: return std::isfinite(limits.joint(id, id).gap);
    default: return true;
  }
}

bool can_fail(const Scene& scene, Check check) {
  if (check == Check::expect) return !scene.scenario().expect.empty();
  if (check == Check::view_jitter && !scene.world().frames.rate) return false;
  if (check == Check::joint && scene.scenario().joints.empty()) return false;
  for (Tick tick = 0; tick <= scene.scenario().last_tick(); ++tick) {
    for (EntityId id = 0; id < scene.size(); ++id) {
      if (scene[id].is_checked() && is_on(checks::LimitsAt(scene, tick), check, id)) return true;
    }
  }
  return false;
}

std::string describe(const HuntPlan& plan) {
  std::string text =
      fmt::format("hunt {} {} {} {} {}", plan.seed, plan.runs, plan.steers, plan.shrinks, plan.trial.body);
  for (const Check check : plan.trial.checks) text += fmt::format(" {}", name_of(check));
  return text;
}

}  // namespace

std::vector<const FailureGroup*> HuntResult::groups() const {
  std::vector<const FailureGroup*> all;
  for (const auto& entry : tally.groups) all.push_back(&entry.second);
  std::ranges::stable_sort(all, {}, [](const FailureGroup* found) { return found->first; });
  return all;
}

Hunt::Hunt(const Variation& variation, HuntPlan plan)
    : variation_(variation),
      plan_(skipping_overlaps(std::move(plan))),
      runner_(variation.base(), plan_.trial) {}

std::vector<Diagnostic> Hunt::warnings() const {
  const Scene scene(variation_.base().scenario());
  std::vector<Diagnostic> found = variation_.ignored_keys();
  for (const Check check : plan_.trial.checks) {
    if (!can_fail(scene, check))
      found.push_back({Location::of(fmt::format("--check {}", name_of(check))),
                       "the scenario as written has this check off, so it cannot fail"});
  }
  return found;
}

HuntResult Hunt::search(const HuntControls& controls) const {
  const auto asks = [](const StopRequest& stop) { return stop && stop(); };
  const Count size = plan_.steers ? steered_batch : 1;
  Tally total;
  std::mutex mutex;
  for_each_index(
      static_cast<std::uint64_t>((plan_.runs + size - 1) / size), controls.shard, controls.jobs,
      [&] { return asks(controls.out_of_time) || asks(controls.interrupted); },
      [&](std::uint64_t batch) {
        const Count first = static_cast<Count>(batch) * size + 1;
        Tally part = search_batch(first, std::min(first + size - 1, plan_.runs), controls.interrupted);
        const std::scoped_lock lock(mutex);
        total.add(std::move(part));
        if (controls.on_progress) controls.on_progress(total);
      });

  HuntPlan done = plan_;
  if (controls.shard.count == 1) done.runs = total.draws();
  const BaseScenario& base = variation_.base();
  return {{base.name(), base.fingerprint(describe(done) + variation_.describe()), controls.shard,
           asks(controls.interrupted)},
          plan_.seed,
          std::move(total)};
}

Tally Hunt::search_batch(Count first, Count last, const StopRequest& interrupted) const {
  const auto goes_on = [&] { return !interrupted || !interrupted(); };
  Tally tally;
  Lead best = attempt({first}, dice_of(first), tally);
  const auto follow = [&](Lead lead) {
    if (lead.closeness > best.closeness) best = std::move(lead);
  };
  for (Count run = first + 1; run <= last && goes_on(); ++run) follow(attempt({run}, dice_of(run), tally));
  if (!plan_.steers || best.closeness < 0) return tally;

  // Climbs from the nearest miss until something fails.
  for (Count i = 1; i <= steered_attempts && tally.steered_failed == 0 && goes_on(); ++i)
    follow(attempt({best.run, i}, best.dice.jostled(static_cast<std::uint64_t>(i)), tally));
  return tally;
}

Hunt::Lead Hunt::attempt(RunId id, const Dice& dice, Tally& tally) const {
  Node document;
  Trial trial{Trial::Start::invalid};
  try {
    document = variation_.draw(dice);
  } catch (const InputError& error) {
    trial.errors = error.problems();
  }
  if (trial.errors.empty())
    trial = runner_.run(document, (id.steered > 0 ? "steered from run " : "run ") + std::to_string(id.run));
  tally.add(Tally::of(id, trial, document));
  return {id.run, dice, trial.passed() ? trial.closeness : -1};
}

Dice Hunt::dice_of(Count run) const {
  return {static_cast<std::uint64_t>(plan_.seed), static_cast<std::uint64_t>(run)};
}

void Hunt::write_up(HuntResult& result, int jobs, const StopRequest& stop) const {
  std::vector<FailureGroup*> groups;
  for (auto& entry : result.tally.groups) groups.push_back(&entry.second);
  const BaseScenario& base = variation_.base();
  for_each_index(groups.size(), jobs, {}, [&](std::uint64_t i) {
    FailureGroup& found = *groups[i];
    const auto as_yaml = [&] {
      Node document = found.document;
      if (const std::vector<EngineName>& engines = found.failure.signature.engines; engines.size() == 1)
        load::assign(document, {"world.engine", Node::of(std::string(name_of(engines.front())))});
      return standalone_yaml(document, fmt::format("{}. Found in {} with seed {}.", found.failure.message,
                                                   base.name(), plan_.seed));
    };
    std::string original = as_yaml();
    load::for_each_file_shape(
        found.document, [&](Node&) { found.folder = std::filesystem::current_path().generic_string(); });
    if (plan_.shrinks) shrink(found.document, found.failure, variation_, stop);
    found.shrunk = plan_.shrinks && !(stop && stop());
    found.yaml = as_yaml();
    if (original != found.yaml) found.original_yaml = std::move(original);
  });
  if (stop && stop()) result.provenance.interrupted = true;
}

std::string Hunt::yaml_of(Count run) const {
  return standalone_yaml(variation_.draw(dice_of(run)), fmt::format("Run {} of {} with seed {}.", run,
                                                                    variation_.base().name(), plan_.seed));
}

}  // namespace carrysim::explore
