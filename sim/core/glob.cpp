#include "core/glob.hpp"

#include "core/text.hpp"

namespace carrysim {
namespace {

/// A byte that is not UTF-8 counts as a character. Characters compare as their bytes do.
std::string_view take_character(std::string_view& text) {
  const std::string_view character =
      text.substr(0, text.empty() ? 0 : std::max<std::size_t>(utf8_length(text), 1));
  text.remove_prefix(character.size());
  return character;
}

std::string_view take_literal(std::string_view& pattern) {
  if (pattern.starts_with('\\')) pattern.remove_prefix(1);
  return take_character(pattern);
}

/// Takes the set that `pattern` starts with, and says whether it holds `character`. Empty if it is not
/// closed.
std::optional<bool> take_set(std::string_view& pattern, std::string_view character) {
  std::string_view rest = pattern.substr(1);
  const bool is_negated = rest.starts_with('!') || rest.starts_with('^');
  if (is_negated) rest.remove_prefix(1);
  bool holds = false;
  do {
    const std::string_view low = take_literal(rest);
    const bool is_range = rest.starts_with('-') && !rest.starts_with("-]");
    if (is_range) rest.remove_prefix(1);
    const std::string_view high = is_range ? take_literal(rest) : low;
    holds |= low <= character && character <= high;
    if (rest.empty()) return std::nullopt;
  } while (!rest.starts_with(']'));
  pattern = rest.substr(1);
  return holds != is_negated;
}

/// Takes one element of the pattern, other than `*`, and one character of the text.
bool take_match(std::string_view& pattern, std::string_view& text) {
  const std::string_view character = take_character(text);
  if (pattern.starts_with('?')) return !take_character(pattern).empty();
  if (pattern.starts_with('[')) {
    if (const std::optional<bool> holds = take_set(pattern, character)) return *holds;
  }
  return take_literal(pattern) == character;
}

}  // namespace

bool matches_glob(std::string_view pattern, std::string_view text, LetterCase letters) {
  if (letters == LetterCase::any) return matches_glob(lowercase(pattern), lowercase(text));
  // After a mismatch, only the last star needs to take another character.
  std::optional<std::string_view> after_star;
  std::string_view left_by_star;
  while (!text.empty()) {
    if (pattern.starts_with('*')) {
      after_star = pattern = pattern.substr(1);
      left_by_star = text;
    } else if (!take_match(pattern, text)) {
      if (!after_star) return false;
      take_character(left_by_star);
      pattern = *after_star;
      text = left_by_star;
    }
  }
  return pattern.find_first_not_of('*') == pattern.npos;
}

}  // namespace carrysim
