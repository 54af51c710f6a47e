#include "load/ignored.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "scenario/custom_model.hpp"
#include "load/keys/custom_carry.hpp"
#include "load/keys/tables.hpp"

namespace carrysim {
namespace {

/// Besides the keys that all models share.
std::vector<std::string_view> own_keys(const CarrySettings& carry) {
  switch (carry.model) {
    case Model::force_spring:
      return {"turn_strength",    "max_turn_speed",       "spring_constant",
              "damping_constant", "max_carry_distance",   "max_distance_force_multiplier",
              "max_strength",     "max_force_multiplier", "max_torque"};
    case Model::velocity_spring:
      return {
          "turn_strength",    "max_turn_speed", "follow_strength", "max_follow_speed", "gate",
          "max_acceleration", "block_streak",   "unblock_streak",  "angular_damping",  "max_hold_distance"};
    case Model::spring_raycast:
      return {"turn_strength",    "max_turn_speed",  "follow_strength",
              "max_follow_speed", "angular_damping", "probe_reach"};
    case Model::guarded:
      return {"turn_strength", "max_turn_speed",    "follow_strength", "max_follow_speed",
              "max_strength",  "max_hold_distance", "snag_distance"};
    case Model::raycast:
    case Model::teleport: return {};
    case Model::custom: break;
  }
  std::vector<std::string_view> names;
  for (const CustomSetting& setting : carry.custom->settings) names.emplace_back(setting.name);
  return names;
}

bool is_used(const CarrySettings& carry, const std::string& key) {
  // `guarded` always works in the carrier's frame.
  if (key == "damping_frame" && carry.model == Model::guarded)
    return carry.damping_frame == DampingFrame::carrier;
  if (keys::is_common_carry_key(key)) return true;
  const std::vector<std::string_view> own = own_keys(carry);
  return std::ranges::find(own, key) != own.end();
}

std::string model_name(const CarrySettings& carry) {
  if (carry.custom) return carry.custom->name;
  return keys::built_in_carry().form->keys.front().form->words[static_cast<std::size_t>(carry.model)];
}

/// As the settings in a trace do, where no key was anybody's choice.
bool lists_every_key(const Node& carry) {
  return std::ranges::all_of(keys::built_in_carry().form->keys, [&](const keys::KeyForm& key) {
    return key.fallback.is_null() || carry.find(key.name) != nullptr;
  });
}

bool sets_a_model(const Node& node) {
  return node.key == "model" || node.key.ends_with(".model") || std::ranges::any_of(node.items, sets_a_model);
}

/// Only a force is damped, and a custom model may answer with one.
void note_idle_damping(const Node& document, const Scenario& scenario, std::vector<Diagnostic>& found) {
  const auto may_use_force = [](const Player& player) {
    return player.carry.model == Model::force_spring || player.carry.model == Model::custom;
  };
  if (scenario.players.empty() || std::ranges::any_of(scenario.players, may_use_force)) return;
  for (const char* section : {"bodies", "piles"}) {
    const Node* bodies = keys::given(document, section);
    if (bodies == nullptr) continue;
    for (const Node& body : bodies->items) {
      const Node* carryable = keys::given(body, "carryable");
      if (const Node* key = carryable != nullptr ? keys::given(*carryable, "carry_damping") : nullptr)
        found.push_back({key->key_where, "'carry_damping' does nothing: no player's model is force_spring"});
    }
  }
}

}  // namespace

std::vector<Diagnostic> find_ignored_keys(const Node& document, const Scenario& scenario) {
  // A scenario that is hunted across models holds the keys of each.
  if (const Node* vary = document.find("vary"); vary != nullptr && sets_a_model(*vary)) return {};
  std::vector<Diagnostic> found;
  for (const Player& player : scenario.players) {
    const Node* carry = keys::given(*document.find("players")->find(player.name), "carry");
    if (carry == nullptr) continue;
    if (lists_every_key(*carry)) return {};
    for (const Node& key : carry->items) {
      if (keys::given(*carry, key.key) == nullptr || is_used(player.carry, key.key)) continue;
      found.push_back({key.key_where, fmt::format("{} does nothing: the model of {} is {}", quote(key.key),
                                                  quote(player.name), model_name(player.carry))});
    }
  }
  note_idle_damping(document, scenario, found);
  return found;
}

}  // namespace carrysim
