#pragma once

#include <fmt/core.h>

#include <array>
#include <chrono>
#include <numeric>
#include <utility>
#include <vector>

#include "core/node.hpp"
#include "report/explain.hpp"
#include "simulation/stage.hpp"
#include "trace/records.hpp"

namespace carrysim::report {

/// The time on the clock that each stage of one run takes, from when this is made.
class Profile {
 public:
  /// Must not outlive the profile.
  simulation::StageObserver observer() {
    return {[this](simulation::Stage stage) {
      const Clock::time_point now = Clock::now();
      seconds_[static_cast<std::size_t>(stage)] +=
          std::chrono::duration<double>(now - std::exchange(last_, now)).count();
    }};
  }

  /// A line for each stage, and one for the total.
  std::vector<Remark> remarks(Tick ticks) const {
    const double total = std::reduce(seconds_.begin(), seconds_.end());
    std::vector<Remark> lines;
    const auto add = [&](std::string_view name, double seconds, bool is_per_tick) {
      std::string text = fmt::format("{:<9}{:>10.3f} ms{:>5.0f}%", name, seconds * 1e3,
                                     total > 0 ? seconds / total * 100 : 0);
      if (is_per_tick && ticks > 0)
        text += fmt::format("{:>10.2f} µs a tick", seconds * 1e6 / static_cast<double>(ticks));
      lines.push_back({"time", std::move(text)});
    };
    for (std::size_t i = 0; i < seconds_.size(); ++i)
      add(simulation::stage_names[i], seconds_[i],
          static_cast<simulation::Stage>(i) >= simulation::Stage::timeline);
    add("total", total, false);
    return lines;
  }

  /// Seconds by stage.
  Node to_node() const {
    Node node = Node::map();
    for (std::size_t i = 0; i < seconds_.size(); ++i)
      node.add(std::string(simulation::stage_names[i]), trace::rounded_node(seconds_[i]));
    return node;
  }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point last_ = Clock::now();
  std::array<double, simulation::stage_names.size()> seconds_{};
};

}  // namespace carrysim::report
