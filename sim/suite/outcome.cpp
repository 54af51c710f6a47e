#include "suite/outcome.hpp"

#include <set>

namespace carrysim::suite {

Status Outcome::status() const {
  if (skipped) return Status::skipped;
  if (!errors.empty()) return Status::error;
  const bool failed = (run && !run->passed()) || golden == GoldenState::missing || !matches_golden();
  return failed ? Status::failed : Status::passed;
}

void compare_engines(std::span<Outcome> outcomes) {
  const auto has_verdict = [](const Outcome& outcome) { return outcome.run && !outcome.run->timed_out; };
  if (outcomes.size() < 2 || !std::ranges::all_of(outcomes, has_verdict)) return;
  // What a body ran into is left out: the same fault may meet the wall on one engine and the door on another.
  const auto gist = [](const Failure& failure) {
    return std::tuple(failure.check, failure.body, failure.id);
  };
  for (const Outcome& witness : outcomes) {
    std::set<decltype(gist({}))> seen;
    for (const Failure& failure : witness.run->findings.failures) seen.insert(gist(failure));
    for (Outcome& outcome : outcomes) {
      for (Failure& failure : outcome.run->findings.failures) {
        if (seen.contains(gist(failure))) failure.engines.push_back(witness.engine);
      }
    }
  }
}

std::size_t SuiteResult::count(Status status) const {
  return static_cast<std::size_t>(std::ranges::count(outcomes, status, &Outcome::status));
}

Status SuiteResult::status() const {
  return count(Status::error) > 0    ? Status::error
         : count(Status::failed) > 0 ? Status::failed
                                     : Status::passed;
}

}  // namespace carrysim::suite
