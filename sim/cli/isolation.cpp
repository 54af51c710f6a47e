#include "cli/isolation.hpp"

#include "assets/store.hpp"
#include "cli/plugins.hpp"
#include "cli/wire.hpp"
#include "core/json_text.hpp"

namespace carrysim::cli {
namespace {

suite::Outcome outcome_of(const suite::Case& source, const platform::Workers::Death& death) {
  suite::Outcome outcome{.source = source,
                         .engine = source.engine.value_or(EngineName::bullet),
                         .where = {Location::of(source.file.generic_string()).file, 1, 1}};
  judge::Run& run = outcome.run.emplace(
      judge::Run{.ticks = death.tick, .timed_out = death.timed_out, .death = death.cause});
  if (!death.timed_out) {
    run.findings.failures.push_back(
        {.check = Check::model, .tick = death.tick, .message = death.cause, .where = outcome.where});
  }
  return outcome;
}

/// Runs a base's trials inside a worker.
class TrialServer {
 public:
  TrialServer(const suite::Case& source, const suite::SuiteOptions& options)
      : base_(source, options.overrides, options.resources, options.engines) {}

  std::string serve(const std::string& request) {
    Node document;
    explore::TrialOptions options;
    std::string which;
    wire::unpack(request, document, options, which);
    const explore::TrialRunner& runner =
        runners_.try_emplace(wire::pack(options), base_, options).first->second;
    return wire::pack(runner.run(document, which));
  }

 private:
  explore::BaseScenario base_;
  std::map<std::string, explore::TrialRunner> runners_;
};

/// What a worker needs of the options for its whole life, and what may change with each request.
auto lasting_part(auto& options) {
  return std::tie(options.overrides, options.engines, options.resources.is_suite, options.selection.tags,
                  options.selection.excluded_tags, options.run.time_limit);
}
auto changing_part(auto& options) {
  return std::tie(options.depth, options.run.write_trace, options.traces_failures, options.keeps_new_goldens,
                  options.records_replays);
}

/// With a `base`, they run its trials, and otherwise whole scenarios.
std::shared_ptr<platform::Workers> start_workers(const suite::SuiteOptions& options,
                                                 const std::vector<std::string>& plugins,
                                                 const std::optional<suite::Case>& base) {
  platform::Workers::Job job{hire_worker, wire::pack(lasting_part(options), plugins, base)};
  if (options.run.time_limit && !base) job.time_limit = options.run.time_limit->count();
  return std::make_shared<platform::Workers>(job, options.jobs);
}

}  // namespace

platform::Workers::Serve hire_worker(const std::string& brief) {
  suite::SuiteOptions options;
  std::vector<std::string> plugins;
  std::optional<suite::Case> base;
  wire::unpack(brief, lasting_part(options), plugins, base);
  options.resources.meshes = std::make_shared<assets::MeshStore>();
  if (!plugins.empty()) options.resources.models = std::make_shared<load::ModelCatalog>(catalog_of(plugins));
  if (base) return std::bind_front(&TrialServer::serve, std::make_shared<TrialServer>(*base, options));
  return [options](const std::string& request) mutable {
    suite::Case source;
    wire::unpack(request, source, changing_part(options));
    return wire::pack(evaluate(source, options));
  };
}

void isolate_scenarios(suite::SuiteOptions& options, const std::vector<std::string>& plugins) {
  if ((plugins.empty() && !options.run.time_limit) || !platform::Workers::are_possible()) return;
  const auto workers = start_workers(options, plugins, std::nullopt);
  options.delegate = [workers](const suite::Case& source, const suite::SuiteOptions& asked) {
    const auto began = std::chrono::steady_clock::now();
    const auto reply = workers->ask(wire::pack(source, changing_part(asked)));
    std::optional<suite::Outcome> outcome;
    if (const auto* death = std::get_if<platform::Workers::Death>(&reply)) {
      outcome = outcome_of(source, *death);
      outcome->seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    } else {
      wire::unpack(std::get<std::string>(reply), outcome);
    }
    return outcome;
  };
}

explore::BaseScenario isolated_base(const suite::Case& source, const suite::SuiteOptions& options,
                                    const std::vector<std::string>& plugins) {
  explore::BaseScenario base(source, options.overrides, options.resources, options.engines);
  if (plugins.empty() || !platform::Workers::are_possible()) return base;
  const auto workers = start_workers(options, plugins, source);
  const double dt = base.scenario().world.dt();
  base.delegate_trials(
      [workers, dt](const Node& document, const explore::TrialOptions& how, const std::string& which) {
        const auto reply = workers->ask(wire::pack(document, how, which));
        explore::Trial trial;
        if (const auto* death = std::get_if<platform::Workers::Death>(&reply)) {
          trial.failures.push_back({{std::string(name_of(Check::model))},
                                    rounded(static_cast<double>(death->tick) * dt),
                                    death->cause});
        } else {
          wire::unpack(std::get<std::string>(reply), trial);
        }
        return trial;
      });
  return base;
}

}  // namespace carrysim::cli
