#include "cli/flags.hpp"
#include "load/keys/tables.hpp"
#include "report/text/terminal.hpp"

namespace carrysim::cli {
namespace {

class SchemaCommand final : public Command {
 public:
  Usage usage() override {
    return {"schema",
            "Print the JSON Schema of scenarios, for completion in editors",
            {{"--markdown", "", &markdown_, "Print the reference page instead"},
             {"--project", "", &project_, "Print the schema of carrysim.yaml instead"},
             flags_.plugin_flag()},
            {"> carrysim.schema.json"}};
  }

  Exit run() override {
    if (markdown_ && project_) throw InputError({}, "give --markdown or --project, not both");
    const auto models = flags_.options(suite::Depth::load).resources.models;
    if (models && !models->refusal().empty()) throw InputError({}, models->refusal());
    const load::keys::Form& format = *(models ? models->format() : load::keys::scenario()).form;
    if (markdown_) {
      report::Terminal::raw(load::keys::reference_markdown(format));
    } else {
      print_json(load::keys::json_schema(project_ ? load::project_form(format) : format));
    }
    return Exit::passed;
  }

 private:
  SharedFlags flags_;
  bool markdown_ = false;
  bool project_ = false;
};

}  // namespace

std::unique_ptr<Command> schema_command() { return std::make_unique<SchemaCommand>(); }

}  // namespace carrysim::cli
