#include "recording/numbers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"

namespace carrysim::recording {
namespace {

bool is_digits(std::string_view text) {
  return text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::string_view unsigned_part(std::string_view text) {
  return text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
}

/// Whether `digits` is a whole number with `mark` between its thousands.
bool is_grouped(std::string_view digits, char mark) {
  const std::size_t lead = digits.find(mark);
  if (lead < 1 || lead > 3 || digits[0] == '0' || !is_digits(digits.substr(0, lead))) return false;
  for (digits.remove_prefix(lead); !digits.empty(); digits.remove_prefix(4)) {
    if (digits.size() < 4 || digits[0] != mark || !is_digits(digits.substr(1, 3))) return false;
  }
  return true;
}

/// As C, .NET, JavaScript and Godot print them.
bool is_blown_up(std::string_view text) {
  const std::string word = lowercase(unsigned_part(text));
  return word == "nan" || word == "nan(ind)" || word == "inf" || word == "infinity" || word == "∞" ||
         word.starts_with("1.#");
}

const char* name_of_mark(char mark) { return mark == '.' ? "point" : "comma"; }

}  // namespace

std::optional<double> NumberReader::read(std::string_view text, const Location& where) {
  std::string plain = replaced(text, {{"\u2212", "-"}, {"\u00A0", " "}, {"\u202F", " "}, {"\u2019", "'"}});
  const std::size_t mark_at = plain.find_last_of(".,");
  const char mark = mark_at == std::string::npos ? '\0' : plain[mark_at];
  const bool could_group = mark != 0 && is_grouped(unsigned_part(plain), mark);
  if (mark != 0) plain[mark_at] = '.';

  const std::size_t whole_size = std::min(mark_at, plain.size());
  for (const char between : {' ', '\'', mark == ',' ? '.' : ','}) {
    if (!is_grouped(unsigned_part(std::string_view(plain).substr(0, whole_size)), between)) continue;
    const auto whole_end = plain.begin() + static_cast<std::ptrdiff_t>(whole_size);
    plain.erase(std::remove(plain.begin(), whole_end, between), whole_end);
    break;
  }
  const std::optional<double> value = parse_number(plain);
  if (!value) return is_blown_up(text) ? std::optional(std::nan("")) : std::nullopt;
  if (mark != 0) note_mark(mark, text, could_group && (mark != '.' || !trusts_points_), where);
  return value;
}

void NumberReader::note_mark(char mark, std::string_view text, bool could_group, const Location& where) {
  if (mark_ != 0 && mark != mark_) {
    throw InputError(where,
                     fmt::format("{} has a {}, but {} on line {} has a {}; use one decimal mark, and no "
                                 "mark between thousands",
                                 quote(text), name_of_mark(mark), quote(example_), example_place_.line,
                                 name_of_mark(mark_)));
  }
  if (is_settled_ || (mark_ != 0 && could_group)) return;
  mark_ = mark;
  example_ = text;
  example_place_ = where;
  is_settled_ = !could_group;
}

void NumberReader::finish() const {
  if (mark_ == 0 || is_settled_) return;
  throw InputError(
      example_place_,
      fmt::format("the {} in {} could mark decimals or thousands, and no other number shows which; "
                  "write more or fewer than three decimals, and no mark between thousands",
                  name_of_mark(mark_), quote(example_)));
}

}  // namespace carrysim::recording
