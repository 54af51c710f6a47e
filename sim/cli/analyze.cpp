#include <fmt/core.h>

#include "cli/ci_reports.hpp"
#include "cli/flags.hpp"
#include "core/text.hpp"
#include "judge/recorded.hpp"
#include "load/load.hpp"
#include "report/json.hpp"
#include "report/text/terminal.hpp"

namespace carrysim::cli {
namespace {

class AnalyzeCommand final : public Command {
 public:
  Usage usage() override {
    return {
        "analyze",
        "Apply the checks to motion recorded in another engine",
        {{"RECORDING", "", &recording_file_,
          "CSV or JSON Lines: time, body, x, y, z, and perhaps qx, qy, qz, qw", true},
         {"--scene", "SCENARIO", &scene_file_, "The scenario that gives the shapes, limits and expectations",
          true},
         {"--trace", "OUT", &trace_file_, "Write a trace here, for diff and view, even if a check fails"},
         {"--up", "y|z", &up_, "The axis that is up in the recording (default: y)"},
         {"--left-handed", "", &left_handed_, "Its axes are left-handed, as in Unity and Unreal"},
         {"--right-handed", "", &right_handed_,
          "They are right-handed; needed only if the rows do not show it"},
         {"--units", "m|cm|mm", &units_, "Its unit of length (default: what its header says, or m)"},
         {"--encoding", "NAME", &encoding_, "Its encoding, such as windows-1252 (default: UTF-8)"},
         {"--ignore", "NAME", &ignored_, "Leave out the rows of bodies with this name or glob; repeatable"},
         reports_.junit_flag(),
         reports_.markdown_flag(),
         reports_.annotations_flag("Print GitHub annotations on the recording's lines"),
         flags_.set_flag(),
         flags_.plugin_flag(),
         flags_.json_flag()},
        {"run.csv --scene scenarios/doorway_carry.yaml --trace run.json",
         "unreal.csv --scene scenarios/doorway_carry.yaml --up z --left-handed --units cm"}};
  }

  void claim_outputs() override {
    outputs().protect(recording_file_, "the recording");
    if (!scene_file_.empty()) outputs().protect({suite::case_for(scene_file_)});
    outputs().claim("--trace", trace_file_, suite::FileKind::trace);
    reports_.claim();
  }

  void report_abort(const std::vector<Diagnostic>& causes) override { reports_.write(aborted(causes)); }

  Exit run() override {
    reports_.begin(flags_.json());
    const suite::SuiteOptions options = flags_.options(suite::Depth::run, scene_file_);
    const recording::Conventions conventions = stated_conventions();

    suite::Outcome outcome{.source = {recording_file_, recording_file_},
                           .where = Location::of(recording_file_)};
    recording::RecordingClock clock;
    try {
      Scenario scenario = load_scenario(scene_file_, options.overrides, options.resources);
      scenario.name = suite::case_for(scene_file_).name;
      outcome.is_control = !scenario.expect_failure.empty();
      const recording::MotionLog log = read_motion_log(recording_file_, conventions, ignored_, encoding_);
      judge::Analysis analysis = judge::analyze(log, std::move(scenario), !trace_file_.empty());
      clock = analysis.clock;
      outcome.warnings = std::move(analysis.warnings);
      outcome.run = std::move(analysis.run);
    } catch (const InputError& error) {
      outcome.errors = error.problems();
    }
    if (outcome.run && !trace_file_.empty()) outputs().write(trace_file_, outcome.run->trace);
    report(outcome, clock);
    suite::SuiteResult result;
    result.outcomes.push_back(std::move(outcome));
    reports_.annotate(result);
    reports_.write(result);
    return exit_for(result.status());
  }

 private:
  recording::Conventions stated_conventions() const {
    const std::string axis = lowercase(up_);
    if (axis != "y" && axis != "z") throw InputError(Location::of("--up " + up_), "must be y or z");
    const std::optional<double> meters = recording::meters_in(lowercase(units_));
    if (!units_.empty() && !meters)
      throw InputError(Location::of("--units " + units_), "must be m, cm or mm");
    if (left_handed_ && right_handed_) throw InputError({}, "give --left-handed or --right-handed, not both");
    return {axis == "z", left_handed_, meters, right_handed_};
  }

  void report(const suite::Outcome& outcome, const recording::RecordingClock& clock) const {
    if (flags_.json()) {
      Node result = report::to_node(outcome, true);
      result.find("scenario")->text = suite::case_for(scene_file_).name;
      const Node timing = Node::map()
                              .add("start", Node::number(clock.start))
                              .add("tick_rate", Node::number(clock.tick_rate))
                              .add("even", Node::boolean(clock.own_rate > 0));
      print_json(result.add("clock", outcome.run ? timing : Node()));
    }
    if (flags_.json() || !outcome.run) {
      report::Terminal::warnings(outcome.warnings);
      return report::Terminal::errors(outcome.errors);
    }
    const report::Terminal terminal;
    terminal.outcome(outcome);
    const double seconds = static_cast<double>(outcome.run->ticks) / clock.tick_rate;
    const std::string steps =
        clock.own_rate > 0 ? fmt::format("even steps of {:.6g} Hz", clock.own_rate) : "uneven steps";
    terminal.remarks(
        {{"clock", fmt::format("{:.2f} s in {}, judged at {:.6g} Hz", seconds, steps, clock.tick_rate)}}, 6);
    terminal.details(*outcome.run);
  }

  SharedFlags flags_;
  CiReports reports_{outputs()};
  std::string recording_file_;
  std::string scene_file_;
  std::string trace_file_;
  std::string up_ = "y";
  std::string units_;
  std::string encoding_;
  bool left_handed_ = false;
  bool right_handed_ = false;
  std::vector<std::string> ignored_;
};

}  // namespace

std::unique_ptr<Command> analyze_command() { return std::make_unique<AnalyzeCommand>(); }

}  // namespace carrysim::cli
