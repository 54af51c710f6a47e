#include <fmt/core.h>

#include "core/text.hpp"
#include "report/ci/ci.hpp"
#include "report/explain.hpp"

namespace carrysim::report {
namespace {

/// GitHub refuses a comment of more than 65,536 characters.
constexpr std::size_t most_bytes = 50'000;
constexpr std::size_t most_rows = 10;

/// A code span. Escaping would not stop GitHub from making links, mentions and emoji of users' text.
std::string code(std::string_view text) {
  const std::string safe = printable(text);
  std::string fence = "`";
  while (safe.find(fence) != std::string::npos) fence += '`';
  const char* const pad = fence.size() > 1 ? " " : "";
  return fence + pad + safe + pad + fence;
}

/// Inside a table, a bar ends the cell even in a code span.
std::string cell(std::string_view text) { return replaced(code(text), {{R"(\|)", R"(\\\|)"}, {"|", "\\|"}}); }

std::string metric_table(const std::vector<trace::MetricChange>& changes) {
  if (changes.empty()) return "";
  std::string table = "\n| Body | Metric | Before | After | |\n|---|---|--:|--:|---|\n";
  for (std::size_t i = 0; i < std::min(changes.size(), most_rows); ++i) {
    const trace::MetricChange& change = changes[i];
    table += fmt::format("| {} | {} | {} | {} | {} |\n", cell(change.body), cell(change.metric),
                         format_length(change.golden), format_length(change.actual),
                         change.regressed ? "**regressed**" : "");
  }
  return table;
}

std::string section(const suite::Outcome& outcome) {
  std::string text = fmt::format(
      "\n### {} {}\n\n",
      outcome.status() == suite::Status::error ? "Error:" : "Failed:", code(outcome.source.title()));
  if (!outcome.description.empty()) text += code(outcome.description) + "\n\n";
  std::size_t rows = 0;
  for (const Explanation& explanation : explanations(outcome)) {
    if (++rows > most_rows && explanation.details.empty()) continue;
    text += fmt::format("- **{}** at {}: {}\n", explanation.title, code(to_string(explanation.where)),
                        code(explanation.text));
    for (const Remark& remark : explanation.details) {
      if (remark.label != "metric") text += fmt::format("  - {}: {}\n", remark.label, code(remark.text));
    }
  }
  return text + metric_table(outcome.diff.metrics);
}

std::string passed_row(const suite::Outcome& outcome) {
  checks::Metrics worst;
  for (const checks::Metrics& metrics : outcome.run->findings.metrics) {
    for (const checks::MetricField& field : checks::metric_fields)
      worst.*field.value = std::max(worst.*field.value, metrics.*field.value);
  }
  const std::string note = aside(outcome);
  return fmt::format("| {} | {} | {} | {} |\n", cell(outcome.source.title()), format_length(worst.jitter),
                     format_length(worst.penetration), note.empty() ? "" : cell(note));
}

}  // namespace

std::string markdown_report(const suite::SuiteResult& result) {
  std::string text = fmt::format("## carrysim: {}\n", tally(result));
  std::size_t left_out = 0;
  std::size_t room = most_bytes;
  const auto add = [&](std::string& to, const std::string& part) {
    if (part.size() > room) {
      ++left_out;
    } else {
      to += part;
      room -= part.size();
    }
  };
  for (const suite::Outcome& outcome : result.outcomes) {
    if (outcome.status() == suite::Status::failed || outcome.status() == suite::Status::error)
      add(text, section(outcome));
  }
  if (!result.orphans.empty())
    text += "\n### Goldens without a scenario\n\n`carrysim update --prune` removes them.\n\n";
  for (const auto& orphan : result.orphans) add(text, "- " + code(orphan.generic_string()) + "\n");

  std::string rows;
  for (const suite::Outcome& outcome : result.outcomes) {
    if (outcome.status() == suite::Status::passed && outcome.run) add(rows, passed_row(outcome));
  }
  if (!rows.empty()) {
    text += fmt::format(
        "\n<details><summary>{} passed</summary>\n\n| Scenario | Jitter | Penetration | "
        "|\n|---|--:|--:|---|\n{}\n</details>\n",
        result.count(suite::Status::passed), rows);
  }
  if (left_out > 0) text += fmt::format("\n{} more did not fit here.\n", left_out);
  return text;
}

}  // namespace carrysim::report
