#pragma once

#include <set>

#include "checks/findings.hpp"

namespace carrysim {

/// Finds steps that fail, and holds that end by themselves when the scenario does not ask for that.
class ScriptCheck {
 public:
  explicit ScriptCheck(const Scene& scene) : scene_(scene) {}

  void observe(const Frame& frame, Ledger& ledger) { read_events(frame, frame.tick - 1, ledger); }
  void finish(const Frame& last, Ledger& ledger) { read_events(last, last.tick, ledger); }

 private:
  void read_events(const Frame& frame, Tick until, Ledger& ledger);
  void fail_step(const Frame& frame, std::size_t index, Ledger& ledger);
  void judge_release(const Event& release, Ledger& ledger) const;

  const Scene& scene_;
  std::size_t next_event_ = 0;
  std::set<std::pair<EntityId, int>> failed_steps_;
};

}  // namespace carrysim
