#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace carrysim {

std::string lowercase(std::string_view text);  ///< ASCII letters only, whatever the locale.

std::string join(const std::vector<std::string>& parts, std::string_view separator);

using Replacements = std::initializer_list<std::pair<std::string_view, std::string_view>>;

/// `text` with each `first` replaced by its `second`, in one pass.
std::string replaced(std::string_view text, Replacements replacements);

/// "a", "a or b", "a, b or c".
std::string either_of(const std::vector<std::string>& words);

/// "1 golden", "2 goldens".
std::string counted(std::size_t count, std::string_view noun);

/// The user's text in quotes, shortened if it is long.
std::string quote(std::string_view text);

/// ", did you mean 'x'?" if one of `known` is close to `typed`, else empty.
std::string suggestion(std::string_view typed, const std::vector<std::string>& known);

/// A finite decimal number, read the same in every locale. Takes "+1", "010" (ten), ".5" and "1e3".
std::optional<double> parse_number(std::string_view text);

/// The shortest text that reads back as `value`.
std::string exact(double value);

/// A length for people: "0.7 mm", "23 mm", "1.204 m".
std::string format_length(double meters);

/// The length in bytes of the valid UTF-8 character at the start of `text`, or 0 if there is none.
std::size_t utf8_length(std::string_view text);

/// `text` with control characters and invalid bytes spelled out, so that it cannot steer a terminal.
std::string printable(std::string_view text);

/// The value of an enum whose values are numbered like `names`.
template <class Enum>
std::optional<Enum> enum_named(std::span<const std::string_view> names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

}  // namespace carrysim
