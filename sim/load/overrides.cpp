#include <fmt/core.h>

#include <map>

#include "core/text.hpp"
#include "load/assignment.hpp"
#include "load/keys/form.hpp"
#include "load/levels.hpp"
#include "load/node_paths.hpp"

namespace carrysim::load {
namespace {

bool needs_dynamic_body(const Node& key) {
  constexpr std::array<std::string_view, 6> keys{"carryable",   "center_of_mass",    "freeze",
                                                 "ray_support", "kinematic_at_rest", "grid_snap"};
  return std::ranges::find(keys, key.key) != keys.end();
}

bool has_type(const Node& body, std::string_view type) {
  const Node* stated = keys::given(body, "type");
  return (stated != nullptr ? lowercase(stated->text) : "dynamic") == type;
}

/// One section of the scenes, such as `bodies`, under the scenario's entries for it.
class Overrider {
 public:
  Overrider(Node& section, const char* noun, Diagnostics& problems)
      : section_(section), noun_(noun), problems_(problems), names_(section.keys()) {
    for (std::size_t i = 0; i < names_.size(); ++i) index_.emplace(names_[i], i);
  }

  /// Globs apply first, so that a name can make an exception.
  void apply(std::vector<Node> entries) {
    std::ranges::stable_sort(entries, {}, [&](const Node& entry) { return !is_pattern(entry); });
    std::vector<std::vector<std::size_t>> targets;
    targets.reserve(entries.size());
    for (const Node& entry : entries) targets.push_back(targets_of(entry));
    // What a glob gives to a body depends on the type that the body ends up with.
    for (std::size_t i = 0; i < entries.size(); ++i) {
      const Node* type = keys::given(entries[i], "type");
      for (const std::size_t target : targets[i]) {
        if (type != nullptr) retype(section_.items[target], *type);
      }
    }
    for (std::size_t i = 0; i < entries.size(); ++i) apply(std::move(entries[i]), targets[i]);
  }

 private:
  bool is_pattern(const Node& entry) const { return is_glob(entry.key) && !index_.contains(entry.key); }

  static bool stands_alone(const Node& entry) {
    return entry.is_list() || keys::given(entry, "anchor") != nullptr ||
           std::ranges::any_of(entry.items, is_shape_key);
  }

  std::vector<std::size_t> targets_of(const Node& entry) {
    if (stands_alone(entry) && !is_glob(entry.key) && !index_.contains(entry.key)) return {};
    const std::vector<std::string> matches = paths_matching(entry.key, names_);
    if (matches.empty()) {
      const std::string hint = path_suggestion(entry.key, names_);
      problems_.add(entry.key_where,
                    fmt::format("the scene has no {} {}{}", noun_, quote(entry.key),
                                hint.empty() ? "; 'carrysim inspect' lists what it has" : hint));
    } else if (matches.size() > 1 && !is_glob(entry.key)) {
      problems_.add(entry.key_where, ambiguity(entry.key, matches));
    }
    std::vector<std::size_t> targets;
    for (const std::string& name : matches) {
      targets.push_back(index_.at(name));
      const auto half = index_.find(name + std::string(assets::godot::concave_half));
      if (half != index_.end()) targets.push_back(half->second);
    }
    if ((copies_ += targets.size() * size_of(entry)) > 10 * caps::values)
      throw InputError(entry.key_where,
                       fmt::format("globs set more than the limit of {} values", 10 * caps::values));
    return targets;
  }

  static std::size_t size_of(const Node& node) {
    std::size_t size = 1 + node.text.size() / caps::name_bytes;
    for (const Node& item : node.items) size += size_of(item);
    return size;
  }

  static void retype(Node& target, const Node& type) {
    overlay(target, Node::map().add("type", type));
    if (has_type(target, "dynamic")) return;
    std::erase_if(target.items,
                  [](const Node& key) { return needs_dynamic_body(key) || key.key.ends_with("velocity"); });
  }

  void apply(Node entry, const std::vector<std::size_t>& targets) {
    if (targets.empty() && stands_alone(entry)) return section_.items.push_back(std::move(entry));
    const auto is_dynamic = [&](std::size_t target) { return has_type(section_.items[target], "dynamic"); };
    // If none is dynamic, such a key stays, and so is reported.
    const bool spares_the_rest = is_pattern(entry) && std::ranges::any_of(targets, is_dynamic);
    const bool sets_shape = std::ranges::any_of(
        entry.items, [](const Node& key) { return is_shape_key(key) && key.key != "collider"; });
    for (const std::size_t index : targets) {
      Node& target = section_.items[index];
      if (target.is_null() && !entry.is_null()) continue;
      Node given = entry;
      if (spares_the_rest && !is_dynamic(index)) std::erase_if(given.items, needs_dynamic_body);
      if (sets_shape) std::erase_if(target.items, is_shape_key);
      const Location place = target.key_where;
      overlay(target, std::move(given));
      target.key_where = place;
    }
  }

  Node& section_;
  const char* noun_;
  Diagnostics& problems_;
  std::vector<std::string> names_;
  std::map<std::string, std::size_t> index_;
  std::size_t copies_ = 0;
};

}  // namespace

void apply_overrides(Node& base, Node& later, Diagnostics& problems) {
  for (const auto& [key, noun] : {std::pair{"bodies", "body"}, {"joints", "joint"}, {"markers", "marker"}}) {
    Node* entries = later.find(key);
    if (entries == nullptr || !entries->is_map()) continue;
    // What a fragment added and a later one deleted is no concern of the scenes.
    const std::vector<std::string> names = base.find(key)->keys();
    std::erase_if(entries->items, [&](const Node& entry) {
      return has_deleted(entry) && paths_matching(entry.key, names).empty();
    });
    Overrider(*base.find(key), noun, problems).apply(std::move(entries->items));
    entries->items.clear();
  }
}

}  // namespace carrysim::load
