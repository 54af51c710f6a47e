#include "explore/variation.hpp"

#include "core/json_text.hpp"
#include "explore/input.hpp"

namespace carrysim {
namespace {

constexpr std::uint64_t trial_draws = 200;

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

Variation::Variation(const Subject& subject, const std::vector<std::string>& flags) : subject_(subject) {
  const Node& block = subject.vary_block();
  if (block.is_list() || block.is_scalar())
    throw InputError(block.where, "'vary' takes a map of paths, such as 'bodies.crate.mass: 1..40'");
  for (const Node& item : block.items) add({item.key, item, item.key_where});
  for (const std::string& flag : flags) {
    Assignment list = parse_alternatives("--vary", flag);
    Node value =
        list.value.items.size() == 1 ? list.value.items.front() : Node::map().add("one_of", list.value);
    value.key_where = list.where;
    add({list.path, std::move(value), list.where});
  }
  if (!empty()) try_some_draws();
}

void Variation::add(const Assignment& assignment) {
  entries_.insert_or_assign(assignment.path, Entry{{assignment.value, assignment.path, subject_.resources()},
                                                   assignment.where,
                                                   to_json(assignment.value)});
}

void Variation::try_some_draws() const {
  std::optional<InputError> first;
  for (std::uint64_t run = 0; run < trial_draws; ++run) {
    try {
      subject_.load(draw(Dice(0, run)));
      return;
    } catch (const InputError& error) {
      if (!first) first = error;
    }
  }
  throw InputError(first->problems());
}

Node Variation::draw(const Dice& dice) const {
  Node document = subject_.document();
  for (const auto& [path, entry] : entries_) {
    substitute(document, {path, entry.pattern.draw(dice), entry.where});
  }
  drop_deleted(document);
  expand_inputs(document, dice);
  return document;
}

bool Variation::admits(const Node& drawn, double value) const {
  return std::ranges::all_of(entries_,
                             [&](const auto& entry) { return entry.second.pattern.admits(drawn, value); });
}

std::string Variation::describe() const {
  std::string text;
  for (const auto& [path, entry] : entries_) text += path + "=" + entry.text + "\n";
  return text;
}

}  // namespace carrysim
