#include "report/explore/tune_report.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "scenario/yaml/emit.hpp"

namespace carrysim {
namespace {

Node score_node(const Score& score) {
  return Node::map()
      .add("value", Node::number(score.value.value_or(infinity)))
      .add("failures", Node::words(score.complaints));
}

}  // namespace

std::string describe(const Score& score, std::size_t quantity) {
  const std::string value =
      score.value ? format_quantity(*score.value, quantities[quantity].unit) : "not shown";
  return score.complaints.empty()
             ? value
             : fmt::format("{}, with {} failing", value, counted(score.complaints.size(), "scenario"));
}

std::string tuned_yaml(const TuneResult& result, const std::vector<Subject>& subjects, std::size_t quantity) {
  return fmt::format("# {} {} (as written: {})\n# The best of {} settings. All checks pass in {}.\n{}",
                     quantities[quantity].name, describe(result.best, quantity),
                     describe(result.as_written, quantity), result.tried,
                     counted(subjects.size(), "scenario"), to_yaml(as_fragment(subjects, result.settings)));
}

Node tune_node(const TuneResult& result, const std::vector<Subject>& subjects, std::size_t quantity) {
  Node settings = Node::map();
  for (const Assignment& setting : result.settings) settings.add(setting.path, setting.value);
  Node scenarios = Node::list();
  for (const Subject& subject : subjects) scenarios.items.push_back(Node::of(subject.name()));
  return Node::map()
      .add("status", Node::of(result.best.passes() ? "passed" : "failed"))
      .add("metric", Node::of(quantities[quantity].name))
      .add("scenarios", std::move(scenarios))
      .add("tried", Node::number(result.tried))
      .add("as_written", score_node(result.as_written))
      .add("best", score_node(result.best))
      .add("settings", std::move(settings));
}

std::string why_nothing_passed(const TuneResult& result, std::size_t quantity) {
  if (result.tried == 0) return "interrupted before any settings were tried";
  if (result.best.complaints.empty())
    return fmt::format("no run showed any {}; 'carrysim run' lists what a scenario shows",
                       quantities[quantity].name);
  std::vector<std::string> settings;
  for (const Assignment& setting : result.settings)
    settings.push_back(setting.path + "=" + to_flow_yaml(setting.value));
  return fmt::format("none of the {} settings tried passes every check. The nearest, {}, fails in {}",
                     result.tried, join(settings, " "), result.best.complaints.front());
}

}  // namespace carrysim
