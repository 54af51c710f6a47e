#pragma once

#include <optional>
#include <vector>

#include "checks/findings.hpp"
#include "scene/condition.hpp"

namespace carrysim {

/// Tests the scenario's `expect` list.
class ExpectationCheck {
 public:
  explicit ExpectationCheck(const Scene& scene);

  void observe(const Frame& frame, Ledger& ledger);

  /// Counts events, which are complete only now.
  void finish(const Frame& last, Ledger& ledger);

 private:
  struct Watch {
    const Expectation* expectation;
    Tick start;  ///< Displacement and events count from here.
    Tick first;  ///< The ticks that are tested.
    Tick last;
    std::optional<ConditionTest> test;
    bool decided = false;
  };

  static void fail(const Watch& watch, Tick tick, const Violation& violation, Ledger& ledger);

  const Scene& scene_;
  std::vector<Watch> watches_;
};

}  // namespace carrysim
