#include <map>

#include "load/keys/form.hpp"
#include "load/passes.hpp"

namespace carrysim::load {
namespace {

void fill_in(Body& body, const Node& keys, PhysicsRules rules) {
  const auto is_left_out = [](const Node& map, const char* key) { return keys::given(map, key) == nullptr; };
  const bool as_in_godot = rules == PhysicsRules::godot;
  if (as_in_godot && is_left_out(keys, "friction")) body.friction = 1;
  if (as_in_godot && is_left_out(keys, "angular_damping")) body.angular_damping = 0;
  if (body.carryable && (as_in_godot || !is_left_out(keys, "linear_damping")) &&
      is_left_out(*keys.find("carryable"), "normal_damping"))
    body.carryable->normal_damping = body.linear_damping;
}

}  // namespace

void fill_in_defaults(const Node& document, Scenario& scenario) {
  const PhysicsRules rules = scenario.world.rules;
  if (rules == PhysicsRules::godot && keys::given(*document.find("world"), "ambient_damping") == nullptr)
    scenario.world.ambient_damping = 0.1;
  const auto entries_of = [&](const char* key) {
    std::map<std::string_view, const Node*> entries;
    if (const Node* section = document.find(key)) {
      for (const Node& entry : section->items) entries.emplace(entry.key, &entry);
    }
    return entries;
  };
  const auto bodies = entries_of("bodies");
  for (Body& body : scenario.bodies) fill_in(body, *bodies.at(body.name), rules);
  const auto piles = entries_of("piles");
  for (Pile& pile : scenario.piles) fill_in(pile.piece, *piles.at(pile.name), rules);
}

}  // namespace carrysim::load
