#include "cli/flags.hpp"
#include "core/files.hpp"
#include "explore/ensemble.hpp"
#include "report/ci.hpp"
#include "report/html.hpp"
#include "report/json.hpp"
#include "report/terminal.hpp"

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
             flags_.timeout_flag(),
             {"--no-golden", "", &no_golden_, "Apply the checks alone"},
             {"--allow-drift", "", &allow_drift_,
              "Pass a changed run if its checks hold and its ensemble agrees with the stored one"},
             {"--fail-fast", "", &fail_fast_, "Skip what comes after the first failure"},
             {"--junit", "FILE", &junit_file_, "Write a JUnit XML report"},
             {"--markdown", "FILE", &markdown_file_, "Write a pull-request summary"},
             {"--html", "FILE", &html_file_, "Write a report with a 3D replay of each failure"},
             {"--annotations", "", &annotations_, "Print GitHub annotations on the scenarios' lines"},
             {"--artifacts", "DIR", &artifacts_dir_, "Write the trace of each failure as DIR/NAME.json"}}),
        {"", "--tag doorway --junit report.xml --artifacts failures"}};
  }

  Exit run() override {
    if (annotations_ && flags_.json())
      throw InputError({}, "--annotations and --json both need standard output; choose one");
    guard_report_path("--junit", junit_file_);
    guard_report_path("--markdown", markdown_file_);
    guard_report_path("--html", html_file_);
    if (!html_file_.empty()) require_viewer("--html");
    SuiteOptions options = flags_.options(no_golden_ ? Depth::run : Depth::compare);
    // A plugin's crash ends the command, and must not leave an earlier run's green reports behind.
    for (const std::string& report : {junit_file_, markdown_file_, html_file_}) {
      if (options.resources.models && fs::is_regular_file(fs::symlink_status(report))) fs::remove(report);
    }
    options.fail_fast = fail_fast_;
    options.traces_failures = !artifacts_dir_.empty();
    const SuiteResult result = run_suite(options, [&](Outcome& outcome) {
      if (allow_drift_) judge_drift(outcome, options);
      take(outcome);
    });

    for (const fs::path& orphan : result.orphans) {
      Terminal::warnings({{Location::of(orphan.string()),
                           "no scenario uses this golden; 'carrysim update --prune' removes it"}});
    }
    if (annotations_) Terminal::raw(github_annotations(result));
    if (flags_.json()) {
      print_json(to_node(result));
    } else {
      terminal_.line(tally(result),
                     result.status() == Status::passed ? Terminal::Tone::good : Terminal::Tone::bad);
    }
    if (!junit_file_.empty()) write_file(junit_file_, junit_report(result));
    if (!markdown_file_.empty()) write_file(markdown_file_, markdown_report(result));
    if (!html_file_.empty()) write_file(html_file_, html_report(result, options));
    return exit_for(result.status());
  }

 private:
  void take(const Outcome& outcome) const {
    if (flags_.json()) {
      Terminal::errors(outcome.errors);
    } else {
      terminal_.outcome(outcome);
    }
    if (artifacts_dir_.empty() || outcome.status() == Status::passed || !outcome.run ||
        outcome.run->trace.empty())
      return;
    const fs::path file = fs::path(artifacts_dir_) / (outcome.source.name + ".json");
    if (fs::weakly_canonical(fs::absolute(file)) ==
        fs::weakly_canonical(fs::absolute(outcome.source.golden))) {
      throw InputError(Location::of("--artifacts " + artifacts_dir_),
                       "that is the golden folder, and check never writes a golden");
    }
    write_file(file, outcome.run->trace);
  }

  SharedFlags flags_;
  Terminal terminal_;
  bool no_golden_ = false;
  bool allow_drift_ = false;
  bool fail_fast_ = false;
  bool annotations_ = false;
  std::string junit_file_;
  std::string markdown_file_;
  std::string html_file_;
  std::string artifacts_dir_;
};

}  // namespace

std::unique_ptr<Command> check_command() { return std::make_unique<CheckCommand>(); }

}  // namespace carrysim::cli
