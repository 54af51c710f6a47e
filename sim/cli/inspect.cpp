#include "cli/flags.hpp"
#include "load/inspection.hpp"
#include "report/inspection.hpp"
#include "report/text/terminal.hpp"

namespace carrysim::cli {
namespace {

class InspectCommand final : public Command {
 public:
  Usage usage() override {
    return {"inspect",
            "List the bodies and markers of a level, and what was skipped",
            {{"FILE", "", &file_, "A Godot scene (.tscn) or a scenario", true},
             flags_.set_flag(),
             flags_.plugin_flag(),
             flags_.json_flag()},
            {"levels/lab.tscn", "scenarios/doorway_carry.yaml --json"}};
  }

  Exit run() override {
    const suite::SuiteOptions options = flags_.options(suite::Depth::load, file_);
    const load::Inspection found = load::inspect(file_, options.overrides, options.resources);
    if (flags_.json()) {
      print_json(report::to_node(found));
    } else {
      for (const std::string& line : report::lines_of(found)) report::Terminal().line(line);
    }
    report::Terminal::warnings(found.scenario.ignored_keys);
    report::Terminal::errors(found.errors);
    return found.errors.empty() ? Exit::passed : Exit::bad_input;
  }

 private:
  SharedFlags flags_;
  std::string file_;
};

}  // namespace

std::unique_ptr<Command> inspect_command() { return std::make_unique<InspectCommand>(); }

}  // namespace carrysim::cli
