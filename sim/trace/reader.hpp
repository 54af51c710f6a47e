#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/error.hpp"
#include "platform/spool.hpp"
#include "trace/trace.hpp"

namespace carrysim::trace {

/// A trace of a later format than this release reads. Unlike a broken one, it is not to be overwritten.
class NewerFormatError : public InputError {
 public:
  using InputError::InputError;
};

/// The bytes of a trace file. Throws InputError.
platform::Spool read_trace_text(const std::filesystem::path& file);

/// A trace of either format, which is read frame by frame in constant memory. It may have any JSON layout,
/// and fields that are not known are ignored. This and its frames throw InputError, which says what kind of
/// damage they found. `file` is for messages.
TraceStream open_trace(platform::Spool text, const std::filesystem::path& file);

inline TraceStream open_trace(const std::filesystem::path& file) {
  return open_trace(read_trace_text(file), file);
}

/// The same with all of its frames, and with the defaults that a golden leaves out of its settings.
Trace parse_trace(std::string_view text, const std::filesystem::path& file);

/// Why `text` is not JSON, given the offset at which the parser gave up. Knows what version control does to
/// files.
Diagnostic diagnose_damage(std::string_view text, std::size_t offset, const Location& file);

}  // namespace carrysim::trace
