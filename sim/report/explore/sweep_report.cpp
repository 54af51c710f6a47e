#include <fmt/core.h>

#include <set>

#include "core/json_text.hpp"
#include "core/text.hpp"
#include "explore/vary/interval.hpp"
#include "load/yaml/emit.hpp"
#include "report/explore/reports.hpp"
#include "report/explore/table.hpp"

namespace carrysim::report {
namespace {

Row settings_row(const explore::SweepResult& result, const explore::Cell& cell) {
  Row row;
  for (const Node& value : result.settings(cell)) row.push_back(setting_text(value));
  return row;
}

std::string sweep_tally(const explore::SweepResult& result) {
  const auto count = [&](suite::Status status) {
    return std::ranges::count(result.cells, status,
                              [](const explore::Cell& cell) { return cell.trial.status(); });
  };
  std::string text =
      fmt::format("{} passed, {} failed", count(suite::Status::passed), count(suite::Status::failed));
  if (count(suite::Status::error) > 0) text += fmt::format(", {} not valid", count(suite::Status::error));
  if (const suite::Shard& shard = result.provenance.shard; shard.count > 1)
    text += fmt::format(" in shard {}/{}", shard.index, shard.count);
  return result.provenance.interrupted ? text + ", before it was interrupted" : text;
}

}  // namespace

std::vector<std::string> axis_labels(const explore::SweepResult& result) {
  const auto tail = [](const explore::Axis& axis) {
    return axis.path.substr(static_cast<std::size_t>(explore::key_at(axis.path).data() - axis.path.data()));
  };
  std::vector<std::string> labels;
  for (const explore::Axis& axis : result.axes)
    labels.push_back(std::ranges::count(result.axes, tail(axis), tail) == 1 ? tail(axis) : axis.path);
  return labels;
}

std::string setting_text(const Node& value) {
  return value.is_scalar() ? value.text : load::to_flow_yaml(value);
}

std::vector<std::size_t> measured_quantities(const explore::SweepResult& result) {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < explore::quantities.size(); ++i) {
    if (std::ranges::any_of(result.cells,
                            [&](const explore::Cell& cell) { return cell.trial.measures[i].has_value(); }))
      found.push_back(i);
  }
  return found;
}

std::string failed_checks(const explore::Trial& trial) {
  std::set<std::string> checks;
  for (const explore::TrialFailure& failure : trial.failures) {
    const auto& [check, body, other, id, engines] = failure.signature;
    const std::string where = engines.empty()      ? ""
                              : engines.size() > 1 ? " (on both)"
                                                   : fmt::format(" (on {} alone)", title_of(engines.front()));
    checks.insert(fmt::format("{}{}{}{}", check, id.empty() ? "" : " ", id, where));
  }
  return trial.ran() ? join({checks.begin(), checks.end()}, ", ") : "error";
}

void print_sweep(const Terminal& terminal, const explore::SweepResult& result,
                 const std::vector<std::size_t>& shown) {
  const std::vector<std::size_t> columns = shown.empty() ? measured_quantities(result) : shown;
  std::vector<Row> rows{axis_labels(result)};
  for (const std::size_t i : columns) rows.front().emplace_back(explore::quantities[i].name);
  rows.front().emplace_back("checks");
  for (const explore::Cell& cell : result.cells) {
    Row& row = rows.emplace_back(settings_row(result, cell));
    for (const std::size_t i : columns)
      row.push_back(cell.trial.measures[i]
                        ? checks::format_quantity(*cell.trial.measures[i], explore::quantities[i].unit)
                        : "-");
    row.push_back(cell.trial.passed() ? "pass"
                                      : (cell.trial.ran() ? "FAIL " : "") + failed_checks(cell.trial));
  }

  const std::vector<std::string> lines = aligned(rows);
  terminal.line(lines.front(), Terminal::Tone::quiet);
  for (std::size_t i = 0; i < result.cells.size(); ++i)
    terminal.line(lines[i + 1],
                  result.cells[i].trial.passed() ? Terminal::Tone::plain : Terminal::Tone::notice);
  terminal.line(sweep_tally(result),
                result.status() == suite::Status::passed ? Terminal::Tone::good : Terminal::Tone::bad);
}

std::string sweep_csv(const explore::SweepResult& result) {
  std::vector<Row> rows(1);
  for (const explore::Axis& axis : result.axes) rows.front().push_back(axis.path);
  rows.front().insert(rows.front().end(), {"status", "failures"});
  for (const explore::Quantity& quantity : explore::quantities) rows.front().emplace_back(quantity.name);
  for (const explore::Cell& cell : result.cells) {
    Row& row = rows.emplace_back(settings_row(result, cell));
    row.emplace_back(name_of(cell.trial.status()));
    row.push_back(cell.trial.ran() ? failed_checks(cell.trial) : cell.trial.errors.front().message);
    for (const std::optional<double>& value : cell.trial.measures) {
      row.emplace_back();
      if (value) append_rounded(row.back(), *value);
    }
  }
  return csv_of(rows);
}

}  // namespace carrysim::report
