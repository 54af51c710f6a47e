#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assets/affine.hpp"
#include "core/error.hpp"

namespace carrysim::assets::godot {

struct TextFile;

/// A value as Godot writes it. It is parsed only when it is asked for, so what has no bearing on collision
/// may be of any type. A method throws InputError if the value is not what it reads.
struct Value {
  std::string_view raw;
  std::string_view key;
  const TextFile* file = nullptr;
  int line = 0;
  int column = 0;

  Location where() const;
  InputError is_not(const std::string& wanted) const;

  bool is_null() const { return raw == "null"; }
  bool is_call(std::string_view name) const;  ///< As in `Vector3(1, 2, 3)`.

  bool flag() const;
  double number() const;
  std::string text() const;  ///< Of a string, a name or a NodePath.
  Vec3 vec3() const;
  Affine transform() const;

  /// Those of a packed array or a vector, which must come in whole groups.
  std::vector<double> numbers(std::size_t group) const;

  /// Those of a list or a call. A dictionary gives each key and then its value.
  std::vector<Value> items() const;

  /// Of a dictionary.
  std::optional<Value> at(std::string_view name) const;
};

/// The length of the value that `text` starts with: up to the first of `stops` that is outside all brackets
/// and quotes. Nothing if one of those is left open.
std::optional<std::size_t> value_length(std::string_view text, std::string_view stops);

std::string_view without_spaces(std::string_view text);

}  // namespace carrysim::assets::godot
