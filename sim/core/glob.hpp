#pragma once

#include <string_view>

namespace carrysim {

enum class LetterCase { exact, any };

/// A shell's pattern: `*`, which also matches a slash, `?`, `[a-z]`, `[!a-z]` and `\`. It picks nodes out of
/// files, so it must not differ between systems, and Windows has no fnmatch.
bool matches_glob(std::string_view pattern, std::string_view text, LetterCase letters = LetterCase::exact);

}  // namespace carrysim
