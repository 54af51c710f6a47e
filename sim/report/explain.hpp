#pragma once

#include <string>
#include <vector>

#include "suite/outcome.hpp"

// The words that every report shares. They hold users' text as it is: each format escapes it in its own way.
namespace carrysim::report {

/// One line of a report, with a short label that says what kind of fact it gives.
struct Remark {
  std::string label;
  std::string text;
};

/// One reason why a scenario does not pass.
struct Explanation {
  Location where;
  std::string title;  ///< "tunneling", "golden changed", "error".
  std::string text;
  std::vector<Remark> details;
};

std::string describe(const Failure& failure, double tick_rate);
std::string describe(const trace::NamedEvent& event);

/// A clause that says on which engines a failure happens. Empty if only one was run.
std::string second_opinion(const std::vector<EngineName>& engines);

/// For a diff that has `revisions`.
std::string describe_revisions(const trace::Diff& diff);

/// A diff, causes first.
std::vector<Remark> explain(const trace::Diff& diff);

/// Empty for a scenario that passed.
std::vector<Explanation> explanations(const suite::Outcome& outcome);

/// What is worth a word about a scenario that passed, or nothing.
std::string aside(const suite::Outcome& outcome);

/// "8 passed, 1 failed", with errors and skips if there are any.
std::string tally(const suite::SuiteResult& result);

}  // namespace carrysim::report
