#pragma once

#include <string>
#include <vector>

#include "explore/base_scenario.hpp"
#include "explore/vary/pattern.hpp"

namespace carrysim::explore {

/// What a hunt may change about a scenario: its `vary` block, then what `--set` pins, then the `--vary`
/// flags.
class Variation {
 public:
  /// `base` must outlive this. Throws InputError, also for a range or a choice that never gives a valid
  /// scenario.
  Variation(const BaseScenario& base, const std::vector<std::string>& flags);

  const BaseScenario& base() const { return base_; }
  bool empty() const { return entries_.empty(); }

  /// The subject's document with one draw of everything. Throws InputError.
  Node draw(const Dice& dice) const;

  /// Whether the range that gave the number `drawn`, if any did, holds `value` too.
  bool admits(const Node& drawn, double value) const;

  /// The keys that no drawn model uses.
  std::vector<Diagnostic> ignored_keys() const;

  /// The same text for the same ranges, in whatever order they were given.
  std::string describe() const;

 private:
  struct Entry {
    load::Assignment given;
    Pattern pattern;
  };

  void add_layer(std::vector<load::Assignment> layer);
  void pin(const load::Assignment& setting);
  void try_every_branch() const;

  const BaseScenario& base_;
  std::vector<Entry> entries_;  ///< In the order in which they apply.
};

}  // namespace carrysim::explore
