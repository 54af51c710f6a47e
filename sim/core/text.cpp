#include "core/text.hpp"

#include <fast_float/fast_float.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

namespace carrysim {
namespace {

/// Insertions, deletions, changes and swaps of neighbors needed to turn `a` into `b`.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> last = row;
  std::vector<std::size_t> before_last = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    before_last.swap(last);
    last.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], before_last[j - 2] + 1);
      }
    }
  }
  return row.back();
}

unsigned byte_at(std::string_view text, std::size_t i) { return static_cast<unsigned char>(text[i]); }

}  // namespace

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (std::size_t i = 0; i < parts.size(); ++i) text.append(i == 0 ? "" : separator).append(parts[i]);
  return text;
}

std::string replaced(std::string_view text, Replacements replacements) {
  std::string result;
  while (!text.empty()) {
    const auto* const match =
        std::ranges::find_if(replacements, [&](const auto& r) { return text.starts_with(r.first); });
    const bool found = match != replacements.end();
    result += found ? match->second : text.substr(0, 1);
    text.remove_prefix(found ? match->first.size() : 1);
  }
  return result;
}

std::string either_of(const std::vector<std::string>& words) {
  if (words.size() < 2) return join(words, "");
  return join({words.begin(), words.end() - 1}, ", ") + " or " + words.back();
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string quote(std::string_view text) {
  std::size_t end = 80;
  if (text.size() <= end) return fmt::format("'{}'", text);
  while (end > 0 && utf8_length(text.substr(end)) == 0) --end;
  return fmt::format("'{}...'", text.substr(0, end));
}

std::string suggestion(std::string_view typed, const std::vector<std::string>& known) {
  constexpr std::size_t longest_name = 100;
  if (typed.size() > longest_name) return "";
  const std::string lower = lowercase(typed);
  const std::size_t allowed = std::max<std::size_t>(1, (typed.size() + 1) / 3);
  const std::string* best = nullptr;
  std::size_t least = allowed + 2;
  for (const std::string& word : known) {
    std::size_t distance = edit_distance(lower, lowercase(word));
    if (distance > allowed) {
      // A part of a longer word, as "strength" is of "max_strength", ranks after every near miss.
      if (lower.size() < 3 || word.find(lower) == std::string::npos) continue;
      distance = allowed + 1;
    }
    if (distance < least) {
      least = distance;
      best = &word;
    }
  }
  return best != nullptr ? fmt::format(", did you mean '{}'?", *best) : "";
}

std::optional<double> parse_number(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
  const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) return std::nullopt;
  return value + 0.0;  // -0 becomes 0
}

std::string exact(double value) {
  std::array<char, 64> buffer{};
  const bool plain = value == 0 || (std::abs(value) >= 1e-7 && std::abs(value) < 1e16);
  const auto style = plain ? std::chars_format::fixed : std::chars_format::scientific;
  return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value + 0.0, style).ptr};
}

std::string format_length(double meters) {
  const double size = std::abs(meters);
  if (size < 5e-7) return "0 mm";
  if (size < 0.001) return fmt::format("{:.2g} mm", meters * 1000);
  if (size < 0.9995) return fmt::format("{:.3g} mm", meters * 1000);
  return fmt::format("{:.4g} m", meters);
}

std::size_t utf8_length(std::string_view text) {
  if (text.empty()) return 0;
  const unsigned lead = byte_at(text, 0);
  if (lead < 0x80) return 1;
  if (lead < 0xC2 || lead > 0xF4) return 0;
  const std::size_t size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (text.size() < size) return 0;
  unsigned code = lead & (0x7FU >> size);
  for (std::size_t i = 1; i < size; ++i) {
    if ((byte_at(text, i) & 0xC0U) != 0x80) return 0;
    code = code << 6U | (byte_at(text, i) & 0x3FU);
  }
  const bool overlong = code < (size == 4 ? 0x10000U : size == 3 ? 0x800U : 0x80U);
  const bool surrogate = code >= 0xD800 && code < 0xE000;
  return overlong || surrogate || code > 0x10FFFF ? 0 : size;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const std::size_t size = utf8_length(text);
    const unsigned lead = byte_at(text, 0);
    const bool c1_control = size == 2 && lead == 0xC2 && byte_at(text, 1) < 0xA0;
    if (size == 0 || lead < 0x20 || lead == 0x7F || c1_control) {
      safe += lead == '\n' ? "\\n" : fmt::format("\\x{:02x}", lead);
      text.remove_prefix(1);
    } else {
      safe += text.substr(0, size);
      text.remove_prefix(size);
    }
  }
  return safe;
}

}  // namespace carrysim
