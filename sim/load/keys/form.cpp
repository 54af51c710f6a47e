#include "load/keys/form.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

namespace carrysim::load::keys {
namespace {

constexpr const char* decimal_comma_hint = "; write decimals with a point, not a comma";

/// Where a key that `record` lacks does belong, if that is one map further in.
std::string nested_home(const Form& record, const std::string& name) {
  for (const KeyForm& key : record.keys) {
    const Form& inner = key.form->kind == Form::Kind::either ? *key.form->parts.back() : *key.form;
    if (std::ranges::find(inner.keys, name, &KeyForm::name) != inner.keys.end()) {
      return fmt::format("; it belongs under '{}'", key.name);
    }
  }
  return "";
}

std::string unknown_key_hint(const Form& record, const Node& item) {
  if (item.kind == Node::Kind::blank) {
    // Inside braces, "mass: 1,5" ends at the comma, and "mass:1" is one word.
    if (parse_number(item.key)) return decimal_comma_hint;
    if (item.key.find(':') != std::string::npos) return "; put a space after the colon";
  }
  if (std::string home = nested_home(record, item.key); !home.empty()) return home;
  std::vector<std::string> known;
  for (const KeyForm& key : record.keys) known.push_back(key.name);
  return suggestion(item.key, known);
}

/// How a value that should have been a map of `record` was probably meant.
std::string example_for(const Form& record, const Node& node) {
  std::vector<std::string> names;
  for (const KeyForm& key : record.keys) {
    if (key.name == node.text) return fmt::format("; write {{{}: ...}}", key.name);
    if (names.size() < 4) names.push_back(key.name);
  }
  return "; its keys include " + join(names, ", ");
}

void check_exclusive(const Form& record, const Node& node, bool may_be_misspelled, Diagnostics& problems) {
  std::vector<std::string> choices;
  const Node* chosen = nullptr;
  for (const KeyForm& key : record.keys) {
    if (!key.exclusive) continue;
    choices.push_back(key.name);
    const Node* item = given(node, key.name);
    if (item == nullptr) continue;
    if (chosen != nullptr) {
      problems.add(item->key_where, fmt::format("'{}' and '{}' cannot stand together in one {}", chosen->key,
                                                key.name, record.title));
    }
    chosen = item;
  }
  if (chosen == nullptr && !record.exclusive_noun.empty() && !may_be_misspelled) {
    problems.add(
        node.key.empty() ? node.where : node.key_where,
        fmt::format("this {} needs {}: {}", record.title, record.exclusive_noun, either_of(choices)));
  }
}

}  // namespace

std::string describe(const Bounds& bounds) {
  const bool has_max = bounds.max < caps::magnitude;
  if (bounds.min == bounds.max) return exact(bounds.min);
  if (bounds.min <= -caps::magnitude) return has_max ? "at most " + exact(bounds.max) : "";
  if (bounds.excludes_min)
    return "above " + exact(bounds.min) + (has_max ? " and at most " + exact(bounds.max) : "");
  return has_max ? fmt::format("from {} to {}", exact(bounds.min), exact(bounds.max))
                 : "at least " + exact(bounds.min);
}

void mismatch(const Node& node, const std::string& wanted, Diagnostics& problems, const std::string& hint) {
  const std::string found = node.is_scalar() ? quote(node.text)
                            : node.is_list() ? "a list of " + std::to_string(node.items.size())
                            : node.is_map()  ? "a map"
                                             : "empty";
  const std::string subject = node.key.empty() ? "this" : quote(node.key);
  const std::size_t comma = node.text.find(',');
  const bool decimal_comma =
      comma != std::string::npos && parse_number(std::string(node.text).replace(comma, 1, "."));
  problems.add(node.where, fmt::format("{} must be {}, not {}{}", subject, wanted, found,
                                       decimal_comma ? decimal_comma_hint : hint));
}

const Node* given(const Node& map, std::string_view key) {
  const Node* item = map.find(key);
  return item != nullptr && item->is_null() ? nullptr : item;
}

bool applies(const KeyForm& key, const Node& map) {
  return key.only_with.empty() || std::ranges::any_of(key.only_with, [&](const std::string& other) {
           return given(map, other) != nullptr;
         });
}

bool check_keys(const Form& record, const Node& node, Diagnostics& problems) {
  if (!node.is_map() && node.kind != Node::Kind::blank) {
    mismatch(node, "a map of keys", problems, example_for(record, node));
    return false;
  }
  // A misspelled key is also a missing one. Saying so twice would only distract.
  std::string hints;
  for (const Node& item : node.items) {
    if (std::ranges::find(record.keys, item.key, &KeyForm::name) != record.keys.end()) continue;
    const std::string hint = unknown_key_hint(record, item);
    problems.add(item.key_where, fmt::format("unknown key {}{}", quote(item.key), hint));
    hints += hint;
  }
  const auto misspelled = [&](const std::string& name) {
    return hints.find(quote(name)) != std::string::npos;
  };

  for (const KeyForm& key : record.keys) {
    const Node* item = given(node, key.name);
    if (item != nullptr && !applies(key, node) && std::ranges::none_of(key.only_with, misspelled)) {
      problems.add(item->key_where,
                   fmt::format("'{}' only goes with {}", key.name, either_of(key.only_with)));
    } else if (item == nullptr && key.required && applies(key, node) && !misspelled(key.name)) {
      problems.add(node.where, fmt::format("this {} needs '{}'", record.title, key.name));
    }
  }
  check_exclusive(record, node, !hints.empty(), problems);
  return true;
}

bool check_items(const Form& list, const Node& node, Diagnostics& problems) {
  const std::size_t count = node.items.size();
  const bool is_list = node.is_list() || node.kind == Node::Kind::blank;
  if (is_list && count >= list.min_items && count <= list.max_items) return true;
  if (!list.title.empty()) {
    mismatch(node, list.title, problems,
             is_list && count > 3 && count > list.max_items ? decimal_comma_hint : "");
  } else if (!is_list) {
    mismatch(node, "a list", problems);
  } else {
    const bool few = count < list.min_items;
    mismatch(node,
             fmt::format("a list of at {} {}", few ? "least" : "most", few ? list.min_items : list.max_items),
             problems);
  }
  return false;
}

}  // namespace carrysim::load::keys
