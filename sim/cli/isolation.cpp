#include "cli/flags.hpp"
#include "cli/wire.hpp"
#include "core/json_text.hpp"
#include "platform/processes/workers.hpp"

namespace carrysim::cli {
namespace {

suite::Outcome outcome_of(const suite::Case& source, const platform::Workers::Death& death) {
  suite::Outcome outcome{.source = source,
                         .engine = source.engine.value_or(EngineName::bullet),
                         .where = {Location::of(source.file.string()).file, 1, 1}};
  judge::Run& run = outcome.run.emplace(
      judge::Run{.ticks = death.tick, .timed_out = death.timed_out, .death = death.cause});
  if (!death.timed_out) {
    run.findings.failures.push_back(
        {.check = Check::model, .tick = death.tick, .message = death.cause, .where = outcome.where});
  }
  return outcome;
}

/// Runs a subject's trials inside a worker.
class TrialServer {
 public:
  explicit TrialServer(const explore::BaseScenario& base) : base_(base) {}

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
  const explore::BaseScenario& base_;
  std::map<std::string, explore::TrialRunner> runners_;
};

}  // namespace

void isolate_scenarios(suite::SuiteOptions& options) {
  if ((!options.resources.models && !options.run.time_limit) || !platform::can_fork()) return;
  const auto serve = [&options](const std::string& request) {
    suite::Case source;
    suite::SuiteOptions asked = options;
    wire::unpack(request, source, asked.depth, asked.run.write_trace, asked.traces_failures,
                 asked.records_replays);
    return wire::pack(evaluate(source, asked));
  };
  const auto& limit = options.run.time_limit;
  const auto workers = std::make_shared<platform::Workers>(
      serve, options.jobs, limit ? std::optional(limit->count()) : std::nullopt);
  options.delegate = [workers](const suite::Case& source, const suite::SuiteOptions& asked) {
    const auto began = std::chrono::steady_clock::now();
    const auto reply = workers->ask(
        wire::pack(source, asked.depth, asked.run.write_trace, asked.traces_failures, asked.records_replays));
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

explore::BaseScenario isolated_base(const suite::Case& source, const suite::SuiteOptions& options) {
  explore::BaseScenario base(source, options.overrides, options.resources, options.engines);
  if (!options.resources.models || !platform::can_fork()) return base;
  TrialServer server(base);
  const auto workers = std::make_shared<platform::Workers>(
      [&](const std::string& request) { return server.serve(request); }, options.jobs);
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
