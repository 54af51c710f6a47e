#include "explore/base_scenario.hpp"

#include <fmt/core.h>

#include "core/json_text.hpp"
#include "core/random.hpp"
#include "dynamics/engine.hpp"
#include "explore/paths.hpp"
#include "load/load.hpp"
#include "load/passes.hpp"
#include "load/wildcards.hpp"
#include "platform/files.hpp"
#include "scenario/caps.hpp"
#include "trace/trace.hpp"

namespace carrysim::explore {
namespace {

bool is_beside_the_run(std::string_view key) {
  constexpr std::array<std::string_view, 11> keys{
      "include",        "anchors", "vary",      "description", "tags", "expect_failure",
      "expect_warning", "trace",   "tolerance", "golden",      "skip"};
  return std::ranges::find(keys, key) != keys.end();
}

}  // namespace

BaseScenario::BaseScenario(const suite::Case& source, const std::vector<std::string>& typed,
                           load::Resources resources, std::vector<EngineName> engines)
    : resources_(std::move(resources)), engines_(std::move(engines)) {
  const std::vector<std::string> overrides =
      engines_.empty() ? typed : suite::Case{.engine = engines_.front()}.with_engine(typed);
  Diagnostics problems;
  document_ = load::assemble_document(platform::read_file(source.file, caps::file_bytes), source.file,
                                      overrides, problems, resources_);
  problems.throw_if_any();
  scenario_ = scenario_from(document_, resources_);
  load::refuse_idle_rules(scenario_);
  scenario_.name = source.name;
  if (const Node* block = document_.find("vary")) vary_block_ = *block;
  std::erase_if(document_.items, [](const Node& item) { return is_beside_the_run(item.key); });
  for (const std::string& text : overrides) {
    if (is_beside_the_run(text.substr(0, text.find_first_of(".=")))) continue;
    if (load::Assignment setting = load::parse_assignment("--set", text);
        !matches_nothing(document_, setting))
      overrides_.push_back(std::move(setting));
  }
}

Node BaseScenario::with(std::vector<load::Assignment> settings) const {
  std::ranges::stable_sort(settings, {},
                           [](const load::Assignment& setting) { return depth_of(setting.path); });
  Node document = document_;
  for (const load::Assignment& setting : settings) substitute(document, setting);
  load::drop_deleted(document);
  return document;
}

Scenario BaseScenario::load(const Node& document) const {
  Scenario scenario = scenario_from(document, resources_);
  scenario.name = name();
  return scenario;
}

std::vector<Diagnostic> BaseScenario::ignored_keys(const std::function<Node()>& sample, Node varied) const {
  try {
    return load(sample().add("vary", std::move(varied))).ignored_keys;
  } catch (const InputError&) {
    return {};  // The run of that sample reports it.
  }
}

std::string BaseScenario::fingerprint(const std::string& plan) const {
  std::string builds;
  for (const EngineName engine : engines_.empty() ? std::vector{scenario_.world.engine} : engines_)
    builds += to_string(dynamics::engine_type(engine).build);
  return fmt::format("{:016x}", stable_hash(to_json(load::settings_of(load(document_))) + plan + builds +
                                            std::to_string(trace::simulation_revision)));
}

std::string values_text(const std::vector<load::Assignment>& settings) {
  Node values = Node::list();
  for (const load::Assignment& setting : settings) values.items.push_back(setting.value);
  return "with " + to_json(values);
}

void substitute(Node& document, const load::Assignment& assignment) {
  const Node& value = assignment.value;
  const auto shape = std::ranges::find_if(value.items, load::is_shape_key);
  for (Node* target : load::reach(document, assignment.path, assignment.where, !value.is_null())) {
    if (shape != value.items.end())
      std::erase_if(target->items,
                    [&](const Node& item) { return load::is_shape_key(item) && item.key != shape->key; });
    load::overlay(*target, value);
  }
}

}  // namespace carrysim::explore
