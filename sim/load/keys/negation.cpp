#include "load/keys/negation.hpp"

#include "core/json_text.hpp"
#include "core/text.hpp"

namespace carrysim::load::keys {
namespace {

bool stays_outside_not(std::string_view key) {
  constexpr std::array<std::string_view, 5> keys{"id", "at", "during", "always", "eventually"};
  return std::ranges::find(keys, key) != keys.end();
}

}  // namespace

FormPtr form_with_not(const Form& record, const std::string& title) {
  Form inner = record;
  inner.title = title;
  std::erase_if(inner.keys, [](const KeyForm& key) { return stays_outside_not(key.name); });
  Form outer = record;
  outer.keys.push_back({"not",
                        "In place of the facts: those that must not all hold, for any piece of a pile.",
                        share(std::move(inner))});
  return share(std::move(outer));
}

std::optional<Node> lift_from_not(const Form& with_not, const Node& node, Diagnostics& problems) {
  const Node& denied = *node.find("not");
  if (!denied.is_map()) {
    mismatch(denied, "the facts to deny, as in not: {body: vase, touching: wall}", problems);
    return std::nullopt;
  }
  const std::size_t before = problems.count();
  Node flat = denied;
  flat.where = node.where;
  for (const Node& item : denied.items) {
    if (item.key == "not") problems.add(item.key_where, "two 'not' undo each other; remove both");
    if (stays_outside_not(item.key))
      problems.add(item.key_where, quote(item.key) + " goes beside 'not', and not under it");
  }
  for (const Node& item : node.items) {
    if (&item == &denied) continue;
    if (!stays_outside_not(item.key) && std::ranges::count(with_not.keys, item.key, &KeyForm::name) > 0)
      problems.add(item.key_where, quote(item.key) + " goes under 'not', or in an entry of its own");
    flat.items.push_back(item);
  }
  return problems.count() == before ? std::optional(std::move(flat)) : std::nullopt;
}

Node put_under_not(Node flat) {
  Node outer = Node::map();
  Node denied = Node::map();
  for (Node& item : flat.items)
    (stays_outside_not(item.key) ? outer : denied).items.push_back(std::move(item));
  return outer.add("not", std::move(denied));
}

std::string wording_of(const Node& flat) {
  Node facts = flat;
  std::erase_if(facts.items, [](const Node& item) {
    return stays_outside_not(item.key) || item.key == "body" || item.key == "player";
  });
  return replaced(to_json(facts), {{"\"", ""}});
}

}  // namespace carrysim::load::keys
