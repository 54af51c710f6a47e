#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/node.hpp"

// JSON is written here because goldens need a fixed layout and fixed digits, which a JSON library's printer
// does not promise.
namespace carrysim {

/// Appends `text` as a JSON string. Invalid UTF-8 becomes U+FFFD.
void append_json_string(std::string& out, std::string_view text);

/// std::llrint for values below 2^51, without the call. The sum has no bits left for a fraction.
inline std::int64_t nearest_integer(double value) {
  return static_cast<std::int64_t>((value + 0x1.8p52) - 0x1.8p52);
}

/// `value` rounded to 1e-6, the precision of traces.
double rounded(double value);

/// Appends `rounded(value)` without trailing zeros, or `null` if it is not finite.
void append_rounded(std::string& out, double value);

/// The same into a buffer that has room for `longest_rounded` characters. Returns the end.
char* write_rounded(char* out, double value);
inline constexpr std::size_t longest_rounded = 32;

/// Appends `node`, one item to a line for the outer `open_levels` levels and on one line below them.
void append_json(std::string& out, const Node& node, int open_levels = 0, int indent = 0);

std::string to_json(const Node& node, int open_levels = 0);

}  // namespace carrysim
