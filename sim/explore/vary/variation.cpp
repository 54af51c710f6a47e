#include "explore/vary/variation.hpp"

#include <map>
#include <set>
#include <utility>

#include "core/json_text.hpp"
#include "core/text.hpp"
#include "explore/paths.hpp"
#include "explore/vary/pattern.hpp"

namespace carrysim::explore {
namespace {

constexpr std::uint64_t trial_draws = 500;
constexpr int fair_chance = 20;  // Draws, before a branch counts as never valid.

/// "a,b,c" is a choice among them.
load::Assignment parse_vary_flag(const std::string& text) {
  load::Assignment flag = load::parse_alternatives("--vary", text);
  Node list = std::move(flag.value);
  flag.value =
      list.items.size() == 1 ? std::move(list.items.front()) : Node::map().add("one_of", std::move(list));
  return flag;
}

/// Turns each player's `input`, which is no key of the format, into steps.
void expand_inputs(Node& document, const Dice& dice) {
  Node* players = document.find("players");
  if (players == nullptr) return;
  for (Node& player : players->items) {
    const auto found = std::ranges::find(player.items, "input", &Node::key);
    if (found == player.items.end()) continue;
    const Node input = std::move(*found);
    player.items.erase(found);
    generate_input(player, input, dice);
  }
}

}  // namespace

Variation::Variation(const BaseScenario& base, const std::vector<std::string>& flags) : base_(base) {
  const Node& block = base.vary_block();
  if (block.is_list() || block.is_scalar())
    throw InputError(block.where, "'vary' takes a map of paths, such as 'bodies.crate.mass: 1..40'");
  std::vector<load::Assignment> layer;
  for (const Node& item : block.items) layer.push_back({item.key, item, item.key_where});
  add_layer(std::exchange(layer, {}));
  for (const load::Assignment& setting : base.overrides()) pin(setting);
  for (const std::string& flag : flags) layer.push_back(parse_vary_flag(flag));
  refuse_clashes(layer);
  add_layer(std::move(layer));
  if (!empty()) try_every_branch();
}

/// A whole applies before its parts, and `*` before a name.
void Variation::add_layer(std::vector<load::Assignment> layer) {
  std::ranges::sort(layer, {}, [](const load::Assignment& a) { return std::pair(depth_of(a.path), a.path); });
  for (const load::Assignment& given : layer)
    std::erase_if(entries_, [&](const Entry& entry) { return entry.given.path == given.path; });
  for (const load::Assignment& given : layer)
    entries_.push_back({given, {given.value, given.path, base_.resources()}});
}

/// The document has the setting already. This keeps a draw from undoing it.
void Variation::pin(const load::Assignment& setting) {
  if (!setting.value.is_map())
    std::erase_if(entries_, [&](const Entry& entry) { return covers(setting.path, entry.given.path); });
  const auto disturbs = [&](const Entry& entry) { return overlap(entry.given.path, setting.path); };
  const bool deletes_a_name = setting.value.is_null() && depth_of(setting.path) <= 2;
  if (!deletes_a_name && std::ranges::any_of(entries_, disturbs))
    entries_.push_back({setting, {setting.value, setting.path, base_.resources()}});
}

/// A misspelled choice would otherwise be skipped as an impossible start, and the hunt would pass without it.
void Variation::try_every_branch() const {
  struct Branch {
    bool has_loaded = false;
    int tries = 0;
    std::vector<Diagnostic> errors;
  };
  std::map<std::string, Branch> branches;
  std::size_t unproven = 1;
  for (const Entry& entry : entries_) unproven += entry.pattern.branch_count();

  for (std::uint64_t run = 0; run < trial_draws && unproven > 0; ++run) {
    const Dice dice(0, run);
    std::vector<std::string> taken{""};  // The whole.
    for (const Entry& entry : entries_) entry.pattern.list_branches(dice, taken);
    std::erase_if(taken, [&](const std::string& name) { return branches[name].has_loaded; });
    if (taken.empty()) continue;
    try {
      base_.load(draw(dice));
      for (const std::string& name : taken) branches[name].has_loaded = true;
      unproven -= taken.size();
    } catch (const InputError& error) {
      for (const std::string& name : taken)
        branches[name] = {false, branches[name].tries + 1, error.problems()};
    }
  }
  for (const auto& [name, branch] : branches) {
    if (!branch.has_loaded && branch.tries >= fair_chance) throw InputError(branch.errors);
  }
}

Node Variation::draw(const Dice& dice) const {
  Node document = base_.document();
  for (const auto& [given, pattern] : entries_)
    substitute(document, {given.path, pattern.draw(dice), given.where});
  load::drop_deleted(document);
  expand_inputs(document, dice);
  return document;
}

bool Variation::admits(const Node& drawn, double value) const {
  return std::ranges::all_of(entries_,
                             [&](const Entry& entry) { return entry.pattern.admits(drawn, value); });
}

std::vector<Diagnostic> Variation::ignored_keys() const {
  Node varied = Node::map();
  for (const Entry& entry : entries_) varied.add(entry.given.path, entry.given.value);
  return base_.ignored_keys([&] { return draw(Dice(0, 0)); }, std::move(varied));
}

std::string Variation::describe() const {
  std::set<std::string> lines;
  for (const Entry& entry : entries_) lines.insert(entry.given.path + "=" + to_json(entry.given.value));
  return join({lines.begin(), lines.end()}, "\n");
}

}  // namespace carrysim::explore
