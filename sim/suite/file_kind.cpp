#include "suite/file_kind.hpp"

#include <algorithm>

#include "platform/files.hpp"
#include "trace/reader.hpp"

namespace carrysim::suite {
namespace {

bool has_all(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::all_of(parts, [&](std::string_view part) { return text.find(part) != text.npos; });
}

bool names_engine(std::string_view text, const std::string& before) {
  return std::ranges::any_of(engine_names, [&](std::string_view name) {
    return has_all(text, {before + std::string(name) + "\":"});
  });
}

/// What the start of a report gives away.
std::optional<FileKind> report_kind(std::string_view start) {
  const std::string_view line = start.substr(0, start.find('\n'));
  const std::string_view top = start.substr(0, 1000);
  if (line.starts_with("## carrysim: ") && has_all(line, {" passed, ", " failed"})) return FileKind::markdown;
  if (line.starts_with("<?xml") && has_all(top, {R"(<testsuites name="carrysim")"})) return FileKind::junit;
  if (line == "<!doctype html>" && has_all(top, {"default-src 'none'"}) &&
      (has_all(top, {"<title>carrysim</title>"}) || has_all(top, {"<title>Sweep of "})))
    return FileKind::page;
  if (has_all(line, {",status,failures,jitter,penetration,"})) return FileKind::table;
  return std::nullopt;
}

/// `dense` is the start of a file with its white space left out.
FileKind json_kind(const std::filesystem::path& file, std::string_view dense) {
  for (int format = 1; format <= trace::golden_format; ++format) {
    const std::string opening = R"({"format":)" + std::to_string(format) + ",\"";
    if (opening.starts_with(dense)) return FileKind::damaged_trace;
    if (!dense.starts_with(opening)) continue;
    const std::string_view rest = dense.substr(opening.size());
    if (format == 1 && rest.starts_with("runs\":") && has_all(rest, {R"("golden":)"}))
      return FileKind::ensemble;
    if (rest.starts_with("revision\":") || rest.starts_with("scenario\":"))
      return names_engine(rest, R"("build":{")") ? FileKind::trace : FileKind::damaged_trace;
  }
  // A trace may have been laid out again, or have been through a merge.
  if (!has_all(dense, {R"("format":)"}) && !has_all(dense, {R"("build":)"})) return FileKind::other;
  const std::string text = trace::read_trace_text(file).whole();
  try {
    trace::parse_trace(text, file);
    return FileKind::trace;
  } catch (const trace::NewerFormatError&) {
    return FileKind::newer;
  } catch (const InputError&) {
    return names_engine(dense, "\"") && has_all(dense, {R"("precision":)"}) &&
                   (has_all(text, {R"("frames")"}) || has_all(dense, {R"("decimals":)"}))
               ? FileKind::damaged_trace
               : FileKind::other;
  }
}

}  // namespace

FileKind kind_of(const std::filesystem::path& file) {
  std::error_code ignored;
  const std::filesystem::file_type type = std::filesystem::status(file, ignored).type();
  if (type == std::filesystem::file_type::not_found) return FileKind::nothing;
  if (type != std::filesystem::file_type::regular) return FileKind::other;
  try {
    const std::string start = platform::read_start(file);
    if (start.starts_with("version https://git-lfs")) return FileKind::lfs_pointer;
    if (const std::optional<FileKind> kind = report_kind(start)) return *kind;
    std::string dense = start;
    std::erase_if(dense, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n' || c == '\0'; });
    if (!dense.empty()) return json_kind(file, dense);
    return std::filesystem::file_size(file, ignored) == start.size() ? FileKind::nothing : FileKind::other;
  } catch (const InputError&) {
    return FileKind::other;
  }
}

std::optional<std::string> scenario_in(const std::filesystem::path& file) {
  try {
    return trace::open_trace(file).head.scenario;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace carrysim::suite
