#pragma once

#include <string>
#include <string_view>

#include "core/error.hpp"

namespace carrysim::platform {

/// What a file with no byte-order mark is written in.
struct Encoding {
  std::string name;    ///< As iconv knows it. Empty for UTF-8.
  const char* option;  ///< The flag or key with which a user names another, or null.
};

/// A text file as UTF-8 with LF line ends and no byte-order mark. Throws InputError at the first byte that is
/// not text.
std::string decode_text(std::string_view bytes, const Location& file, const Encoding& encoding = {});

/// The same for a format whose syntax is ASCII. If nothing says what its comments and names are written in,
/// their bytes stay as they are.
std::string decode_ascii_format(std::string_view bytes, const Location& file, const Encoding& encoding);

/// The line and column of a byte offset in decoded text.
Location locate(std::string_view text, std::size_t offset, const Location& file);

}  // namespace carrysim::platform
