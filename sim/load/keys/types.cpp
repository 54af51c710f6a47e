#include "load/keys/types.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

namespace carrysim::load::keys {
namespace {

std::optional<double> read_number(const Node& node, const Bounds& bounds, const std::string& wanted,
                                  Diagnostics& problems) {
  const std::optional<double> value = node.is_scalar() ? parse_number(node.text) : std::nullopt;
  if (!value) {
    mismatch(node, wanted, problems);
  } else if (*value < bounds.min || *value > bounds.max || (bounds.excludes_min && *value == bounds.min)) {
    const bool past_own_bound = std::abs(*value < 0 ? bounds.min : bounds.max) < caps::magnitude ||
                                std::abs(*value) <= caps::magnitude;
    mismatch(node, past_own_bound ? describe(bounds) : "within " + exact(caps::magnitude) + " of zero",
             problems);
  } else {
    return value;
  }
  return std::nullopt;
}

}  // namespace

Type<double> number(Bounds bounds) {
  return {share({.kind = Form::Kind::number, .bounds = bounds}),
          [bounds](const Node& node, double& value, Diagnostics& problems) {
            value = read_number(node, bounds, "a number", problems).value_or(value);
          },
          Node::number};
}

Type<double> number_or(std::string word, Bounds bounds) {
  const FormPtr word_form = share({.kind = Form::Kind::word, .words = {word}});
  return {share({.kind = Form::Kind::either, .parts = {number(bounds).form, word_form}}),
          [word, bounds](const Node& node, double& value, Diagnostics& problems) {
            const bool is_word =
                lowercase(node.text) == word || (word == "off" && parse_boolean(node) == false);
            value = is_word ? infinity
                            : read_number(node, bounds, "a number or " + word, problems).value_or(value);
          },
          [word = std::move(word)](double value) {
            return std::isinf(value) ? Node::of(word) : Node::number(value);
          }};
}

Type<std::optional<double>> number_or_auto(Bounds bounds) {
  const Type<double> type = number_or("auto", bounds);
  return {
      type.form,
      [read = type.read](const Node& node, std::optional<double>& value, Diagnostics& problems) {
        read(node, value.emplace(), problems);
        if (std::isinf(*value)) value.reset();
      },
      [write = type.write](const std::optional<double>& value) { return write(value.value_or(infinity)); }};
}

Type<int> integer(Bounds bounds) {
  return {share({.kind = Form::Kind::integer, .bounds = bounds}),
          [bounds](const Node& node, int& value, Diagnostics& problems) {
            const std::optional<double> read = read_number(node, bounds, "a whole number", problems);
            if (read && *read != std::floor(*read)) return mismatch(node, "a whole number", problems);
            if (read) value = static_cast<int>(*read);
          },
          Node::number};
}

std::optional<bool> parse_boolean(const Node& node) {
  const std::string word = lowercase(node.text);
  if (word == "true" || word == "yes" || word == "on" || word == "y") return true;
  if (word == "false" || word == "no" || word == "off" || word == "n") return false;
  return std::nullopt;
}

Type<bool> boolean() {
  return {share({.kind = Form::Kind::boolean}),
          [](const Node& node, bool& value, Diagnostics& problems) {
            const std::optional<bool> read = parse_boolean(node);
            if (!read) return mismatch(node, "true or false", problems);
            value = *read;
          },
          Node::boolean};
}

Type<std::string> text() {
  return {share({.kind = Form::Kind::text}),
          [](const Node& node, std::string& value, Diagnostics& problems) {
            if (node.is_list() || node.is_map()) return mismatch(node, "text", problems);
            // A block of text ends in a newline unless it ends the file.
            value = node.text.substr(0, node.text.find_last_not_of('\n') + 1);
          },
          [](const std::string& value) { return value.empty() ? Node() : Node::of(value); }};
}

Type<std::string> label() {
  return checked(text(), [](const Node& node, const std::string& value, Diagnostics& problems) {
    if (value.empty()) problems.add(node.where, "this must not be empty");
  });
}

Type<Ref> ref() {
  return {share({.kind = Form::Kind::text, .title = "name"}),
          [](const Node& node, Ref& value, Diagnostics& problems) {
            if (!node.is_scalar() || node.text.empty()) return mismatch(node, "a name", problems);
            value = {node.text, node.where};
          },
          [](const Ref& value) { return value ? Node::of(value.name) : Node(); }};
}

Type<Vec3> vec3(Bounds bounds, const char* sketch) {
  const Type<std::array<double, 3>> triple = tuple_of<3>(number(bounds), sketch);
  return {triple.form,
          [read = triple.read](const Node& node, Vec3& value, Diagnostics& problems) {
            std::array<double, 3> parts{};
            read(node, parts, problems);
            value = {parts[0], parts[1], parts[2]};
          },
          Node::vector};
}

Type<std::array<double, 2>> interval(Bounds bounds) {
  return checked(tuple_of<2>(number(bounds), "[min, max]"),
                 [](const Node& node, const std::array<double, 2>& ends, Diagnostics& problems) {
                   if (ends[0] > ends[1]) problems.add(node.where, "the lesser number must come first");
                 });
}

std::optional<std::size_t> read_word(const Node& node, const std::vector<std::string>& words,
                                     Diagnostics& problems) {
  // Tools that rewrite YAML turn `off` into `false`.
  const std::string typed = parse_boolean(node) == false ? "off" : lowercase(node.text);
  const auto found = std::ranges::find(words, typed);
  if (found != words.end()) return found - words.begin();
  mismatch(node, either_of(words), problems, suggestion(node.text, words));
  return std::nullopt;
}

void sort_by_key(Node& map) { std::ranges::sort(map.items, {}, &Node::key); }

void report_idle_null(const Node& names, const Node& item, Diagnostics& problems) {
  std::vector<std::string> known = names.keys();
  std::erase(known, item.key);
  problems.add(item.key_where,
               fmt::format("there is no {} to delete{}", quote(item.key), suggestion(item.key, known)));
}

void check_name(const std::string& name, const Location& where, Diagnostics& problems) {
  const std::size_t most = name.find('/') != std::string::npos ? caps::node_path_bytes : caps::name_bytes;
  if (name.empty() || name.size() > most) {
    problems.add(where, fmt::format("a name must be 1 to {} bytes long", most));
  } else if (printable(name) != name) {
    problems.add(where, "a name cannot hold control characters");
  }
}

}  // namespace carrysim::load::keys
