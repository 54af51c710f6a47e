#pragma once

#include <functional>
#include <string>
#include <vector>

#include "load/assignment.hpp"
#include "load/resources.hpp"
#include "scenario/scenario.hpp"
#include "suite/discovery.hpp"

namespace carrysim::explore {

struct Trial;
struct TrialOptions;

/// A scenario that is read once and then run many times, each time with some keys changed. Its
/// `expect_failure` is set aside, so that a control's failures count like any others.
class BaseScenario {
 public:
  /// `typed` are the overrides of `--set`. Throws InputError unless the scenario is valid as it stands.
  BaseScenario(const suite::Case& source, const std::vector<std::string>& typed, load::Resources resources,
               std::vector<EngineName> engines = {});

  const std::string& name() const { return scenario_.name; }
  const Scenario& scenario() const { return scenario_; }
  const std::vector<EngineName>& engines() const { return engines_; }  ///< If empty, its own.
  const load::Resources& resources() const { return resources_; }

  /// Stands alone: includes are merged, and keys that only matter to goldens and hunts are gone.
  const Node& document() const { return document_; }
  const Node& vary_block() const { return vary_block_; }

  /// What `--set` has changed in the document.
  const std::vector<load::Assignment>& overrides() const { return overrides_; }

  /// A copy of the document with these changes, each whole before its parts. Throws InputError.
  Node with(std::vector<load::Assignment> settings) const;

  /// Loads a changed copy of the document. Throws InputError.
  Scenario load(const Node& document) const;

  /// The keys of one changed copy that no model uses. `varied` maps paths to all the values that they take.
  std::vector<Diagnostic> ignored_keys(const std::function<Node()>& sample, Node varied) const;

  /// Equal on two machines only if they would run `plan` on the same scenario with the same engines.
  std::string fingerprint(const std::string& plan) const;

  /// If set, it stands in for TrialRunner::run(), and can call that in another process.
  using Delegate = std::function<Trial(const Node& document, const TrialOptions&, const std::string& which)>;
  void delegate_trials(Delegate delegate) { delegate_ = std::move(delegate); }
  const Delegate& delegate() const { return delegate_; }

 private:
  Delegate delegate_;
  load::Resources resources_;
  std::vector<EngineName> engines_;
  Node document_;
  Node vary_block_;
  std::vector<load::Assignment> overrides_;
  Scenario scenario_;
};

/// "with [20, \"guarded\"]".
std::string values_text(const std::vector<load::Assignment>& settings);

/// As assign(), but a body that is given a shape loses its old one. Call drop_deleted() after the last.
void substitute(Node& document, const load::Assignment& assignment);

}  // namespace carrysim::explore
