#include "explore/sweep.hpp"

#include <fmt/core.h>

#include <mutex>

#include "core/json_text.hpp"
#include "core/text.hpp"
#include "explore/pattern.hpp"

namespace carrysim {
namespace {

void refuse_huge_grid(double cells, const Location& where) {
  if (cells > most_cells)
    throw InputError(
        where, fmt::format("{:.0f} runs are more than a sweep's limit of {:.0f}; 'hunt' samples large spaces",
                           cells, most_cells));
}

/// YAML scalars are all text. This makes numbers and booleans of those that are, for the sake of JSON.
void type_scalars(Node& node) {
  for (Node& item : node.items) type_scalars(item);
  if (node.kind != Node::Kind::text) return;
  const std::optional<double> number = parse_number(node.text);
  // "007" may be a name, so it stays as typed.
  if (number && (exact(*number) == node.text || node.text.find_first_of(".eE") != std::string::npos))
    node.text = exact(*number);
  if ((number && exact(*number) == node.text) || node.text == "true" || node.text == "false")
    node.kind = Node::Kind::literal;
}

}  // namespace

Axis Axis::parse(const std::string& text, int steps, const Resources& resources) {
  Assignment list = parse_alternatives("--vary", text);
  Axis axis{list.path, {}, list.where};
  const bool whole = takes_whole_numbers(list.path, key_at(list.path), resources);
  for (Node& item : list.value.items) {
    if (const std::optional<Interval> interval = Interval::parse(item, whole)) {
      refuse_huge_grid(interval->step > 0 ? interval->size() : steps, list.where);
      for (const double value : interval->grid(steps)) axis.values.push_back(drawn_number(value, list.where));
    } else {
      type_scalars(axis.values.emplace_back(std::move(item)));
    }
  }
  return axis;
}

std::uint64_t SweepResult::grid_size() const {
  std::uint64_t size = 1;
  for (const Axis& axis : axes) size *= axis.values.size();
  return size;
}

Status SweepResult::status() const {
  Status worst = Status::passed;
  for (const Cell& cell : cells) worst = std::max(worst, cell.trial.status());
  return worst;
}

std::vector<Node> SweepResult::settings(const Cell& cell) const {
  std::vector<Node> values(axes.size());
  std::uint64_t rest = cell.index;
  for (std::size_t i = axes.size(); i-- > 0; rest /= axes[i].values.size())
    values[i] = axes[i].values[rest % axes[i].values.size()];
  return values;
}

SweepResult sweep(const Subject& subject, std::vector<Axis> axes, const std::string& body,
                  const SweepControls& controls) {
  std::string plan = "sweep " + body;
  double cells = 1;
  for (const Axis& axis : axes) {
    if (std::ranges::count(axes, axis.path, &Axis::path) > 1)
      throw InputError(axis.where, "this path is varied twice; give all its values in one --vary");
    refuse_huge_grid(cells *= static_cast<double>(axis.values.size()), axis.where);
    plan += "\n" + axis.path + to_json(Node::list(axis.values));
  }
  SweepResult result{{subject.name(), subject.fingerprint(plan), controls.shard}, std::move(axes)};
  const Bench bench(subject, {.body = body});
  const std::uint64_t share = share_of(result.grid_size(), controls.shard);

  std::mutex mutex;
  for_each_index(result.grid_size(), controls.shard, controls.jobs, controls.interrupted,
                 [&](std::uint64_t index) {
                   Cell cell{index};
                   Node document = subject.document();
                   std::vector<Node> values = result.settings(cell);
                   for (std::size_t i = 0; i < values.size(); ++i)
                     substitute(document, {result.axes[i].path, std::move(values[i]), result.axes[i].where});
                   drop_deleted(document);
                   cell.trial = bench.run(document);

                   const std::scoped_lock lock(mutex);
                   result.cells.push_back(std::move(cell));
                   if (controls.on_progress) controls.on_progress(result.cells.size(), share);
                 });
  std::ranges::sort(result.cells, {}, &Cell::index);
  result.study.interrupted = result.cells.size() < share;
  return result;
}

}  // namespace carrysim
