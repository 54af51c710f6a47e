#include <fmt/core.h>

#include <map>

#include "core/text.hpp"
#include "platform/paths.hpp"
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
  const fs::path top = platform::real_path(platform::environment_variable("GITHUB_WORKSPACE").value_or("."));
  const fs::path real = platform::real_path(file);
  return platform::is_within(real, top) ? real.lexically_relative(top).generic_string() : file;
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
  // GitHub shows ten of each level for a step, so every scenario has its first before any has a second.
  std::map<std::size_t, std::string> rounds;
  for (const suite::Outcome& outcome : result.outcomes) {
    std::size_t errors = 0;
    for (const Explanation& explanation : explanations(outcome)) {
      std::string lines = message(explanation.text);
      for (const Remark& remark : explanation.details)
        lines += "%0A" + message(remark.label + ": " + remark.text);
      rounds[errors++] +=
          annotation("error", explanation.where, outcome.source.title() + ": " + explanation.title, lines);
    }
    std::size_t warnings = 0;
    for (const Diagnostic& warning : outcome.warnings)
      rounds[warnings++] +=
          annotation("warning", warning.where, outcome.source.title(), message(warning.message));
  }
  std::string text;
  for (const auto& [round, lines] : rounds) text += lines;
  for (const fs::path& orphan : result.orphans) {
    text += annotation("warning", Location::of(orphan.generic_string()), "golden without a scenario",
                       "'carrysim update --prune' removes it");
  }
  return text;
}

}  // namespace carrysim::report
