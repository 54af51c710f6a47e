#include "platform/encoding.hpp"
#include "trace/reader.hpp"

namespace carrysim::trace {

Diagnostic diagnose_damage(std::string_view text, std::size_t offset, const Location& file) {
  if (text.starts_with("version https://git-lfs")) {
    return {file, "this is a Git LFS pointer, not the trace itself; run 'git lfs pull'"};
  }
  if (const std::size_t marker = text.starts_with("<<<<<<<") ? 0 : text.find("\n<<<<<<<");
      marker != std::string_view::npos) {
    return {platform::locate(text, marker == 0 ? 0 : marker + 1, file),
            "the trace holds merge-conflict markers; merge the scenario, then run 'carrysim update'"};
  }
  const std::size_t last = text.find_last_not_of(std::string_view(" \t\r\n\0", 5));
  if (last == std::string_view::npos) return {file, "the trace is empty, so it was probably truncated"};
  if (offset > last)
    return {platform::locate(text, last + 1, file),
            "the trace is truncated: it ends in the middle of its JSON"};
  return {platform::locate(text, offset, file), "the trace is not valid JSON here"};
}

}  // namespace carrysim::trace
