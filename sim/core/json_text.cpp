#include "core/json_text.hpp"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <cstdint>
#include <cstring>

#include "core/text.hpp"

namespace carrysim {
namespace {

constexpr double largest_rounded = 1e9;  // Beyond this a double has no millionths to spare.

struct Digits {
  std::array<char, 3> text;
  std::uint8_t needed;  ///< How many come before the trailing zeros.
};

/// "000" to "999". Most of a trace is decimals.
constexpr auto three_digits = [] {
  std::array<Digits, 1000> table{};
  const auto digit = [](std::size_t n) { return static_cast<char>('0' + n % 10); };
  for (std::size_t n = 1; n < table.size(); ++n) {
    table[n].needed = n % 10 != 0 ? 3 : n % 100 != 0 ? 2 : 1;
    table[n].text = {digit(n / 100), digit(n / 10), digit(n)};
  }
  table[0].text = {'0', '0', '0'};
  return table;
}();

[[gnu::cold, gnu::noinline]] char* write_unrounded(char* out, double value) {
  return std::ranges::copy(std::isfinite(value) ? exact(value) : "null", out).out;
}

void new_line(std::string& out, int indent) {
  out.append("\n").append(2 * static_cast<std::size_t>(indent), ' ');
}

}  // namespace

void append_json_string(std::string& out, std::string_view text) {
  out += '"';
  const auto is_plain = [](char c) { return c >= ' ' && c < '\x7f' && c != '"' && c != '\\'; };
  const auto plain = static_cast<std::size_t>(std::ranges::find_if_not(text, is_plain) - text.begin());
  out += text.substr(0, plain);
  text.remove_prefix(plain);
  while (!text.empty()) {
    const std::size_t size = utf8_length(text);
    const char c = text.front();
    if (size == 0) {
      out += "\\ufffd";
    } else if (c == '"' || c == '\\') {
      out.append({'\\', c});
    } else if (size == 1 && (c < ' ' || c == '\x7f')) {
      out += c == '\n' ? "\\n" : fmt::format("\\u{:04x}", static_cast<int>(c));
    } else {
      out += text.substr(0, size);
    }
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  out += '"';
}

double rounded(double value) {
  return std::abs(value) < largest_rounded ? static_cast<double>(std::llrint(value * 1e6)) / 1e6 : value;
}

char* write_rounded(char* out, double value) {
  if (!(std::abs(value) < largest_rounded)) return write_unrounded(out, value);
  const std::int64_t millionths = nearest_integer(value * 1e6);
  if (millionths == 0) {
    *out = '0';
    return out + 1;
  }
  const auto size = static_cast<std::uint64_t>(std::abs(millionths));
  *out = '-';
  out += millionths < 0 ? 1 : 0;
  if (const std::uint64_t whole = size / 1'000'000; whole < 10) {
    *out++ = static_cast<char>('0' + whole);
  } else {
    out = std::to_chars(out, out + 10, whole).ptr;
  }
  const auto fraction = static_cast<std::uint32_t>(size % 1'000'000);
  if (fraction == 0) return out;
  const Digits& first = three_digits[fraction / 1000];
  const Digits& last = three_digits[fraction % 1000];
  out[0] = '.';
  std::memcpy(out + 1, first.text.data(), 3);
  std::memcpy(out + 4, last.text.data(), 3);
  return last.needed > 0 ? out + 4 + last.needed : out + 1 + first.needed;
}

void append_rounded(std::string& out, double value) {
  std::array<char, longest_rounded> buffer{};
  out.append(buffer.data(), write_rounded(buffer.data(), value));
}

void append_json(std::string& out, const Node& node, int open_levels, int indent) {
  if (node.kind == Node::Kind::text) return append_json_string(out, node.text);
  if (!node.is_list() && !node.is_map()) {
    out += node.is_scalar() ? node.text : "null";
    return;
  }
  const bool flat_list = node.is_list() && std::ranges::all_of(node.items, &Node::is_scalar);
  const bool open = open_levels > 0 && !node.items.empty() && !flat_list;
  out += node.is_map() ? '{' : '[';
  for (const Node& item : node.items) {
    if (&item != node.items.data()) out += open ? "," : ", ";
    if (open) new_line(out, indent + 1);
    if (node.is_map()) {
      append_json_string(out, item.key);
      out += ": ";
    }
    append_json(out, item, open_levels - 1, indent + 1);
  }
  if (open) new_line(out, indent);
  out += node.is_map() ? '}' : ']';
}

std::string to_json(const Node& node, int open_levels) {
  std::string out;
  append_json(out, node, open_levels);
  return out;
}

}  // namespace carrysim
