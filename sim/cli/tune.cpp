#include <fmt/core.h>

#include "cli/flags.hpp"
#include "cli/progress.hpp"
#include "explore/tune/tune.hpp"
#include "platform/processes/interrupts.hpp"
#include "report/explore/reports.hpp"

namespace carrysim::cli {
namespace {

class TuneCommand final : public Command {
 public:
  Usage usage() override {
    return {"tune",
            "Search for the settings that minimize a metric while all checks pass, and print them as YAML",
            flags_.selection_flags({{"--vary", "PATH=RANGE", &vary_,
                                     "A setting to search, through A..B or among A,B,C; repeatable", true},
                                    {"--minimize", "METRIC", &metric_,
                                     "Such as lag, overshoot or jitter; its mean over the scenarios", true},
                                    {"--body", "NAME", &body_, "Take the metric of this body or pile alone"},
                                    {"--runs", "N", &budget_,
                                     "How many settings to try on each scenario, at most (default: 200)"},
                                    flags_.set_flag(),
                                    flags_.engine_flag(),
                                    flags_.json_flag()}),
            {"scenarios/doorway_carry.yaml --vary players.ann.carry.spring_constant=200..3000 --vary "
             "players.ann.carry.damping_constant=10..200 --minimize lag"}};
  }

  Exit run() override {
    const suite::SuiteOptions suite = flags_.options(suite::Depth::load);
    if (suite.engines.size() > 1)
      throw InputError(Location::of("--engine"), "tune takes one engine; check what it prints on the other");
    require_within("--runs", budget_, 1, 1'000'000);
    explore::TuneOptions options{.quantity = explore::quantity_index(metric_, "--minimize"),
                                 .body = body_,
                                 .budget = budget_,
                                 .jobs = suite.jobs};
    for (const std::string& text : vary_)
      options.knobs.push_back(explore::Knob::parse(text, suite.resources));
    const std::vector<explore::BaseScenario> bases = load_bases(suite);
    for (const explore::BaseScenario& base : bases)
      report::Terminal::warnings(ignored_keys(base, options.knobs));

    platform::catch_interrupts();
    Progress progress;
    options.interrupted = platform::next_interrupt();
    options.on_progress = [&](const explore::TuneResult& so_far) {
      progress.show(static_cast<double>(so_far.tried) / budget_, [&] {
        return fmt::format("{} tried, best {}", so_far.tried,
                           report::describe(so_far.best, options.quantity));
      });
    };
    const explore::TuneResult result = tune(bases, options);
    progress.clear();

    if (flags_.json()) {
      print_json(report::tune_node(result, bases, options.quantity));
    } else if (result.best.passes()) {
      report::Terminal::raw(report::tuned_yaml(result, bases, options.quantity));
    }
    if (!result.best.passes())
      report::Terminal::errors({{{}, report::why_nothing_passed(result, options.quantity)}});
    return result.interrupted ? Exit::interrupted : result.best.passes() ? Exit::passed : Exit::failed;
  }

 private:
  /// Controls are left out: they are meant to fail.
  std::vector<explore::BaseScenario> load_bases(suite::SuiteOptions options) const {
    std::vector<Diagnostic> errors;
    std::vector<suite::Case> cases;
    run_suite(options, [&](const suite::Outcome& outcome) {
      errors.insert(errors.end(), outcome.errors.begin(), outcome.errors.end());
      if (outcome.errors.empty() && !outcome.is_control) cases.push_back(outcome.source);
    });
    if (!errors.empty()) throw InputError(errors);
    if (cases.empty())
      throw InputError({}, "these scenarios are all known-bad controls, which tune leaves out");
    options.jobs = 1;  // Each subject has one run at a time.
    std::vector<explore::BaseScenario> bases;
    bases.reserve(cases.size());
    for (const suite::Case& source : cases) bases.push_back(flags_.base(source, options));
    return bases;
  }

  SharedFlags flags_;
  std::vector<std::string> vary_;
  std::string metric_;
  std::string body_;
  int budget_ = 200;
};

}  // namespace

std::unique_ptr<Command> tune_command() { return std::make_unique<TuneCommand>(); }

}  // namespace carrysim::cli
