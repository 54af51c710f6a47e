#include "core/json_text.hpp"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <cstdint>

#include "core/text.hpp"

namespace carrysim {
namespace {

constexpr double largest_rounded = 1e9;  // Beyond this a double has no millionths to spare.

void new_line(std::string& out, int indent) {
  out.append("\n").append(2 * static_cast<std::size_t>(indent), ' ');
}

}  // namespace

void append_json_string(std::string& out, std::string_view text) {
  out += '"';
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

void append_rounded(std::string& out, double value) {
  if (!(std::abs(value) < largest_rounded)) {
    out += std::isfinite(value) ? exact(value) : "null";
    return;
  }
  const std::int64_t millionths = std::llrint(value * 1e6);
  const std::int64_t size = std::abs(millionths);
  std::array<char, 32> buffer{'-'};
  char* const limit = buffer.data() + buffer.size();
  char* end = std::to_chars(buffer.data() + (millionths < 0 ? 1 : 0), limit, size / 1'000'000).ptr;
  if (const std::int64_t fraction = size % 1'000'000; fraction != 0) {
    // The added million pads the fraction with zeros, and its "1" makes room for the point.
    char* const point = end;
    end = std::to_chars(point, limit, fraction + 1'000'000).ptr;
    *point = '.';
    while (end[-1] == '0') --end;
  }
  out.append(buffer.data(), static_cast<std::size_t>(end - buffer.data()));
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
