#include <fmt/core.h>

#include "core/text.hpp"
#include "platform/system.hpp"
#include "report/ci/ci.hpp"
#include "report/explain.hpp"

namespace carrysim::report {
namespace {

namespace fs = std::filesystem;

std::string message(std::string_view text) { return replaced(printable(text), {{"%", "%25"}}); }
std::string property(std::string_view text) { return replaced(message(text), {{":", "%3A"}, {",", "%2C"}}); }

/// GitHub finds a file by its path from the top of the repository, wherever the command ran.
std::string repository_path(const std::string& file) {
  std::error_code error;
  const fs::path relative =
      fs::relative(file, platform::environment_variable("GITHUB_WORKSPACE").value_or("."), error);
  return error || relative.empty() || *relative.begin() == ".." ? file : relative.generic_string();
}

std::string annotation(const char* level, const Location& where, const std::string& title,
                       const std::string& escaped_text) {
  std::string place;
  if (where.file)
    place = fmt::format("file={},line={},col={},", property(repository_path(*where.file)),
                        std::max(1, where.line), std::max(1, where.column));
  return fmt::format("::{} {}title={}::{}\n", level, place, property(title), escaped_text);
}

}  // namespace

std::string github_annotations(const suite::SuiteResult& result) {
  std::string text;
  for (const suite::Outcome& outcome : result.outcomes) {
    for (const Explanation& explanation : explanations(outcome)) {
      std::string lines = message(explanation.text);
      for (const Remark& remark : explanation.details)
        lines += "%0A" + message(remark.label + ": " + remark.text);
      text +=
          annotation("error", explanation.where, outcome.source.title() + ": " + explanation.title, lines);
    }
    for (const Diagnostic& warning : outcome.warnings)
      text += annotation("warning", warning.where, outcome.source.title(), message(warning.message));
  }
  for (const fs::path& orphan : result.orphans) {
    text += annotation("warning", Location::of(orphan.string()), "golden without a scenario",
                       "'carrysim update --prune' removes it");
  }
  return text;
}

}  // namespace carrysim::report
