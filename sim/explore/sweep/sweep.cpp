#include "explore/sweep/sweep.hpp"

#include <fmt/core.h>

#include <mutex>

#include "core/json_text.hpp"
#include "explore/paths.hpp"
#include "explore/vary/pattern.hpp"

namespace carrysim::explore {
namespace {

void refuse_huge_grid(double cells, const Location& where) {
  if (cells > most_cells)
    throw InputError(
        where, fmt::format("{:.0f} runs are more than a sweep's limit of {:.0f}; 'hunt' samples large spaces",
                           cells, most_cells));
}

void refuse_inner_ranges(const Node& value, const Location& where) {
  for (const Node& item : value.items) {
    if (Interval::parse(item, false))
      throw InputError(
          where, "a range must be a whole axis; vary that one number, as in bodies.crate.box.0=0.2..0.5");
    refuse_inner_ranges(item, where);
  }
}

}  // namespace

Axis Axis::parse(const std::string& text, int steps, const load::Resources& resources) {
  load::Assignment list = load::parse_alternatives("--vary", text);
  Axis axis{list.path, {}, list.where};
  const bool whole = takes_whole_numbers(list.path, key_at(list.path), resources);
  for (Node& item : list.value.items) {
    if (const std::optional<Interval> interval = Interval::parse(item, whole)) {
      refuse_huge_grid(interval->step > 0 ? interval->size() : steps, list.where);
      for (const double value : interval->grid(steps)) axis.values.push_back(drawn_number(value, list.where));
    } else {
      refuse_inner_ranges(item, list.where);
      type_scalars(axis.values.emplace_back(std::move(item)));
    }
  }
  return axis;
}

Axis Axis::of(const std::vector<EngineName>& engines) {
  Axis axis{"world.engine", {}, Location::of("--engine")};
  for (const EngineName engine : engines) axis.values.push_back(Node::of(std::string(name_of(engine))));
  return axis;
}

std::uint64_t SweepResult::grid_size() const {
  std::uint64_t size = 1;
  for (const Axis& axis : axes) size *= axis.values.size();
  return size;
}

suite::Status SweepResult::status() const {
  suite::Status worst = suite::Status::passed;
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

std::vector<Diagnostic> ignored_keys(const BaseScenario& base, const std::vector<Axis>& axes) {
  std::vector<load::Assignment> first;
  Node varied = Node::map();
  for (const Axis& axis : axes) {
    first.push_back({axis.path, axis.values.front(), axis.where});
    varied.add(axis.path, Node::list(axis.values));
  }
  return base.ignored_keys([&] { return base.with(first); }, std::move(varied));
}

SweepResult sweep(const BaseScenario& base, std::vector<Axis> axes, const std::string& body,
                  const SweepControls& controls) {
  refuse_clashes(axes);
  std::string plan = "sweep " + body;
  double cells = 1;
  for (const Axis& axis : axes) {
    refuse_huge_grid(cells *= static_cast<double>(axis.values.size()), axis.where);
    plan += "\n" + axis.path + to_json(Node::list(axis.values));
  }
  SweepResult result{{base.name(), base.fingerprint(plan), controls.shard}, std::move(axes)};
  const TrialRunner runner(base, {.body = body, .joins_engines = false});
  const std::uint64_t share = share_of(result.grid_size(), controls.shard);

  std::mutex mutex;
  const auto run_cell = [&](std::uint64_t index) {
    std::vector<load::Assignment> settings;
    for (Node& value : result.settings({index})) {
      const Axis& axis = result.axes[settings.size()];
      settings.push_back({axis.path, std::move(value), axis.where});
    }
    const std::string which = values_text(settings);
    Cell cell{index, runner.run(base.with(std::move(settings)), which)};
    const std::scoped_lock lock(mutex);
    result.cells.push_back(std::move(cell));
    if (controls.on_progress) controls.on_progress(result.cells.size(), share);
  };
  for_each_index(result.grid_size(), controls.shard, controls.jobs, controls.interrupted, run_cell);
  std::ranges::sort(result.cells, {}, &Cell::index);
  result.provenance.interrupted = result.cells.size() < share;
  return result;
}

}  // namespace carrysim::explore
