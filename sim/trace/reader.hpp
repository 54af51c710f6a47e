#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/error.hpp"
#include "trace/trace.hpp"

namespace carrysim::trace {

/// A trace of a later format than this release reads. Unlike a broken one, it is not to be overwritten.
class NewerFormatError : public InputError {
 public:
  using InputError::InputError;
};

/// The bytes of a trace file. Throws InputError.
std::string read_trace_text(const std::filesystem::path& file);

/// Parses a trace in any JSON layout, and ignores fields that it does not know. Throws InputError, which says
/// what kind of damage it found. `file` is for messages.
Trace parse_trace(std::string_view text, const std::filesystem::path& file);

/// Why `text` is not JSON, given the offset at which the parser gave up. Knows what version control does to
/// files.
Diagnostic diagnose_damage(std::string_view text, std::size_t offset, const Location& file);

}  // namespace carrysim::trace
