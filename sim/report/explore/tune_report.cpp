#include <fmt/core.h>

#include <map>

#include "core/text.hpp"
#include "explore/results/results.hpp"
#include "load/yaml/emit.hpp"
#include "report/explore/reports.hpp"

namespace carrysim::report {
namespace {

Node score_node(const explore::Score& score) {
  Node failures = Node::list();
  for (const auto& [scenario, failure] : score.failures)
    failures.items.push_back(to_node(failure).add("scenario", Node::of(scenario)));
  return Node::map()
      .add("value", Node::number(score.value.value_or(infinity)))
      .add("failures", std::move(failures));
}

/// One for all scenarios if it can be, or else a YAML document for each group that can share one.
std::string fragments(const std::vector<explore::BaseScenario>& bases,
                      const std::vector<load::Assignment>& settings) {
  std::map<std::string, std::vector<std::string>> users;
  for (const explore::BaseScenario& base : bases)
    users[load::to_yaml(as_fragment(base, settings))].push_back(printable(base.name()));
  if (users.size() == 1) return users.begin()->first;
  std::string text;
  for (const auto& [yaml, names] : users) text += "--- # For " + join(names, ", ") + "\n" + yaml;
  return text;
}

}  // namespace

std::string describe(const explore::Score& score, std::size_t quantity) {
  const std::string value =
      score.value ? checks::format_quantity(*score.value, explore::quantities[quantity].unit) : "not shown";
  return score.failures.empty()
             ? value
             : fmt::format("{}, with {} failing", value, counted(score.failures.size(), "scenario"));
}

std::string tuned_yaml(const explore::TuneResult& result, const std::vector<explore::BaseScenario>& bases,
                       std::size_t quantity) {
  const bool gains = !result.as_written.passes() || result.best.value < result.as_written.value;
  return fmt::format("# {} {} (as written: {}{})\n# The best of {} settings. All checks pass in {}.\n{}",
                     explore::quantities[quantity].name, describe(result.best, quantity),
                     describe(result.as_written, quantity),
                     gains ? "" : ", which nothing in these ranges beats", result.tried,
                     counted(bases.size(), "scenario"), fragments(bases, result.settings));
}

Node tune_node(const explore::TuneResult& result, const std::vector<explore::BaseScenario>& bases,
               std::size_t quantity) {
  Node settings = Node::map();
  for (const load::Assignment& setting : result.settings) settings.add(setting.path, setting.value);
  Node scenarios = Node::list();
  for (const explore::BaseScenario& base : bases) scenarios.items.push_back(Node::of(base.name()));
  return Node::map()
      .add("format", Node::number(explore::result_format))
      .add("command", Node::of("tune"))
      .add("status",
           explore::status_node(result.best.passes() ? suite::Status::passed : suite::Status::failed,
                                result.interrupted))
      .add("interrupted", Node::boolean(result.interrupted))
      .add("metric", Node::of(explore::quantities[quantity].name))
      .add("scenarios", std::move(scenarios))
      .add("tried", Node::number(result.tried))
      .add("as_written", score_node(result.as_written))
      .add("best", score_node(result.best))
      .add("settings", std::move(settings));
}

std::string why_nothing_passed(const explore::TuneResult& result, std::size_t quantity) {
  if (result.tried == 0) return "interrupted before any settings were tried";
  if (result.best.failures.empty())
    return fmt::format("no run showed any {}; 'carrysim run' lists what a scenario shows",
                       explore::quantities[quantity].name);
  std::vector<std::string> settings;
  for (const load::Assignment& setting : result.settings)
    settings.push_back(setting.path + "=" + load::to_flow_yaml(setting.value));
  const auto& [scenario, failure] = result.best.failures.front();
  return fmt::format("none of the {} settings tried passes every check. The nearest, {}, fails in {}: {}",
                     result.tried, join(settings, " "), scenario, failure.message);
}

}  // namespace carrysim::report
