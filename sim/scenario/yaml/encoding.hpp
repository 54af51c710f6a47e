#pragma once

#include <string>
#include <string_view>

#include "core/error.hpp"

namespace carrysim {

/// A text file as UTF-8 with LF line ends and no BOM, from UTF-8 or UTF-16 with any line ends.
/// Throws InputError at the first byte that is not text.
std::string decode_text(std::string_view bytes, const Location& file);

/// The same for a file that another program exported, which is taken for Latin-1 if it is not UTF-8.
std::string decode_exported_text(std::string_view bytes, const Location& file);

/// The line and column of a byte offset in decoded text.
Location locate(std::string_view text, std::size_t offset, const Location& file);

}  // namespace carrysim
