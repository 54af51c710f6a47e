#include "cli/flags.hpp"
#include "report/terminal.hpp"
#include "scenario/keys/publish.hpp"

namespace carrysim::cli {
namespace {

class SchemaCommand final : public Command {
 public:
  Usage usage() override {
    return {"schema",
            "Print the JSON Schema of scenarios, for completion in editors",
            {{"--markdown", "", &markdown_, "Print the reference page instead"}},
            {"> carrysim.schema.json"}};
  }

  Exit run() override {
    if (markdown_) {
      Terminal::raw(keys::reference_markdown());
    } else {
      print_json(keys::json_schema());
    }
    return Exit::passed;
  }

 private:
  bool markdown_ = false;
};

}  // namespace

std::unique_ptr<Command> schema_command() { return std::make_unique<SchemaCommand>(); }

}  // namespace carrysim::cli
