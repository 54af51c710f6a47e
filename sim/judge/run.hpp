#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "checks/checker.hpp"
#include "platform/spool.hpp"
#include "simulation/stage.hpp"
#include "trace/trace.hpp"
#include "trace/writer.hpp"

namespace carrysim::judge {

/// Gives the snapshots of a run in order, and then null. There is at least one, and the last stays valid.
using SnapshotSource = std::function<const Snapshot*()>;

/// Called after the checks have seen each snapshot.
using Observer = std::function<void(const Snapshot&, const checks::Checker&)>;

struct RunOptions {
  bool write_trace = false;
  bool write_golden = false;
  std::optional<std::chrono::duration<double>> time_limit;  ///< Only ever stops a run; never alters one.
  std::vector<Observer> observers;
  std::vector<Check> only;  ///< See Checker.
  simulation::StageObserver stages;
  trace::TraceSink trace_sink;  ///< Takes the place of Run::trace.
};

/// All that one run of a scenario gives.
struct Run {
  double tick_rate = 0;
  Tick ticks = 0;
  bool timed_out = false;  ///< If so, nothing below is filled in.
  checks::Findings findings;
  std::vector<trace::NamedEvent> events;
  std::vector<std::pair<std::string, Motion>> final;  ///< Of everything that can move.
  std::string trace;
  platform::Spool golden;
  std::string death;  ///< How its process ended, if it did. At most a failure is then filled in above.

  bool passed() const { return !timed_out && findings.passed(); }
};

/// The one loop: it passes each snapshot to the checks, the observers and the trace.
Run judge_snapshots(const Scene& scene, const SnapshotSource& next, const RunOptions& options = {});

/// `scene` must outlive the source.
SnapshotSource simulated(const Scene& scene, simulation::StageObserver stages = {});

/// Simulates a scene and judges it.
Run run_scene(const Scene& scene, const RunOptions& options = {});

}  // namespace carrysim::judge
