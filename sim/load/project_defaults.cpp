#include "load/project_defaults.hpp"

#include "load/assignment.hpp"
#include "load/keys/types.hpp"

namespace carrysim::load {
namespace {

/// A list of limits would replace the defaults, and so quietly switch off what it does not mention.
void join_limits(const Node& defaults, Node& own) {
  const Node* first = keys::given(defaults, "limits");
  Node* later = own.find("limits");
  if (first == nullptr || later == nullptr || later->items.empty() ||
      (!first->is_list() && !later->is_list()))
    return;
  const auto rules_of = [](const Node& limits) {
    return limits.is_list() ? limits.items : std::vector{limits};
  };
  std::vector<Node> rules = rules_of(*first);
  std::ranges::move(rules_of(*later), std::back_inserter(rules));
  later->kind = Node::Kind::list;
  later->items = std::move(rules);
}

/// Messages about a map should point at the scenario's own.
void keep_places(const Node& own, Node& merged) {
  merged.where = own.where;
  merged.key_where = own.key_where;
  for (const Node& item : own.items) {
    if (Node* same = own.is_map() && item.is_map() ? merged.find(item.key) : nullptr)
      keep_places(item, *same);
  }
}

void underlay(const Node& defaults, Node& own) {
  join_limits(defaults, own);
  Node merged = defaults;
  merged.key = own.key;
  overlay(merged, own);
  keep_places(own, merged);
  own = std::move(merged);
}

}  // namespace

ProjectDefaults::ProjectDefaults(std::shared_ptr<const Project> project, Node& document)
    : project_(std::move(project)) {
  if (!project_) return;
  underlay(project_->defaults, document);
  overlay(document, Node::map().add("use_defaults", Node::of("false")));
  fill_in_players(document);
}

void ProjectDefaults::fill_in_players(Node& document) {
  Node* players = document.find("players");
  if (!project_ || players == nullptr || !players->is_map()) return;
  for (Node& player : players->items) {
    if (!player.is_null() && filled_.insert(player.key).second) underlay(project_->player, player);
  }
}

bool uses_defaults(const Node& document, Diagnostics& problems) {
  bool uses = true;
  if (const Node* key = keys::given(document, "use_defaults")) keys::boolean().read(*key, uses, problems);
  return uses;
}

}  // namespace carrysim::load
