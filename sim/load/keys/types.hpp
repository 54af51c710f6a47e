#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>

#include "load/keys/form.hpp"
#include "scenario/ref.hpp"

// The vocabulary that the key tables are written in.
namespace carrysim::load::keys {

/// How a T is read from a document, written back, and documented. Writing a null Node leaves the key out.
template <class T>
struct Type {
  FormPtr form;
  std::function<void(const Node&, T&, Diagnostics&)> read;
  std::function<Node(const T&)> write;
};

Type<double> number(Bounds bounds = {});
Type<int> integer(Bounds bounds = {});
Type<bool> boolean();
Type<std::string> text();
Type<std::string> label();  ///< Text that is not empty.
Type<Ref> ref();
Type<Vec3> vec3(Bounds bounds = {}, const char* sketch = "[x, y, z]");

/// A number, or a word that stands for infinity: `off` for a limit, `end` for a time.
Type<double> number_or(std::string word, Bounds bounds);

/// A number, or `auto`, which is held as no number.
Type<std::optional<double>> number_or_auto(Bounds bounds);

/// true or false, in any of YAML's spellings.
std::optional<bool> parse_boolean(const Node& node);

/// The index of `node` among `words`, in any letter case.
std::optional<std::size_t> read_word(const Node& node, const std::vector<std::string>& words,
                                     Diagnostics& problems);

/// Reports a name that cannot be told apart in outputs or paths.
void check_name(const std::string& name, const Location& where, Diagnostics& problems);

void sort_by_key(Node& map);

/// Reports a name that is set to null although nothing had it.
void report_idle_null(const Node& names, const Node& item, Diagnostics& problems);

/// An enum whose values are numbered like `names`.
template <class Enum>
Type<Enum> choice(std::span<const std::string_view> names) {
  const FormPtr form = share({.kind = Form::Kind::word, .words = {names.begin(), names.end()}});
  return {form,
          [form](const Node& node, Enum& value, Diagnostics& problems) {
            if (const auto index = read_word(node, form->words, problems)) value = static_cast<Enum>(*index);
          },
          [form](Enum value) { return Node::of(form->words[static_cast<std::size_t>(value)]); }};
}

template <class Enum>
Type<Enum> choice(std::initializer_list<std::string_view> names) {
  return choice<Enum>(std::span(names.begin(), names.size()));
}

template <class T>
Type<std::optional<T>> maybe(Type<T> type) {
  return {type.form,
          [read = type.read](const Node& node, std::optional<T>& value, Diagnostics& problems) {
            read(node, value.emplace(), problems);
          },
          [write = type.write](const std::optional<T>& value) { return value ? write(*value) : Node(); }};
}

/// Reads the items of a list into `values`, which has room for them.
template <class T>
void read_items(const Type<T>& type, const Node& list, std::span<T> values, Diagnostics& problems) {
  for (std::size_t i = 0; i < values.size(); ++i) type.read(list.items[i], values[i], problems);
}

template <class T>
Node write_items(const Type<T>& type, std::span<const T> values) {
  Node list = Node::list();
  for (const T& value : values) list.items.push_back(type.write(value));
  return list;
}

template <class T>
Type<std::vector<T>> list_of(Type<T> type, std::size_t min_items = 0, std::size_t max_items = caps::values) {
  const FormPtr form =
      share({.kind = Form::Kind::list, .parts = {type.form}, .min_items = min_items, .max_items = max_items});
  return {form,
          [form, type](const Node& node, std::vector<T>& values, Diagnostics& problems) {
            if (!check_items(*form, node, problems)) return;
            values.assign(node.items.size(), T{});
            read_items<T>(type, node, values, problems);
          },
          [type](const std::vector<T>& values) { return write_items<T>(type, values); }};
}

/// A list of exactly N, shown to users as `sketch`.
template <std::size_t N, class T>
Type<std::array<T, N>> tuple_of(Type<T> type, const char* sketch) {
  const FormPtr form = share(
      {.kind = Form::Kind::list, .title = sketch, .parts = {type.form}, .min_items = N, .max_items = N});
  return {form,
          [form, type](const Node& node, std::array<T, N>& values, Diagnostics& problems) {
            if (check_items(*form, node, problems)) read_items<T>(type, node, values, problems);
          },
          [type](const std::array<T, N>& values) { return write_items<T>(type, values); }};
}

/// A list, whose brackets may be left out around a single item.
template <class T>
Type<std::vector<T>> one_or_more(Type<T> type, std::size_t min_items = 0) {
  const Type<std::vector<T>> list = list_of(type, min_items);
  return {share({.kind = Form::Kind::either, .parts = {list.form, type.form}}),
          [type, read = list.read](const Node& node, std::vector<T>& values, Diagnostics& problems) {
            if (node.is_list() || node.kind == Node::Kind::blank) return read(node, values, problems);
            values.assign(1, T{});
            type.read(node, values.front(), problems);
          },
          list.write};
}

/// A map from names to things that have a `name` and a `where`. The result is in name order.
template <class T>
Type<std::vector<T>> named(Type<T> type) {
  return {share({.kind = Form::Kind::named, .parts = {type.form}}),
          [read = type.read](const Node& node, std::vector<T>& values, Diagnostics& problems) {
            if (!node.is_map() && node.kind != Node::Kind::blank)
              return mismatch(node, "a map of names", problems);
            std::vector<const Node*> items;
            for (const Node& item : node.items) {
              if (item.is_null()) {
                report_idle_null(node, item, problems);
              } else {
                items.push_back(&item);
              }
            }
            std::ranges::sort(items, {}, &Node::key);
            for (const Node* item : items) {
              check_name(item->key, item->key_where, problems);
              T& value = values.emplace_back();
              read(*item, value, problems);
              value.name = item->key;
              value.where = item->key_where;
            }
          },
          [write = type.write](const std::vector<T>& values) {
            Node map = Node::map();
            for (const T& value : values) {
              if (Node item = write(value); !item.is_null()) map.add(value.name, std::move(item));
            }
            sort_by_key(map);
            return map;
          }};
}

/// A map of settings, or `true` for their defaults, or `false` for none.
template <class T>
Type<std::optional<T>> switchable(Type<T> type) {
  return {share({.kind = Form::Kind::either, .parts = {boolean().form, type.form}}),
          [read = type.read](const Node& node, std::optional<T>& value, Diagnostics& problems) {
            if (node.is_map()) return read(node, value.emplace(), problems);
            const std::optional<bool> on = parse_boolean(node);
            if (!on) return mismatch(node, "true, false or a map of settings", problems);
            if (*on) value.emplace();
          },
          [write = type.write](const std::optional<T>& value) {
            return value ? write(*value) : Node::boolean(false);
          }};
}

/// A T that is written as its one member.
template <class T, class Member>
Type<T> as(Member T::*member, Type<Member> type) {
  return {type.form,
          [member, read = type.read](const Node& node, T& value, Diagnostics& problems) {
            read(node, value.*member, problems);
          },
          [member, write = type.write](const T& value) { return write(value.*member); }};
}

/// A map, or anything else as its short form.
template <class T>
Type<T> map_or(Type<T> map, Type<T> short_form) {
  return {share({.kind = Form::Kind::either, .parts = {short_form.form, map.form}}),
          [map, short_form](const Node& node, T& value, Diagnostics& problems) {
            (node.is_map() ? map : short_form).read(node, value, problems);
          },
          map.write};
}

/// `type` with one more rule, which sees only values that were read without a problem.
template <class T, class Rule>
Type<T> checked(Type<T> type, Rule rule) {
  type.read = [read = type.read, rule](const Node& node, T& value, Diagnostics& problems) {
    const std::size_t before = problems.count();
    read(node, value, problems);
    if (problems.count() == before) rule(node, value, problems);
  };
  return type;
}

/// `type`, left out of what is written for a value that `omitted` accepts.
template <class T, class Predicate>
Type<T> unless(Predicate omitted, Type<T> type) {
  type.write = [omitted, write = type.write](const T& value) {
    return omitted(value) ? Node() : write(value);
  };
  return type;
}

/// Two numbers, the lesser first.
Type<std::array<double, 2>> interval(Bounds bounds);

}  // namespace carrysim::load::keys
