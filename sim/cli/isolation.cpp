#include "cli/isolation.hpp"

#include "cli/wire.hpp"
#include "cli/workers.hpp"
#include "core/json_text.hpp"
#include "scenario/mesh/store.hpp"

namespace carrysim::cli {
namespace {

/// A fork would lose the threads that a plugin started as it was loaded, as some languages' runtimes do.
bool can_fork() {
  static const bool has_one_thread = [] {
    std::error_code ignored;
    return std::distance(std::filesystem::directory_iterator("/proc/self/task", ignored), {}) <= 1;
  }();
  return has_one_thread;
}

/// With a store of its own, whose lock no thread here can hold at the fork.
Resources for_workers(Resources resources) {
  resources.meshes = std::make_shared<MeshStore>();
  return resources;
}

Outcome outcome_of(const Case& source, const Workers::Death& death) {
  Outcome outcome{.source = source, .where = {Location::of(source.file.string()).file, 1, 1}};
  Run& run =
      outcome.run.emplace(Run{.ticks = death.tick, .timed_out = death.timed_out, .death = death.cause});
  if (!death.timed_out) {
    run.findings.failures.push_back(
        {.check = Check::model, .tick = death.tick, .message = death.cause, .where = outcome.where});
  }
  return outcome;
}

/// Runs a subject's trials inside a worker.
class TrialServer {
 public:
  explicit TrialServer(Subject subject) : subject_(std::move(subject)) {}

  std::string serve(const std::string& request) {
    Node document;
    TrialOptions options;
    std::string which;
    wire::unpack(request, document, options, which);
    const Bench& bench = benches_.try_emplace(wire::pack(options), subject_, options).first->second;
    return wire::pack(bench.run(document, which));
  }

 private:
  Subject subject_;
  std::map<std::string, Bench> benches_;
};

}  // namespace

void isolate_scenarios(SuiteOptions& options) {
  if ((!options.resources.models && !options.run.time_limit) || !can_fork()) return;
  SuiteOptions inside = options;
  inside.resources = for_workers(options.resources);
  const auto workers = std::make_shared<Workers>([inside](const std::string& request) {
    Case source;
    SuiteOptions asked = inside;
    wire::unpack(request, source, asked.depth, asked.run.write_trace, asked.traces_failures);
    return wire::pack(evaluate(source, asked));
  });
  options.delegate = [workers](const Case& source, const SuiteOptions& asked) {
    const auto began = std::chrono::steady_clock::now();
    const auto& limit = asked.run.time_limit;
    const auto reply =
        workers->ask(wire::pack(source, asked.depth, asked.run.write_trace, asked.traces_failures),
                     limit ? std::optional(limit->count()) : std::nullopt);
    std::optional<Outcome> outcome;
    if (const auto* death = std::get_if<Workers::Death>(&reply)) {
      outcome = outcome_of(source, *death);
      outcome->seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    } else {
      wire::unpack(std::get<std::string>(reply), outcome);
    }
    return outcome;
  };
}

Subject isolated_subject(const Case& source, const SuiteOptions& options) {
  Subject subject(source, options.overrides, options.resources);
  if (!options.resources.models || !can_fork()) return subject;
  const auto server =
      std::make_shared<TrialServer>(Subject(source, options.overrides, for_workers(options.resources)));
  const auto workers =
      std::make_shared<Workers>([server](const std::string& request) { return server->serve(request); });
  const double dt = subject.scenario().world.dt();
  subject.delegate_trials(
      [workers, dt](const Node& document, const TrialOptions& how, const std::string& which) {
        const auto reply = workers->ask(wire::pack(document, how, which), std::nullopt);
        Trial trial;
        if (const auto* death = std::get_if<Workers::Death>(&reply)) {
          trial.faults.push_back({{std::string(name_of(Check::model))},
                                  rounded(static_cast<double>(death->tick) * dt),
                                  death->cause});
        } else {
          wire::unpack(std::get<std::string>(reply), trial);
        }
        return trial;
      });
  return subject;
}

}  // namespace carrysim::cli
