#include <fmt/core.h>

#include <atomic>

#include "cli/flags.hpp"
#include "cli/progress.hpp"
#include "cli/result_output.hpp"
#include "core/text.hpp"
#include "explore/hunt/hunt.hpp"
#include "platform/processes/interrupts.hpp"
#include "report/explore/reports.hpp"

namespace carrysim::cli {
namespace {

constexpr int most_hunt_runs = 2'000'000'000;
constexpr int default_hunt_runs = 1000;

Check check_named(const std::string& name) {
  const std::optional<Check> check = enum_named<Check>(check_names, name);
  if (check && check != Check::expect_failure) return *check;
  std::vector<std::string> names(check_names.begin(), check_names.end());
  std::erase(names, name_of(Check::expect_failure));
  throw InputError(Location::of("--check " + name), "expected " + either_of(names) + suggestion(name, names));
}

class HuntCommand final : public Command {
 public:
  Usage usage() override {
    return {"hunt",
            "Run random variations of a scenario, and shrink those that fail",
            {{"FILE", "", &file_, "The scenario", true},
             {"--vary", "PATH=RANGE", &vary_,
              "Draw this key from A..B or A,B,C, over the scenario's vary block; repeatable"},
             {"--runs", "N", &runs_, "How many variations to draw (default: 1000)"},
             {"--time", "SECONDS", &seconds_, "Draw for this long on the clock"},
             {"--seed", "N", &seed_, "Another seed draws other variations (default: 1)"},
             {"--check", "NAME", &checks_, "Count only failures of this check; repeatable"},
             {"--body", "NAME", &body_, "Take metrics of this body or pile alone"},
             {"--steer", "", &steer_, "Also climb from near misses toward failures"},
             {"--no-shrink", "", &no_shrink_, "Write failing scenarios as they were drawn"},
             {"--show", "RUN", &shown_run_, "Print the scenario of this run instead of hunting"},
             output_.out_flag(),
             flags_.set_flag(),
             flags_.engine_flag(),
             flags_.plugin_flag(),
             flags_.shard_flag(),
             flags_.jobs_flag(),
             flags_.json_flag()},
            {"scenarios/hunts/rare_tunnel.yaml --time 10",
             "scenarios/doorway_carry.yaml --vary bodies.crate.mass=1..40 --vary "
             "'players.ann.input=[flick,shove]' --check tunneling"}};
  }

  void claim_outputs() override { output_.claim(); }

  Exit run() override {
    const suite::SuiteOptions options = flags_.options(suite::Depth::run, file_);
    output_.check_flags();
    const explore::HuntPlan plan = make_plan(options.selection.shard);
    const explore::BaseScenario base = flags_.base(suite::case_for(file_), options);
    const explore::Variation variation(base, vary_);
    if (variation.empty()) {
      throw InputError(
          Location::of(file_),
          "nothing varies; add a 'vary' block, or a flag such as --vary bodies.crate.mass=1..40");
    }
    const explore::Hunt hunt(variation, plan);
    report::Terminal::warnings(hunt.warnings());
    if (!shown_run_) return output_.deliver(carry_out(hunt, plan, options), flags_.json());

    require_within("--show", *shown_run_, 1, most_hunt_runs);
    if (flags_.json()) throw InputError({}, "--show prints YAML, so it cannot go with --json");
    report::Terminal::raw(hunt.yaml_of(*shown_run_));
    return Exit::passed;
  }

 private:
  explore::HuntPlan make_plan(const suite::Shard& shard) const {
    const int runs = runs_.value_or(seconds_ ? most_hunt_runs : default_hunt_runs);
    require_within("--runs", runs, 1, most_hunt_runs);
    require_within("--seed", seed_, 0, std::numeric_limits<int>::max());
    if (seconds_ && !(*seconds_ > 0))
      throw InputError(Location::of("--time"), "must be a number of seconds above 0");
    if (seconds_ && shard.count > 1)
      throw InputError({}, "--shard needs --runs instead of --time, so that the shards agree on the work");
    explore::HuntPlan plan{seed_, runs, steer_, !no_shrink_, {.body = body_}};
    for (const std::string& name : split_at_commas(checks_)) plan.trial.checks.push_back(check_named(name));
    return plan;
  }

  explore::HuntResult carry_out(const explore::Hunt& hunt, const explore::HuntPlan& plan,
                                const suite::SuiteOptions& options) const {
    platform::catch_interrupts();
    Progress progress;
    const suite::Shard& shard = options.selection.shard;
    const double draws = static_cast<double>(plan.runs) / static_cast<double>(shard.count);
    std::atomic<bool> has_begun = false;
    const auto out_of_time = [&] { return has_begun && seconds_ && progress.seconds() > *seconds_; };
    const auto show = [&](const explore::Tally& tally) {
      has_begun = true;
      const auto done = static_cast<double>(tally.draws());
      progress.show(std::max(done / draws, progress.seconds() / seconds_.value_or(infinity)), [&] {
        return fmt::format("{} runs, {} failed, {:.0f} a second", report::grouped(tally.runs + tally.steered),
                           report::grouped(tally.failed + tally.steered_failed),
                           static_cast<double>(tally.runs + tally.steered) / progress.seconds());
      });
    };
    explore::HuntResult result =
        hunt.search({shard, options.jobs, out_of_time, platform::next_interrupt(), show});
    const explore::StopRequest stop_shrinking = platform::next_interrupt();
    if (!result.tally.groups.empty())
      progress.say(fmt::format("shrinking {}; Ctrl-C writes them as they are",
                               counted(result.tally.groups.size(), "failure")));
    hunt.write_up(result, options.jobs, stop_shrinking);
    return result;
  }

  SharedFlags flags_;
  ResultOutput output_{outputs()};
  std::string file_;
  std::vector<std::string> vary_;
  std::vector<std::string> checks_;
  std::string body_;
  std::optional<int> runs_;
  std::optional<double> seconds_;
  std::optional<int> shown_run_;
  int seed_ = 1;
  bool steer_ = false;
  bool no_shrink_ = false;
};

}  // namespace

std::unique_ptr<Command> hunt_command() { return std::make_unique<HuntCommand>(); }

}  // namespace carrysim::cli
