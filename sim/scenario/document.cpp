#include "scenario/document.hpp"

#include <fmt/core.h>

#include <map>

#include "core/files.hpp"
#include "core/text.hpp"
#include "scenario/caps.hpp"
#include "scenario/yaml/parse.hpp"

namespace carrysim {
namespace {

namespace fs = std::filesystem;

/// Marks a null that took a value's place. One that did not is left for the key tables, since it may be a
/// typo.
constexpr const char* deleted_mark = "deleted";
bool has_deleted(const Node& node) { return node.is_null() && node.text == deleted_mark; }

/// Later values win key by key. A null stays until the end, so that it deletes from any earlier fragment.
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

void drop_nulls(Node& node) {
  if (node.is_map()) std::erase_if(node.items, has_deleted);
  for (Node& item : node.items) drop_nulls(item);
}

void relocate(Node& node, const Location& where) {
  node.where = node.key_where = where;
  for (Node& item : node.items) relocate(item, where);
}

class Assembler {
 public:
  explicit Assembler(Problems& problems) : problems_(problems) {}

  Node load(std::string_view text, const fs::path& file) {
    const Location start{Location::of(file.string()).file, 1, 1};
    Node own = parse_yaml(text, {start.file}, budget_, problems_);
    if (own.is_null()) own = Node::map();
    if (!own.is_map()) throw InputError(own.where, "a scenario is a map of keys, such as 'duration: 5'");

    Node whole = Node::map();
    chain_.push_back(file);
    if (const Node* include = own.find("include"); include != nullptr && include->is_list()) {
      for (const Node& item : include->items) overlay(whole, load_fragment(item, file));
    } else if (include != nullptr && !include->is_null()) {
      overlay(whole, load_fragment(*include, file));
    }
    chain_.pop_back();
    overlay(whole, std::move(own));
    whole.where = start;
    return whole;
  }

  void apply_override(Node& root, const std::string& assignment) {
    const Location where = Location::of("--set " + assignment);
    const std::size_t equals = assignment.find('=');
    if (equals == std::string::npos || equals == 0) throw InputError(where, "expected PATH=VALUE");
    Node value = parse_yaml(assignment.substr(equals + 1), where, budget_, problems_);
    if (equals + 1 == assignment.size()) value.kind = Node::Kind::blank;
    relocate(value, where);

    Node* target = &root;
    std::string_view path = std::string_view(assignment).substr(0, equals);
    for (std::size_t depth = 0; !path.empty(); ++depth) {
      if (depth > caps::nesting) throw InputError(where, "the path is too deep");
      const std::string name = next_name(*target, path);
      path.remove_prefix(std::min(name.size() + 1, path.size()));
      if (depth == 0 && name == "include") throw InputError(where, "'include' cannot be set from here");
      // A misspelled name would quietly create a second player, or delete nothing.
      const bool must_exist = depth == 1 && holds_names(*target) && (!path.empty() || value.is_null());
      target = &child(*target, name, must_exist, where);
    }
    overlay(*target, std::move(value));
  }

 private:
  Node load_fragment(const Node& name, const fs::path& includer) {
    if (!name.is_scalar()) throw InputError(name.where, "'include' takes a file name or a list of them");
    if (++includes_ > caps::includes) {
      throw InputError(name.where, fmt::format("more than the limit of {} includes", caps::includes));
    }
    std::string relative = name.text;
    std::ranges::replace(relative, '\\', '/');
    const fs::path file = includer.parent_path() / relative;
    std::error_code error;
    if (!fs::is_regular_file(file, error)) {
      throw InputError(name.where, fmt::format("cannot include {}: there is no file {}", quote(name.text),
                                               file.lexically_normal().string()));
    }
    // Messages read better without "..", which only a linked folder needs.
    const fs::path tidy =
        fs::equivalent(file, file.lexically_normal(), error) ? file.lexically_normal() : file;
    if (std::ranges::any_of(chain_,
                            [&](const fs::path& open) { return fs::equivalent(open, file, error); })) {
      std::vector<std::string> cycle(chain_.begin(), chain_.end());
      cycle.push_back(tidy);
      throw InputError(name.where, "include cycle: " + join(cycle, " -> "));
    }
    return load(read_file(tidy, caps::file_bytes), tidy);
  }

  static bool holds_names(const Node& section) {
    return section.key == "bodies" || section.key == "players" || section.key == "joints" ||
           section.key == "piles";
  }

  /// The first name in `path`. A name that exists may itself hold dots.
  static std::string next_name(const Node& parent, std::string_view path) {
    std::string_view name = path.substr(0, path.find('.'));
    for (const Node& item : parent.items) {
      if (item.key.size() > name.size() && (path == item.key || path.starts_with(item.key + ".")))
        name = item.key;
    }
    return std::string(name);
  }

  static Node& child(Node& parent, const std::string& name, bool must_exist, const Location& where) {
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
                                          suggestion(name, parent.keys())));
    }
    parent.kind = Node::Kind::map;  // `carryable: true` turns into its map of settings.
    return parent.add(name, {.where = where, .key_where = where}).items.back();
  }

  Problems& problems_;
  ParseBudget budget_;
  std::size_t includes_ = 0;
  std::vector<fs::path> chain_;
};

}  // namespace

Node assemble_document(std::string_view text, const fs::path& file, const std::vector<std::string>& overrides,
                       Problems& problems) {
  Assembler assembler(problems);
  Node root = assembler.load(text, file);
  for (const std::string& assignment : overrides) assembler.apply_override(root, assignment);
  drop_nulls(root);
  return root;
}

}  // namespace carrysim
