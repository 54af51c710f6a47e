#include "cli/flags.hpp"
#include "report/html/html.hpp"
#include "report/json.hpp"
#include "report/text/profile.hpp"
#include "report/text/terminal.hpp"

namespace carrysim::cli {
namespace {

/// The golden is only a ghost in the replay, and has no say in the verdict.
suite::Outcome without_golden(suite::Outcome outcome) {
  outcome.golden = suite::GoldenState::unused;
  outcome.diff = {};
  outcome.replay.reset();
  return outcome;
}

class RunCommand final : public Command {
 public:
  Usage usage() override {
    return {"run",
            "Simulate one scenario and apply its checks",
            {{"FILE", "", &file_, "The scenario", true},
             {"--trace", "OUT", &trace_file_, "Write the trace here, even if a check fails"},
             {"--html", "OUT", &html_file_,
              "Write a 3D replay here, with the golden as a ghost, even if a check fails"},
             {"--profile", "", &profiles_, "Show the time that each stage takes"},
             flags_.set_flag(),
             flags_.engine_flag(),
             flags_.plugin_flag(),
             flags_.timeout_flag(),
             flags_.jobs_flag(),
             flags_.golden_dir_flag(),
             flags_.json_flag()},
            {"scenarios/doorway_carry.yaml --set players.ann.carry.max_strength=60 --trace strong.json"}};
  }

  void claim_outputs() override {
    if (!file_.empty()) outputs().protect({suite::case_for(file_, flags_.golden_dir())});
    outputs().claim("--trace", trace_file_, suite::FileKind::trace);
    outputs().claim("--html", html_file_, suite::FileKind::page);
  }

  Exit run() override {
    suite::SuiteOptions options =
        flags_.options(html_file_.empty() ? suite::Depth::run : suite::Depth::preview, file_);
    options.run.write_trace = !trace_file_.empty();
    options.records_replays = !html_file_.empty();
    if (!html_file_.empty()) report::require_viewer("--html");
    report::Profile profile;
    if (profiles_) {
      options.run.stages = profile.observer();
      options.delegate = nullptr;  // The observer must be in the process of the run.
    }
    if (options.engines.size() > 1 && (profiles_ || !trace_file_.empty()))
      throw InputError(Location::of("--engine"), "--trace and --profile take one engine");
    std::vector<suite::Outcome> compared =
        evaluate_on_engines(suite::case_for(file_, options.golden_dir), options);
    suite::SuiteResult result;
    std::ranges::transform(compared, std::back_inserter(result.outcomes), without_golden);
    const suite::Outcome& first = result.outcomes.front();
    if (!trace_file_.empty() && first.run && !first.run->trace.empty())
      outputs().write(trace_file_, first.run->trace);
    if (!html_file_.empty())
      outputs().write(html_file_,
                      report::html_report(result.outcomes, std::move(compared), options.resources));

    if (flags_.json()) {
      Node node = report::to_node(first, true);
      if (profiles_ && first.run) node.add("profile", profile.to_node());
      if (result.outcomes.size() > 1)
        node.add("second_opinion", report::to_node(result.outcomes.back(), true));
      print_json(node);
    }
    for (const suite::Outcome& outcome : result.outcomes) print(outcome, profile);
    return exit_for(result.status());
  }

 private:
  void print(const suite::Outcome& outcome, const report::Profile& profile) const {
    if (flags_.json() || !outcome.run) {
      report::Terminal::warnings(outcome.warnings);
      return report::Terminal::errors(outcome.errors);
    }
    const report::Terminal terminal;
    terminal.outcome(outcome);
    terminal.details(*outcome.run);
    if (profiles_) terminal.remarks(profile.remarks(outcome.run->ticks), 6);
  }

  SharedFlags flags_;
  std::string file_;
  std::string trace_file_;
  std::string html_file_;
  bool profiles_ = false;
};

}  // namespace

std::unique_ptr<Command> run_command() { return std::make_unique<RunCommand>(); }

}  // namespace carrysim::cli
