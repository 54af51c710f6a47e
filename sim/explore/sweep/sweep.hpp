#pragma once

#include <string>
#include <vector>

#include "explore/trial.hpp"
#include "explore/work.hpp"

namespace carrysim::explore {

inline constexpr double most_cells = 1e6;

/// One path, and the values that a sweep gives it.
struct Axis {
  std::string path;
  std::vector<Node> values;
  Location where;

  /// From `PATH=A,B,C`. A range without a step gives `steps` values. Throws InputError.
  static Axis parse(const std::string& text, int steps, const load::Resources& resources);

  static Axis of(const std::vector<EngineName>& engines);
};

struct Cell {
  std::uint64_t index = 0;  ///< The last axis changes fastest.
  Trial trial;
};

struct SweepResult {
  Provenance provenance;
  std::vector<Axis> axes;
  std::vector<Cell> cells;  ///< In order.

  std::uint64_t grid_size() const;
  suite::Status status() const;  ///< The worst of the cells.

  /// The value of each axis in a cell.
  std::vector<Node> settings(const Cell& cell) const;
};

struct SweepControls {
  suite::Shard shard;
  int jobs = 1;
  StopRequest interrupted;
  std::function<void(std::uint64_t done, std::uint64_t total)> on_progress;
};

/// Runs every combination of the axes' values, measuring `body` or else everything. Throws InputError.
SweepResult sweep(const BaseScenario& base, std::vector<Axis> axes, const std::string& body,
                  const SweepControls& controls);

/// The keys that no cell's model uses.
std::vector<Diagnostic> ignored_keys(const BaseScenario& base, const std::vector<Axis>& axes);

}  // namespace carrysim::explore
