#include "suite/outcome.hpp"

namespace carrysim::suite {

Status Outcome::status() const {
  if (skipped) return Status::skipped;
  if (!errors.empty()) return Status::error;
  const bool failed = (run && !run->passed()) || golden == GoldenState::missing || !matches_golden();
  return failed ? Status::failed : Status::passed;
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
