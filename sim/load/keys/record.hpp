#pragma once

#include <variant>

#include "load/keys/types.hpp"

namespace carrysim::load::keys {

/// The table of keys for a struct. Each key is declared here once, with its member, type and meaning; its
/// default is whatever the struct starts with.
template <class T>
class Record {
 public:
  explicit Record(std::string title) { form_ = {.kind = Form::Kind::record, .title = std::move(title)}; }

  template <class Member>
  Record& key(const char* name, Member T::*member, const Type<Member>& type, const char* doc) {
    return add({name, doc, type.form}, as(member, type));
  }

  /// A key whose type fills in several members.
  Record& own_key(const char* name, const Type<T>& type, const char* doc) {
    return add({name, doc, type.form}, type);
  }

  /// A key that chooses one alternative of a variant. A map may hold only one such key.
  template <class Variant, class Alternative>
  Record& option(const char* name, Variant T::*member, const Type<Alternative>& type, const char* doc) {
    const auto read = [member, read = type.read](const Node& node, T& value, Diagnostics& problems) {
      read(node, (value.*member).template emplace<Alternative>(), problems);
    };
    const auto write = [member, write = type.write](const T& value) {
      const auto* chosen = std::get_if<Alternative>(&(value.*member));
      return chosen != nullptr ? write(*chosen) : Node();
    };
    return add({.name = name, .doc = doc, .form = type.form, .exclusive = true}, {type.form, read, write});
  }

  /// A key that is consumed before the tables are read, and is listed only to be accepted and documented.
  Record& consumed(const char* name, const FormPtr& form, const char* doc) {
    return add({name, doc, form},
               {form, [](const Node&, T&, Diagnostics&) {}, [](const T&) { return Node(); }});
  }

  /// The keys of a member struct, in the same map as ours.
  template <class Member>
  Record& embed(Member T::*member, const Record<Member>& inner) {
    for (std::size_t i = 0; i < inner.values_.size(); ++i)
      add(inner.form_.keys[i], as(member, inner.values_[i]));
    return *this;
  }

  /// More keys of the same struct.
  Record& include(const Record& more) {
    for (std::size_t i = 0; i < more.values_.size(); ++i) add(more.form_.keys[i], more.values_[i]);
    return *this;
  }

  /// The last key must be given.
  Record& required() {
    form_.keys.back().required = true;
    return *this;
  }

  /// The last key stands in the place of an option.
  Record& exclusive() {
    form_.keys.back().exclusive = true;
    return *this;
  }

  /// The last key may stand only beside one of `others`, which are declared before it.
  Record& only_with(std::vector<std::string> others) {
    form_.keys.back().only_with = std::move(others);
    return *this;
  }

  /// One of the options must be given. `noun` says what they are: "a shape".
  Record& needs(std::string noun) {
    form_.exclusive_noun = std::move(noun);
    return *this;
  }

  Type<T> type() const {
    const FormPtr form = share(form_);
    const auto values = std::make_shared<const std::vector<Type<T>>>(values_);
    const auto read = [form, values](const Node& node, T& value, Diagnostics& problems) {
      if constexpr (requires { value.where; }) value.where = node.where;
      if (!check_keys(*form, node, problems)) return;
      for (std::size_t i = 0; i < values->size(); ++i) {
        if (const Node* item = given(node, form->keys[i].name)) (*values)[i].read(*item, value, problems);
      }
    };
    const auto write = [form, values](const T& value) {
      Node map = Node::map();
      for (std::size_t i = 0; i < values->size(); ++i) {
        if (!applies(form->keys[i], map)) continue;
        if (Node item = (*values)[i].write(value); !item.is_null())
          map.add(form->keys[i].name, std::move(item));
      }
      return map;
    };
    return {form, read, write};
  }

 private:
  template <class>
  friend class Record;

  Record& add(KeyForm key, Type<T> value) {
    key.fallback = value.write(T{});
    form_.keys.push_back(std::move(key));
    values_.push_back(std::move(value));
    return *this;
  }

  Form form_;
  std::vector<Type<T>> values_;  ///< One for each of `form_.keys`.
};

}  // namespace carrysim::load::keys
