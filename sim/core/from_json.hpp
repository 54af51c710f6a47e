#pragma once

#include "core/node.hpp"

namespace carrysim {

inline constexpr int deepest_json = 128;  ///< Far deeper values would overflow the stack.

/// A value of nlohmann's as a Node. Whole numbers keep every digit. Throws InputError.
template <class Json>
Node from_json(const Json& value, const Location& where, int depth = 0) {
  if (depth > deepest_json) throw InputError(where, "this file is nested too deeply");
  if (value.is_string()) return Node::of(value.template get<std::string>());
  if (value.is_number_float()) return Node::number(value.template get<double>());
  if (value.is_null()) return {};
  if (value.is_primitive()) return {Node::Kind::literal, value.dump()};
  Node node = value.is_object() ? Node::map() : Node::list();
  for (const auto& item : value.items())
    node.add(value.is_object() ? item.key() : "", from_json(item.value(), where, depth + 1));
  return node;
}

}  // namespace carrysim
