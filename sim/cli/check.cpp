#include "cli/ci_reports.hpp"
#include "cli/flags.hpp"
#include "explore/drift/ensemble.hpp"
#include "report/html/html.hpp"
#include "report/json.hpp"
#include "report/text/terminal.hpp"

namespace carrysim::cli {
namespace {

namespace fs = std::filesystem;

class CheckCommand final : public Command {
 public:
  Usage usage() override {
    return {
        "check",
        "The gate: run scenarios, apply their checks, and diff them against their goldens",
        flags_.suite_flags(
            {flags_.set_flag(),
             flags_.engine_flag(),
             flags_.timeout_flag(),
             {"--no-golden", "", &no_golden_, "Apply the checks alone"},
             {"--allow-drift", "", &allow_drift_,
              "Pass a changed run if its checks hold and its ensemble agrees with the stored one"},
             {"--fail-fast", "", &fail_fast_, "Skip what comes after the first failure"},
             reports_.junit_flag(),
             reports_.markdown_flag(),
             {"--html", "FILE", &html_file_, "Write a report with a 3D replay of each failure"},
             reports_.annotations_flag("Print GitHub annotations on the scenarios' lines"),
             {"--artifacts", "DIR", &artifacts_dir_, "Write the trace of each failure as DIR/NAME.json"}}),
        {"", "--tag doorway --junit report.xml --artifacts failures"}};
  }

  void claim_outputs() override {
    reports_.claim();
    outputs().claim("--html", html_file_, suite::FileKind::page);
    if (!outputs().claim_folder("--artifacts", artifacts_dir_)) return;
    // Other shards may be filling the same folder.
    const std::vector<suite::Case> cases = flags_.known_cases();
    const suite::Shard shard = flags_.shard_or_all();
    outputs().protect(cases);
    for (const suite::Case& source : cases) {
      if (!shard.contains(source.name)) continue;
      for (const EngineName engine : all_engines)
        outputs().claim("--artifacts", artifact_of(source, engine), suite::FileKind::trace);
    }
  }

  void report_abort(const std::vector<Diagnostic>& causes) override {
    const suite::SuiteResult result = aborted(causes);
    reports_.write(result);
    if (report::has_viewer() && outputs().holds(html_file_))
      outputs().write(html_file_, report::SuitePage().finish(result));
  }

  Exit run() override {
    reports_.begin(flags_.json());
    if (!html_file_.empty()) report::require_viewer("--html");
    suite::SuiteOptions options = flags_.options(no_golden_ ? suite::Depth::run : suite::Depth::compare);
    options.fail_fast = fail_fast_;
    options.traces_failures = !artifacts_dir_.empty();
    options.records_replays = !html_file_.empty();
    report::SuitePage page(options);
    const suite::SuiteResult result = run_suite(options, [&](suite::Outcome& outcome) {
      if (allow_drift_) explore::judge_drift(outcome, options);
      take(outcome);
      page.take_replay(outcome);
    });

    for (const fs::path& orphan : result.orphans) {
      report::Terminal::warnings({{Location::of(orphan.generic_string()),
                                   "no scenario uses this golden; 'carrysim update --prune' removes it"}});
    }
    reports_.annotate(result);
    if (flags_.json()) {
      print_json(report::to_node(result));
    } else {
      terminal_.line(report::tally(result), result.status() == suite::Status::passed
                                                ? report::Terminal::Tone::good
                                                : report::Terminal::Tone::bad);
    }
    reports_.write(result);
    if (!html_file_.empty()) outputs().write(html_file_, page.finish(result));
    return exit_for(result.status());
  }

 private:
  std::string artifact_of(const suite::Case& source, EngineName engine) const {
    return suite::trace_of(engine, fs::path(artifacts_dir_) / (source.name + ".json")).generic_string();
  }

  void take(const suite::Outcome& outcome) {
    if (flags_.json()) {
      report::Terminal::errors(outcome.errors);
    } else {
      terminal_.outcome(outcome);
    }
    if (!outcome.artifact.empty() && outcome.status() != suite::Status::passed)
      outputs().write(artifact_of(outcome.source, outcome.engine), outcome.artifact);
  }

  SharedFlags flags_;
  report::Terminal terminal_;
  bool no_golden_ = false;
  bool allow_drift_ = false;
  bool fail_fast_ = false;
  CiReports reports_{outputs()};
  std::string html_file_;
  std::string artifacts_dir_;
};

}  // namespace

std::unique_ptr<Command> check_command() { return std::make_unique<CheckCommand>(); }

}  // namespace carrysim::cli
