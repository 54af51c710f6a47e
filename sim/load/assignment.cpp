#include "load/assignment.hpp"

#include <fmt/core.h>

#include <array>
#include <map>

#include "core/text.hpp"
#include "load/node_paths.hpp"
#include "load/yaml/parse.hpp"
#include "scenario/caps.hpp"

namespace carrysim::load {
namespace {

/// Marks a null that took a value's place. One that did not is left for the key tables, since it may be a
/// typo.
constexpr const char* deleted_mark = "deleted";

void relocate(Node& node, const Location& where) {
  node.where = node.key_where = where;
  for (Node& item : node.items) relocate(item, where);
}

Assignment parse_wrapped(const std::string& flag, const std::string& text, const char* open,
                         const char* close) {
  const Location where = Location::of(flag + " " + text);
  const std::size_t equals = text.find('=');
  if (equals == std::string::npos || equals == 0) throw InputError(where, "expected PATH=VALUE");
  const std::string yaml = open + text.substr(equals + 1) + close;
  ParseBudget budget;
  Diagnostics problems;
  Node value = parse_yaml(yaml, where, budget, problems);
  problems.throw_if_any();
  if (yaml.empty()) value.kind = Node::Kind::blank;
  relocate(value, where);
  return {text.substr(0, equals), std::move(value), where};
}

bool holds_names(const Node& section) {
  return section.key == "bodies" || section.key == "players" || section.key == "joints" ||
         section.key == "piles" || section.key == "markers";
}

/// The first name in `path`. A name that exists may itself hold dots.
std::string_view next_name(const Node& parent, std::string_view path) {
  std::string_view name = path.substr(0, path.find('.'));
  for (const Node& item : parent.items) {
    const std::size_t size = item.key.size();
    if (size > name.size() && path.starts_with(item.key) && (size == path.size() || path[size] == '.'))
      name = path.substr(0, size);
  }
  return name;
}

Node& child(Node& parent, std::string_view name, bool must_exist, const Location& where) {
  if (parent.is_list()) {
    for (std::size_t i = 0; i < parent.items.size(); ++i) {
      if (name == std::to_string(i)) return parent.items[i];
    }
    throw InputError(where, fmt::format("{} is not an index of this list, which has {}, counted from 0",
                                        quote(name), counted(parent.items.size(), "item")));
  }
  if (Node* found = parent.find(name)) return *found;
  if (must_exist) {
    throw InputError(where, fmt::format("there is no {} under '{}'{}", quote(name), parent.key,
                                        path_suggestion(std::string(name), parent.keys())));
  }
  if (parent.is_null() && !holds_names(parent) &&
      name.find_first_not_of("0123456789") == std::string_view::npos)
    throw InputError(where, fmt::format("{} is not set, so it has no item {}; give the whole list",
                                        quote(parent.key), name));
  parent.kind = Node::Kind::map;  // `carryable: true` turns into its map of settings.
  return parent.add(std::string(name), {.where = where, .key_where = where}).items.back();
}

struct PathWalk {
  const Location& where;
  bool creates_names;
  std::vector<Node*> found;

  void follow(Node& node, std::string_view path, std::size_t depth) {
    if (path.empty()) return found.push_back(&node);
    if (depth > caps::nesting) throw InputError(where, "the path is too deep");
    const std::string_view name = next_name(node, path);
    path.remove_prefix(std::min(name.size() + 1, path.size()));
    if (depth == 0 && name == "include") throw InputError(where, "'include' cannot be set from here");
    if (name == "*" && node.find(name) == nullptr && !node.items.empty()) {
      for (Node& item : node.items) {
        if (!item.is_null()) follow(item, path, depth + 1);
      }
      return;
    }
    if (depth == 1 && holds_names(node) && node.find(name) == nullptr &&
        follow_matches(node, std::string(name), path))
      return;
    // A misspelled name would quietly create a second player, or delete nothing.
    const bool must_exist = depth == 1 && holds_names(node) && (!path.empty() || !creates_names);
    follow(child(node, name, must_exist, where), path, depth + 1);
  }

  /// The end of a node path, or a glob.
  bool follow_matches(Node& section, const std::string& typed, std::string_view path) {
    const std::vector<std::string> matches = paths_matching(typed, section.keys());
    if (matches.size() > 1 && !is_glob(typed)) throw InputError(where, ambiguity(typed, matches));
    auto next = matches.begin();
    for (Node& item : section.items) {
      if (next == matches.end() || item.key != *next) continue;
      ++next;
      if (!item.is_null()) follow(item, path, 2);
    }
    return !matches.empty();
  }
};

}  // namespace

Assignment parse_assignment(const std::string& flag, const std::string& text) {
  return parse_wrapped(flag, text, "", "");
}

Assignment parse_alternatives(const std::string& flag, const std::string& text) {
  Assignment list = parse_wrapped(flag, text, "[", "]");
  const auto is_blank = [](const Node& item) { return item.kind == Node::Kind::blank; };
  if (!list.value.is_list() || list.value.items.empty() || std::ranges::any_of(list.value.items, is_blank))
    throw InputError(list.where, "expected values such as 1,2,4 or a range such as 1..4");
  return list;
}

bool has_deleted(const Node& node) { return node.is_null() && node.text == deleted_mark; }

bool is_shape_key(const Node& key) {
  constexpr std::array<std::string_view, 8> keys{"box",  "sphere",   "capsule", "cylinder",
                                                 "hull", "compound", "mesh",    "collider"};
  return !key.is_null() && std::ranges::find(keys, key.key) != keys.end();
}

void overlay(Node& base, Node later) {
  if (base.is_map() && later.kind == Node::Kind::blank) return;
  if (!base.is_map() || !later.is_map()) {
    if (later.is_null() && (!base.is_null() || has_deleted(base))) later.text = deleted_mark;
    later.key = std::move(base.key);
    base = std::move(later);
    return;
  }
  std::map<std::string, std::size_t> index;
  for (std::size_t i = 0; i < base.items.size(); ++i) index.emplace(base.items[i].key, i);
  for (Node& item : later.items) {
    if (const auto found = index.find(item.key); found != index.end()) {
      overlay(base.items[found->second], std::move(item));
    } else {
      base.items.push_back(std::move(item));
    }
  }
}

void drop_deleted(Node& node) {
  if (node.is_map()) std::erase_if(node.items, has_deleted);
  for (Node& item : node.items) drop_deleted(item);
}

std::vector<Node*> reach(Node& root, const std::string& path, const Location& where, bool creates_names) {
  PathWalk walk{where, creates_names};
  walk.follow(root, path, 0);
  return std::move(walk.found);
}

void assign(Node& root, const Assignment& assignment) {
  for (Node* target : reach(root, assignment.path, assignment.where, !assignment.value.is_null()))
    overlay(*target, assignment.value);
}

}  // namespace carrysim::load
