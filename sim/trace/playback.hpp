#pragma once

#include <vector>

#include "checks/checker.hpp"
#include "load/resources.hpp"
#include "trace/trace.hpp"

namespace carrysim {

/// Steps through a trace, keeping each entity's latest state. Ids are those of `names`, not the trace's own.
class Playback {
 public:
  Playback(const Trace& trace, const std::vector<std::string>& names);

  /// Applies the frames up to `tick`. Appends the entities that they mention to `changed`.
  void seek(Tick tick, std::vector<EntityId>& changed);

  /// The tick of the next stored frame, if there is one.
  std::optional<Tick> next_tick() const;

  Frame& frame() { return frame_; }

 private:
  const Trace& trace_;
  std::vector<EntityId> ids_;  ///< For each of the trace's own.
  std::size_t next_ = 0;
  Frame frame_;
};

/// The scenario that a trace records, fit for checks and not for running: it needs no plugin, and so has no
/// custom model. Throws InputError.
Scenario scenario_of(const Trace& trace, const Resources& resources = {});

/// Applies the checks to a stored trace. Throws InputError if it was thinned, since checks need every tick.
Findings check_trace(const Trace& trace, const TickObserver& observer = {}, const Resources& resources = {});

}  // namespace carrysim
