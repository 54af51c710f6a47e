#include "cli/flags.hpp"
#include "report/json.hpp"
#include "report/text/terminal.hpp"
#include "trace/reader.hpp"

namespace carrysim::cli {
namespace {

class DiffCommand final : public Command {
 public:
  Usage usage() override {
    return {"diff",
            "Compare two traces",
            {{"GOLDEN", "", &golden_file_, "The trace from before", true},
             {"ACTUAL", "", &actual_file_, "The trace from after, whose scenario sets the tolerance", true},
             flags_.json_flag()},
            {"golden/doorway_carry.json failures/doorway_carry.json"}};
  }

  Exit run() override {
    const trace::TraceStream golden = trace::open_trace(golden_file_);
    const trace::Diff diff = compare(golden, trace::open_trace(actual_file_));
    if (flags_.json()) {
      print_json(report::to_node(diff));
    } else {
      const report::Terminal terminal;
      terminal.line(name_of(diff.verdict),
                    diff.passes() ? report::Terminal::Tone::good : report::Terminal::Tone::bad);
      terminal.remarks(report::explain(diff), 2);
    }
    return diff.passes() ? Exit::passed : Exit::failed;
  }

 private:
  SharedFlags flags_;
  std::string golden_file_;
  std::string actual_file_;
};

}  // namespace

std::unique_ptr<Command> diff_command() { return std::make_unique<DiffCommand>(); }

}  // namespace carrysim::cli
