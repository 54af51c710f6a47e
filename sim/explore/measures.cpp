#include "explore/measures.hpp"

#include "core/json_text.hpp"
#include "core/text.hpp"

namespace carrysim::explore {

std::size_t quantity_index(const std::string& name, const std::string& flag) {
  std::vector<std::string> names;
  for (const Quantity& quantity : quantities) {
    if (name == quantity.name) return names.size();
    names.emplace_back(quantity.name);
  }
  throw InputError(Location::of(flag + " " + name), "expected " + either_of(names) + suggestion(name, names));
}

Measures measure(const Scene& scene, const checks::Findings& findings, const std::string& only) {
  Measures worst;
  const auto take = [&](std::size_t index, const std::string& name, std::optional<double> value) {
    if (!value || !std::isfinite(*value)) return;
    if (!only.empty() && name != only && family_of(scene, name) != only) return;
    if (!worst[index] || std::abs(*value) > std::abs(*worst[index])) worst[index] = rounded(*value) + 0.0;
  };
  for (const checks::Metrics& row : findings.metrics) {
    for (std::size_t i = 0; i < checks::metric_fields.size(); ++i)
      take(i, row.name, row.*checks::metric_fields[i].value);
  }
  for (const checks::Feel& row : findings.feel) {
    for (std::size_t i = 0; i < checks::feel_fields.size(); ++i)
      take(checks::metric_fields.size() + i, row.name, row.*checks::feel_fields[i].value);
  }
  return worst;
}

std::string family_of(const Scene& scene, const std::string& name) {
  const EntityId id = scene.find(name);
  const Body* body = id != no_entity ? scene[id].body : nullptr;
  return body != nullptr && !body->groups.empty() ? body->groups.front() : name;
}

void require_measurable(const Scenario& scenario, const std::string& only) {
  std::vector<std::string> names;
  for (const Body& body : scenario.bodies) {
    if (body.type == BodyType::dynamic) names.push_back(body.name);
  }
  for (const Player& player : scenario.players) names.push_back(player.name);
  for (const Pile& pile : scenario.piles) names.push_back(pile.name);
  if (only.empty() || std::ranges::find(names, only) != names.end()) return;
  throw InputError(
      Location::of("--body " + only),
      scenario.name + " has no dynamic body, pile or player of that name" + suggestion(only, names));
}

}  // namespace carrysim::explore
