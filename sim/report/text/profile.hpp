#pragma once

#include <array>
#include <chrono>
#include <vector>

#include "core/node.hpp"
#include "report/explain.hpp"
#include "simulation/stage.hpp"

namespace carrysim::report {

/// The time on the clock that each stage of one run takes, from when this is made.
class Profile {
 public:
  /// Must not outlive the profile.
  simulation::StageObserver observer();

  /// A line for each stage, and one for the total.
  std::vector<Remark> remarks(Tick ticks) const;

  /// Seconds by stage.
  Node to_node() const;

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point last_ = Clock::now();
  std::array<double, simulation::stage_names.size()> seconds_{};
};

}  // namespace carrysim::report
