#include <fmt/core.h>

#include "cli/flags.hpp"
#include "core/text.hpp"
#include "report/json.hpp"
#include "report/text/terminal.hpp"
#include "trace/records.hpp"

namespace carrysim::cli {
namespace {

Node listing(const suite::Outcome& outcome) {
  Node node = Node::map();
  node.add("scenario", Node::of(outcome.source.name))
      .add("file", Node::of(outcome.source.file.generic_string()));
  node.add("description", Node::of(outcome.description)).add("tags", Node::words(outcome.tags));
  node.add("control", Node::boolean(outcome.is_control));
  node.add("golden_file", outcome.keeps_golden ? Node::of(outcome.source.golden.generic_string()) : Node());
  return node.add("errors", trace::list_node(outcome.errors));
}

void print_table(const suite::SuiteResult& result) {
  std::size_t width = 0;
  for (const suite::Outcome& outcome : result.outcomes) width = std::max(width, outcome.source.name.size());
  const report::Terminal terminal;
  for (const suite::Outcome& outcome : result.outcomes) {
    std::string about =
        outcome.errors.empty() ? replaced(outcome.description, {{"\n", " "}}) : "(cannot be read)";
    if (!outcome.tags.empty()) about += " [" + join(outcome.tags, ", ") + "]";
    terminal.line(about.empty() ? outcome.source.name
                                : fmt::format("{:<{}}  {}", outcome.source.name, width, about));
  }
}

class ListCommand final : public Command {
 public:
  Usage usage() override {
    return {
        "list", "List scenarios with their descriptions and tags", flags_.suite_flags({}), {"--tag control"}};
  }

  Exit run() override {
    const suite::SuiteResult result =
        run_suite(flags_.options(suite::Depth::load),
                  [](const suite::Outcome& outcome) { report::Terminal::errors(outcome.errors); });
    if (flags_.json()) {
      Node scenarios = Node::list();
      for (const suite::Outcome& outcome : result.outcomes) scenarios.items.push_back(listing(outcome));
      print_json(Node::map().add("scenarios", std::move(scenarios)));
    } else {
      print_table(result);
    }
    return exit_for(result.status());
  }

 private:
  SharedFlags flags_;
};

}  // namespace

std::unique_ptr<Command> list_command() { return std::make_unique<ListCommand>(); }

}  // namespace carrysim::cli
