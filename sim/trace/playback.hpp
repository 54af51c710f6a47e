#pragma once

#include <vector>

#include "trace/trace.hpp"

namespace carrysim::trace {

/// Steps through the frames of a trace, keeping each entity's latest state.
class Playback {
 public:
  /// `ids` has the id to use for each of the trace's own. They are below `count`, or else no_entity.
  Playback(FrameSource frames, std::vector<EntityId> ids, std::size_t count);

  /// Applies the frames up to `tick`. Adds the entities that they mention to `changed`.
  void seek(Tick tick, IdSet& changed);

  /// The next stored frame, with the trace's own ids, or null.
  const StoredFrame* next() const { return next_; }

  /// That of the last frame that was applied.
  Tick last_tick() const { return last_tick_; }

  Snapshot& snapshot() { return snapshot_; }

 private:
  FrameSource frames_;
  std::vector<EntityId> ids_;
  const StoredFrame* next_;
  Tick last_tick_ = 0;
  Snapshot snapshot_;
};

}  // namespace carrysim::trace
