#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "checks/findings.hpp"
#include "core/node.hpp"

namespace carrysim::trace {

/// Is offered a trace from its start, a block at a time, until it declines one.
using TraceSink = std::function<bool(std::string_view)>;

/// Writes a run as a trace, frame by frame. The same run gives the same bytes.
class TraceWriter {
 public:
  explicit TraceWriter(const Scene& scene, TraceSink sink = {});

  /// Takes every snapshot, in order, from tick 0, and stores those that the scenario asks for.
  void observe(const Snapshot& snapshot);

  /// All of the trace that the sink has not taken.
  std::string finish(const Snapshot& last, const checks::Findings& findings);

 private:
  void write_frame(const Snapshot& snapshot);
  std::string_view entry_for(EntityId id, const State& state);
  void write_member(const char* key, const Node& value, int open_levels);

  const Scene& scene_;
  TraceSink sink_;
  std::vector<std::string> quoted_names_;
  IdSet stored_;                   ///< Those that the scenario wants in the trace.
  IdSet touched_;                  ///< Since the last frame that was written.
  std::vector<std::string> last_;  ///< Each state as last written. A change too small to show is left out.
  Tick last_written_ = -1;
  std::string text_;
  std::vector<char> scratch_;  ///< Has room for any state.
};

}  // namespace carrysim::trace
