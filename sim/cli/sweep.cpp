#include <fmt/core.h>

#include "cli/flags.hpp"
#include "cli/progress.hpp"
#include "cli/result_output.hpp"
#include "explore/sweep/sweep.hpp"
#include "platform/processes/interrupts.hpp"

namespace carrysim::cli {
namespace {

class SweepCommand final : public Command {
 public:
  Usage usage() override {
    return {"sweep",
            "Run a scenario over a grid of settings, and tabulate its metrics",
            {{"FILE", "", &file_, "The scenario", true},
             {"--vary", "PATH=VALUES", &vary_,
              "One axis of the grid: A,B,C or A..B, 'A..B log', 'A..B step S'; repeatable", true},
             {"--steps", "N", &steps_, "How many values a range without a step gives (default: 5)"},
             {"--body", "NAME", &body_, "Take metrics of this body or pile alone"},
             output_.metric_flag(),
             output_.csv_flag(),
             output_.html_flag(),
             flags_.set_flag(),
             flags_.engine_flag(),
             flags_.plugin_flag(),
             flags_.shard_flag(),
             flags_.jobs_flag(),
             flags_.json_flag()},
            {"scenarios/doorway_carry.yaml --vary players.ann.carry.model=force_spring,guarded --vary "
             "world.tick_rate=30,60,120",
             "scenarios/doorway_carry.yaml --vary bodies.crate.mass=5..35 --vary "
             "players.ann.carry.spring_constant=400..1200 --html lag.html --metric lag"}};
  }

  void claim_outputs() override { output_.claim(); }

  Exit run() override {
    const suite::SuiteOptions options = flags_.options(suite::Depth::run, file_);
    output_.check_flags();
    require_within("--steps", steps_, 2, 1'000'000);
    std::vector<explore::Axis> axes;
    for (const std::string& text : vary_)
      axes.push_back(explore::Axis::parse(text, steps_, options.resources));
    if (options.engines.size() > 1) axes.push_back(explore::Axis::of(options.engines));
    const explore::BaseScenario base = flags_.base(suite::case_for(file_), options);
    report::Terminal::warnings(ignored_keys(base, axes));

    platform::catch_interrupts();
    Progress progress;
    const auto show = [&](std::uint64_t done, std::uint64_t total) {
      progress.show(static_cast<double>(done) / static_cast<double>(total),
                    [&] { return fmt::format("{} of {} runs", done, total); });
    };
    const explore::SweepResult result =
        sweep(base, std::move(axes), body_,
              {options.selection.shard, options.jobs, platform::next_interrupt(), show});
    progress.clear();
    return output_.deliver(result, flags_.json());
  }

 private:
  SharedFlags flags_;
  ResultOutput output_{outputs()};
  std::string file_;
  std::vector<std::string> vary_;
  std::string body_;
  int steps_ = 5;
};

}  // namespace

std::unique_ptr<Command> sweep_command() { return std::make_unique<SweepCommand>(); }

}  // namespace carrysim::cli
