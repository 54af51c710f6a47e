#include <fmt/core.h>

#include "cli/flags.hpp"
#include "core/text.hpp"
#include "explore/vary/variation.hpp"
#include "report/json.hpp"
#include "report/text/terminal.hpp"

namespace carrysim::cli {
namespace {

/// A plain run ignores the `vary` block, so only this and a hunt look into it.
std::vector<Diagnostic> mistakes_in_vary(const suite::Case& source, const suite::SuiteOptions& options) {
  try {
    const explore::BaseScenario base(source, options.overrides, options.resources);
    const explore::Variation variation(base, {});
  } catch (const InputError& error) {
    return error.problems();
  }
  return {};
}

class ValidateCommand final : public Command {
 public:
  Usage usage() override {
    return {"validate",
            "Report mistakes in scenarios without running them",
            flags_.suite_flags({flags_.set_flag()}),
            {"scenarios/doorway_carry.yaml"}};
  }

  Exit run() override {
    std::size_t warnings = 0;
    const suite::SuiteOptions options = flags_.options(suite::Depth::load);
    const suite::SuiteResult result = run_suite(options, [&](suite::Outcome& outcome) {
      if (outcome.errors.empty()) outcome.errors = mistakes_in_vary(outcome.source, options);
      report::Terminal::errors(outcome.errors);
      report::Terminal::warnings(outcome.warnings);
      warnings += outcome.warnings.size();
    });
    if (flags_.json()) {
      print_json(report::to_node(result));
    } else {
      report::Terminal().line(fmt::format("{} valid, {} invalid, {}", result.count(suite::Status::passed),
                                          result.count(suite::Status::error), counted(warnings, "warning")));
    }
    return exit_for(result.status());
  }

 private:
  SharedFlags flags_;
};

}  // namespace

std::unique_ptr<Command> validate_command() { return std::make_unique<ValidateCommand>(); }

}  // namespace carrysim::cli
