#pragma once

#include <compare>
#include <map>
#include <string>
#include <vector>

#include "explore/base_scenario.hpp"
#include "explore/measures.hpp"
#include "suite/outcome.hpp"

namespace carrysim::explore {

/// Two failures are the same if their signatures are. The pieces of a pile go by its name.
struct Signature {
  std::string check;
  std::string body;
  std::string other;
  std::string id;
  std::vector<EngineName> engines;  ///< Those on which it happens, if several were run.

  auto parts() const { return std::tie(check, body, other, id, engines); }
  bool operator==(const Signature&) const = default;
  bool operator<(const Signature& later) const { return parts() < later.parts(); }
};

struct TrialFailure {
  Signature signature;
  double time = 0;  ///< s.
  std::string message;

  // With TrialOptions::records_likeness, what tells it from another of its signature. See likeness.hpp.
  std::string cause;
  std::vector<double> sizes;
};

/// What one run of many is boiled down to.
struct Trial {
  enum class Start { fine, invalid, overlapping };

  Start start = Start::fine;
  std::vector<Diagnostic> errors;      ///< Why it did not run, unless its start was fine.
  std::vector<TrialFailure> failures;  ///< The first of each signature, in time order.
  Measures measures;
  double closeness = 0;  ///< To failing. About 1 is a near miss.

  bool ran() const { return start == Start::fine; }
  bool passed() const { return ran() && failures.empty(); }
  suite::Status status() const {
    return !ran() ? suite::Status::error : passed() ? suite::Status::passed : suite::Status::failed;
  }
  const TrialFailure* find(const Signature& signature) const;
};

struct TrialOptions {
  std::string body;           ///< Measure only this, unless empty.
  std::vector<Check> checks;  ///< Count only these, unless empty.
  bool skips_overlaps = false;
  bool records_likeness = false;
  bool joins_engines =
      true;  ///< Otherwise other engines are asked only about the failures of the document's own.
};

/// Runs changed copies of a subject's document. Safe to use from many threads.
class TrialRunner {
 public:
  /// `base` must outlive this. Throws InputError.
  TrialRunner(const BaseScenario& base, TrialOptions options);

  /// `which` tells this run from the others, should a plugin crash in it.
  Trial run(const Node& document, const std::string& which) const;

 private:
  Trial run(const Scenario& scenario) const;
  Trial run_on_engines(Scenario& scenario) const;
  bool counts(Check check) const;
  double closeness(const Scene& scene, const checks::Findings& findings) const;

  const BaseScenario& base_;
  TrialOptions options_;
  /// How deep each pair starts in the scenario as it is written.
  std::map<std::pair<std::string, std::string>, double> meant_overlaps_;
};

}  // namespace carrysim::explore
