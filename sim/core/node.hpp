#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/math.hpp"

namespace carrysim {

/// A YAML or JSON value that remembers where it came from. It keeps both parsers out of every header.
struct Node {
  enum class Kind {
    null,     ///< Written as `null`: deletes a key.
    blank,    ///< A key with nothing after it.
    text,     ///< Any YAML scalar, or a JSON string.
    literal,  ///< A number or boolean, which JSON leaves unquoted.
    list,
    map
  };

  Kind kind = Kind::null;
  std::string text;
  std::vector<Node> items;  ///< Of a list or a map, in the order written.
  std::string key;          ///< Set on the items of a map.
  Location where;
  Location key_where;

  static Node of(std::string text) { return {Kind::text, std::move(text)}; }
  static Node number(double value);  ///< Null if not finite.
  static Node boolean(bool value) { return {Kind::literal, value ? "true" : "false"}; }
  static Node list(std::vector<Node> items = {}) { return {Kind::list, {}, std::move(items)}; }
  static Node map() { return {Kind::map}; }
  static Node vector(Vec3 v) { return list({number(v.x), number(v.y), number(v.z)}); }
  static Node words(const std::vector<std::string>& words);

  bool is_null() const { return kind == Kind::null; }
  bool is_scalar() const { return kind == Kind::text || kind == Kind::literal; }
  bool is_list() const { return kind == Kind::list; }
  bool is_map() const { return kind == Kind::map; }

  const Node* find(std::string_view name) const;
  Node* find(std::string_view name);
  std::vector<std::string> keys() const;

  /// Appends to a map. Returns the map, so that calls chain.
  Node& add(std::string name, Node value);
};

}  // namespace carrysim
