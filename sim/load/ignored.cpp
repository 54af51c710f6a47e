#include <fmt/core.h>

#include "core/text.hpp"
#include "load/keys/carry.hpp"
#include "load/keys/tables.hpp"
#include "load/passes.hpp"
#include "load/project.hpp"

namespace carrysim::load {
namespace {

bool is_used(const CarrySettings& carry, const std::string& key) {
  if (key == "damping_frame" && carry.model->rides_surface)
    return carry.damping_frame == DampingFrame::carrier;
  return keys::is_common_carry_key(key) || keys::reads(*carry.model, key);
}

/// As the settings in a trace do, where no key was anybody's choice.
bool lists_every_key(const Node& carry) {
  return std::ranges::all_of(keys::shared_carry().form->keys, [&](const keys::KeyForm& key) {
    return key.fallback.is_null() || carry.find(key.name) != nullptr;
  });
}

bool sets_a_model(const Node& node) {
  return node.key == "model" || node.key.ends_with(".model") || std::ranges::any_of(node.items, sets_a_model);
}

/// Only a force is damped.
void note_idle_damping(const Node& document, const Scenario& scenario, std::vector<Diagnostic>& found) {
  const auto may_use_force = [](const Player& player) { return player.carry.model->uses_force; };
  if (scenario.players.empty() || std::ranges::any_of(scenario.players, may_use_force)) return;
  for (const char* section : {"bodies", "piles"}) {
    const Node* bodies = keys::given(document, section);
    if (bodies == nullptr) continue;
    for (const Node& body : bodies->items) {
      const Node* carryable = keys::given(body, "carryable");
      if (const Node* key = carryable != nullptr ? keys::given(*carryable, "carry_damping") : nullptr)
        found.push_back(
            {key->key_where, "'carry_damping' does nothing: no player's model is force_spring or joint"});
    }
  }
}

void note_idle_frames(const Node& document, const Scenario& scenario, std::vector<Diagnostic>& found) {
  if (const FrameSettings& frames = scenario.world.frames; frames.rate || frames == FrameSettings{}) return;
  found.push_back(
      {document.find("world")->where, "the keys for drawn frames do nothing without 'frame_rate'"});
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
      // A project's defaults are for its usual model, and a scenario may try another.
      if (key.key_where.file && is_project_file(*key.key_where.file)) continue;
      found.push_back({key.key_where, fmt::format("{} does nothing: the model of {} is {}", quote(key.key),
                                                  quote(player.name), player.carry.model->name)});
    }
  }
  note_idle_damping(document, scenario, found);
  note_idle_frames(document, scenario, found);
  return found;
}

}  // namespace carrysim::load
