#pragma once

#include <string_view>

#include "core/error.hpp"

namespace carrysim::trace {

/// Why `text` is not JSON, given the offset at which the parser gave up. Knows what version control does to
/// files.
Diagnostic diagnose_damage(std::string_view text, std::size_t offset, const Location& file);

}  // namespace carrysim::trace
