#include <fmt/core.h>

#include "cli/flags.hpp"
#include "core/text.hpp"
#include "report/json.hpp"
#include "report/terminal.hpp"

namespace carrysim::cli {
namespace {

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
    const SuiteResult result = run_suite(flags_.options(Depth::load), [&](const Outcome& outcome) {
      Terminal::errors(outcome.errors);
      Terminal::warnings(outcome.warnings);
      warnings += outcome.warnings.size();
    });
    if (flags_.json()) {
      print_json(to_node(result));
    } else {
      Terminal().line(fmt::format("{} valid, {} invalid, {}", result.count(Status::passed),
                                  result.count(Status::error), counted(warnings, "warning")));
    }
    return exit_for(result.status());
  }

 private:
  SharedFlags flags_;
};

}  // namespace

std::unique_ptr<Command> validate_command() { return std::make_unique<ValidateCommand>(); }

}  // namespace carrysim::cli
