#pragma once

#include <vector>

#include "trace/trace.hpp"

namespace carrysim::trace {

/// Steps through a trace, keeping each entity's latest state. Ids are those of `names`, not the trace's own.
class Playback {
 public:
  Playback(const Trace& trace, const std::vector<std::string>& names);

  /// Applies the frames up to `tick`. Appends the entities that they mention to `changed`.
  void seek(Tick tick, std::vector<EntityId>& changed);

  /// The tick of the next stored frame, if there is one.
  std::optional<Tick> next_tick() const;

  Snapshot& snapshot() { return snapshot_; }

 private:
  const Trace& trace_;
  std::vector<EntityId> ids_;  ///< For each of the trace's own.
  std::size_t next_ = 0;
  Snapshot snapshot_;
};

}  // namespace carrysim::trace
