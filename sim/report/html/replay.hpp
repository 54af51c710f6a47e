#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "report/html/shapes.hpp"
#include "suite/suite.hpp"

namespace carrysim::html {

/// One run, as pack() gives it.
struct PackedRun {
  std::string trace;
  std::string readings;  ///< Empty if the trace cannot be checked again.
};

struct Replay {
  PackedRun actual;
  std::optional<PackedRun> golden;
  bool golden_is_same = false;  ///< Then the run stands in for it.
  FileShapes shapes;

  std::size_t bytes() const;

  /// Embeds the runs, and tells the viewer in `entry` where they are and what they lack.
  void attach_to(Page& page, Node& entry) const;
};

/// A trace file, both as the viewer and as a diff read it.
struct StoredRun {
  std::string text;
  Trace trace;

  /// Throws InputError.
  static StoredRun read(const std::filesystem::path& file);

  PackedRun packed(const Resources& resources) const;
};

/// Runs a scenario again, which gives the same motion, and records it whatever its `trace` key leaves out.
/// If ticks × moving entities exceeds `most_states`, ticks are skipped, except around the first bad one.
Replay record_replay(const Outcome& outcome, const SuiteOptions& options, Tick most_states);

}  // namespace carrysim::html
