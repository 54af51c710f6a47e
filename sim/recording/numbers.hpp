#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/error.hpp"

namespace carrysim::recording {

/// Reads the numbers of one file, which may be written with a decimal point or a decimal comma. "1,250" and
/// "1.250" could each be two numbers, so the rest of the file must show which mark it uses.
class NumberReader {
 public:
  /// Empty if `text` is no number. NaN for each way to spell NaN and infinity. Throws InputError if its mark
  /// is not that of an earlier number.
  std::optional<double> read(std::string_view text, const Location& where);

  /// For a format in which a point can only be the decimal mark.
  void trust_points() { trusts_points_ = true; }

  /// Throws InputError if no number settled what the mark means.
  void finish() const;

 private:
  void note_mark(char mark, std::string_view text, bool could_group, const Location& where);

  char mark_ = 0;
  std::string example_;  ///< The first number with that mark, or the first that leaves no doubt.
  Location example_place_;
  bool is_settled_ = false;
  bool trusts_points_ = false;
};

}  // namespace carrysim::recording
