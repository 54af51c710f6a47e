#include "assets/godot/value.hpp"

#include <fmt/core.h>

#include <fast_float/fast_float.h>

#include <charconv>

#include "assets/godot/text_file.hpp"
#include "core/text.hpp"

namespace carrysim::assets::godot {
namespace {

std::optional<double> finite_number(std::string_view text) {
  constexpr double largest = 1e10;  // A mask of 32 layers fits.
  text = without_spaces(text);
  double value = 0;
  const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
  const bool is_whole = error == std::errc() && end == text.data() + text.size();
  return is_whole && std::abs(value) <= largest ? std::optional(value) : std::nullopt;
}

/// What stands between a value's outer brackets.
std::string_view contents(const Value& value) {
  std::string_view text = value.raw;
  // A typed collection wraps a plain one: Array[Type]([...]).
  if (const std::size_t typed = text.find("](");
      text.starts_with("Array[") && typed != text.npos && text.ends_with(')'))
    text = without_spaces(text.substr(typed + 2, text.size() - typed - 3));
  const std::size_t open = text.find_first_of("([{\"");
  if (open == text.npos || text[open] == '"' || text.find_last_of(")]}") != text.size() - 1)
    throw value.is_not("a list");
  return without_spaces(text.substr(open + 1, text.size() - open - 2));
}

void append_utf8(std::string& text, unsigned code) {
  constexpr std::array<unsigned, 4> leads{0, 0xC0, 0xE0, 0xF0};
  unsigned more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(leads[more] | code >> (6 * more));
  while (more-- > 0) text += static_cast<char>(0x80U | (code >> (6 * more) & 0x3FU));
}

std::string unescaped(std::string_view quoted) {
  constexpr std::string_view letters = "btnfr";
  constexpr std::string_view controls = "\b\t\n\f\r";
  std::string text;
  for (std::size_t at = 0; at < quoted.size(); ++at) {
    if (quoted[at] != '\\' || at + 1 == quoted.size()) {
      text += quoted[at];
    } else if (const char letter = quoted[++at]; letter == 'u' || letter == 'U') {
      const std::string_view digits = quoted.substr(at + 1, letter == 'u' ? 4 : 6);
      unsigned code = 0;
      std::from_chars(digits.data(), digits.data() + digits.size(), code, 16);
      append_utf8(text, code);
      at += digits.size();
    } else {
      text += letters.find(letter) != letters.npos ? controls[letters.find(letter)] : letter;
    }
  }
  return text;
}

}  // namespace

std::string_view without_spaces(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\n") + 1);
}

std::optional<std::size_t> value_length(std::string_view text, std::string_view stops) {
  std::size_t depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (depth == 0 && stops.find(c) != stops.npos) return at;
    if (c == '"') {
      while (++at < text.size() && text[at] != '"') at += text[at] == '\\' ? 1U : 0U;
      if (at >= text.size()) return std::nullopt;
    } else if (c == '(' || c == '[' || c == '{') {
      ++depth;
    } else if (c == ')' || c == ']' || c == '}') {
      if (depth-- == 0) return std::nullopt;
    }
  }
  return depth == 0 ? std::optional(text.size()) : std::nullopt;
}

Location Value::where() const { return {file->where.file, line, column}; }

InputError Value::is_not(const std::string& wanted) const {
  return {where(), fmt::format("{} must be {}, not {}", quote(key), wanted, quote(raw))};
}

bool Value::is_call(std::string_view name) const {
  return raw.starts_with(name) && without_spaces(raw.substr(name.size())).starts_with('(');
}

bool Value::flag() const {
  if (raw != "true" && raw != "false") throw is_not("true or false");
  return raw == "true";
}

double Value::number() const {
  if (const std::optional<double> value = finite_number(raw)) return *value;
  throw is_not("a number");
}

std::string Value::text() const {
  std::string_view quoted = is_call("NodePath") ? contents(*this) : raw;
  if (quoted.starts_with('&') || quoted.starts_with('^')) quoted.remove_prefix(1);
  if (quoted.size() < 2 || quoted.front() != '"' || quoted.back() != '"') throw is_not("text in quotes");
  return unescaped(quoted.substr(1, quoted.size() - 2));
}

std::vector<double> Value::numbers(std::size_t group) const {
  std::vector<double> found;
  for (std::string_view rest = contents(*this); !rest.empty();) {
    const std::string_view item = rest.substr(0, rest.find(','));
    const std::optional<double> value = finite_number(item);
    if (!value)
      throw InputError(where(), fmt::format("{} holds {}, which is no usable number", quote(key),
                                            quote(without_spaces(item))));
    found.push_back(*value);
    rest.remove_prefix(std::min(item.size() + 1, rest.size()));
  }
  if (found.size() % group != 0) throw is_not(fmt::format("numbers in groups of {}", group));
  return found;
}

Vec3 Value::vec3() const {
  const std::vector<double> v = is_call("Vector3") ? numbers(1) : std::vector<double>();
  if (v.size() != 3) throw is_not("a Vector3 of 3 numbers");
  return {v[0], v[1], v[2]};
}

Affine Value::transform() const {
  const std::vector<double> m = is_call("Transform3D") ? numbers(1) : std::vector<double>();
  if (m.size() != 12) throw is_not("a Transform3D of 12 numbers");
  // The basis is written row by row, and its axes are the columns.
  return {{Vec3{m[0], m[3], m[6]}, {m[1], m[4], m[7]}, {m[2], m[5], m[8]}}, {m[9], m[10], m[11]}};
}

std::vector<Value> Value::items() const {
  std::vector<Value> found;
  for (std::string_view rest = contents(*this); !rest.empty();) {
    const std::optional<std::size_t> size = value_length(rest, ",:");
    if (!size || found.size() >= most::entries) throw is_not("a list");
    found.emplace_back(*this).raw = without_spaces(rest.substr(0, *size));
    rest.remove_prefix(std::min(*size + 1, rest.size()));
  }
  return found;
}

std::optional<Value> Value::at(std::string_view name) const {
  const std::vector<Value> all = items();
  for (std::size_t i = 0; i + 1 < all.size(); i += 2) {
    if (all[i].text() == name) return all[i + 1];
  }
  return std::nullopt;
}

}  // namespace carrysim::assets::godot
