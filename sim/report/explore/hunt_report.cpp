#include <fmt/core.h>

#include "core/text.hpp"
#include "explore/results/results.hpp"
#include "report/explore/reports.hpp"
#include "report/explore/table.hpp"

namespace carrysim::report {
namespace {

using Tone = Terminal::Tone;

std::string percent(double share) {
  // 99.96% is not "all".
  const int digits = share < 0.1 ? 2 : share < 0.999 ? 3 : 6;
  std::string text = fmt::format("{:.10f}", explore::to_digits(100 * share, digits));
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text + "%";
}

Row rate_row(const std::string& label, explore::Count hits, explore::Count runs) {
  const explore::Rate rate(hits, runs);
  return {label, grouped(hits), percent(rate.value), percent(rate.low) + " to " + percent(rate.high)};
}

void print_table(const Terminal& terminal, const std::vector<Row>& rows) {
  terminal.line("");
  const std::vector<std::string> lines = aligned(rows);
  for (const std::string& line : lines)
    terminal.line("  " + line, &line == lines.data() ? Tone::quiet : Tone::plain);
}

void print_rates(const Terminal& terminal, const explore::Tally& tally) {
  std::vector<Row> rows{{"", "runs", "rate", "95% interval"}, rate_row("failed", tally.failed, tally.runs)};
  for (const auto& [check, count] : tally.failed_by_check)
    rows.push_back(rate_row("  " + check, count, tally.runs));
  rows.push_back(rate_row("dropped", tally.dropped, tally.runs));
  print_table(terminal, rows);
}

void print_summaries(const Terminal& terminal, const explore::Tally& tally) {
  std::vector<Row> rows{{"", "mean", "worst", "in run"}};
  for (std::size_t i = 0; i < explore::quantities.size(); ++i) {
    const explore::Summary& summary = tally.summaries[i];
    const explore::Quantity& quantity = explore::quantities[i];
    if (summary.count == 0 || i == explore::quantity_index("drops")) continue;
    rows.push_back({quantity.name, checks::format_quantity(summary.mean(), quantity.unit),
                    checks::format_quantity(summary.worst, quantity.unit),
                    std::to_string(summary.worst_run)});
  }
  print_table(terminal, rows);
}

std::string frequency_of(const explore::FailureGroup& found) {
  std::vector<std::string> parts;
  if (found.runs > 0) parts.push_back(grouped(found.runs) + (found.runs == 1 ? " run" : " runs"));
  if (found.steered_runs > 0) parts.push_back(grouped(found.steered_runs) + " steered");
  return join(parts, " and ") + (found.first.steered > 0 ? ", first steered from run " : ", first in run ") +
         std::to_string(found.first.run);
}

void print_skips(const Terminal& terminal, const explore::Skips& skips, const char* what) {
  if (skips.count == 0) return;
  terminal.remarks({{"skipped", fmt::format("{} {}, such as run {}: {}", grouped(skips.count), what,
                                            skips.first, skips.reason)}},
                   2);
}

}  // namespace

std::string grouped(explore::Count count) {
  std::string text = std::to_string(count);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

void print_hunt(const Terminal& terminal, const explore::HuntResult& result,
                const std::filesystem::path& folder) {
  const explore::Tally& tally = result.tally;
  const explore::Provenance& provenance = result.provenance;
  terminal.line(fmt::format("{}, seed {}{}: {} of {} draws ran{}", provenance.scenario, result.seed,
                            provenance.shard.count > 1
                                ? fmt::format(", shard {}/{}", provenance.shard.index, provenance.shard.count)
                                : "",
                            grouped(tally.runs), grouped(tally.draws()),
                            provenance.interrupted ? " before it was interrupted" : ""));
  print_skips(terminal, tally.overlapping, "in overlap");
  print_skips(terminal, tally.invalid, "not valid");
  if (tally.steered > 0)
    terminal.remarks({{"steered", fmt::format("{} more runs, of which {} failed; they are in no rate",
                                              grouped(tally.steered), grouped(tally.steered_failed))}},
                     2);
  if (tally.runs == 0) return;

  print_rates(terminal, tally);
  print_summaries(terminal, tally);
  terminal.line("");
  for (const explore::FailureGroup* found : result.groups()) {
    terminal.heading("FAIL", Tone::bad,
                     found->failure.signature.check + ": " + found->failure.message +
                         second_opinion(found->failure.signature.engines),
                     frequency_of(*found));
    const auto lines = static_cast<std::size_t>(std::ranges::count(found->yaml, '\n'));
    terminal.line(fmt::format("      {}  ({}{})",
                              (folder / file_name_of(provenance, *found)).generic_string(),
                              found->shrunk ? "shrunk to " : "", counted(lines, "line")));
    if (!found->original_yaml.empty())
      terminal.line(fmt::format("      {}  (as drawn)",
                                (folder / original_file_name_of(provenance, *found)).generic_string()));
  }
  if (tally.groups.empty()) terminal.line("no failure", Tone::good);
}

}  // namespace carrysim::report
