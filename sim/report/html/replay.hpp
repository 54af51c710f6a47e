#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "report/html/shapes.hpp"
#include "suite/suite.hpp"

namespace carrysim::report::html {

/// One run, as pack() gives it.
struct PackedRun {
  std::string trace;
  std::string readings;  ///< Empty if the trace cannot be checked again.
};

struct PackedReplay {
  PackedReplay() = default;
  PackedReplay(suite::Replay replay, const load::Resources& resources);

  PackedRun actual;
  std::optional<PackedRun> golden;
  bool golden_is_same = false;  ///< Then the run stands in for it.
  FileShapes shapes;

  /// The golden, if `outcome` was compared with it and there is no ghost yet.
  void add_ghost(const suite::Outcome& outcome, const load::Resources& resources);

  std::size_t bytes() const;

  /// Embeds the runs, and tells the viewer in `entry` where they are and what they lack.
  void attach_to(Page& page, Node& entry) const;
};

/// A trace file, both as the viewer and as a diff read it.
struct StoredRun {
  std::string text;  ///< As a full trace.
  trace::Trace trace;

  /// Throws InputError.
  static StoredRun read(const std::filesystem::path& file);

  PackedRun packed(const load::Resources& resources) const;
};

}  // namespace carrysim::report::html
