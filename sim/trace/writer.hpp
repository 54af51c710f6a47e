#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "checks/findings.hpp"
#include "trace/trace.hpp"

namespace carrysim::trace {

/// Appends the frames of a full trace to its text, one to a line.
class FrameLines {
 public:
  explicit FrameLines(const std::vector<std::string>& names);

  void begin(Tick tick, std::string& text);

  /// Leaves out a state whose change is too small to show.
  void add(EntityId id, const State& state, std::string& text);

  /// With all that comes after the last frame.
  static void end(const Node& events, const Node& failures, const Node& metrics, std::string& text);

 private:
  std::string_view entry_for(EntityId id, const State& state);

  std::vector<std::string> quoted_names_;
  std::vector<std::string> last_;  ///< Each state as last written.
  std::vector<char> scratch_;      ///< Has room for any state.
  bool is_first_ = true;           ///< In its frame.
};

/// Takes a trace a block at a time.
using TraceSink = std::function<void(std::string_view)>;

/// Writes a run as a full trace, frame by frame. The same run gives the same bytes.
class TraceWriter {
 public:
  explicit TraceWriter(const Scene& scene, TraceSink sink = {});

  /// Takes every snapshot, in order, from tick 0, and stores those that the scenario asks for.
  void observe(const Snapshot& snapshot);

  /// The trace, unless the sink has it.
  std::string finish(const Snapshot& last, const checks::Findings& findings);

 private:
  void write_frame(const Snapshot& snapshot);

  const Scene& scene_;
  TraceSink sink_;
  FrameLines lines_;
  IdSet stored_;
  IdSet touched_;                   ///< Since the last frame that was written.
  std::vector<std::size_t> ranks_;  ///< In name order.
  std::vector<EntityId> order_;
  Tick last_written_ = -1;
  std::string text_;
};

/// A trace that was read, as a full trace.
std::string in_full(const Trace& trace);

}  // namespace carrysim::trace
