#pragma once

#include <map>
#include <string>
#include <vector>

#include "explore/pattern.hpp"
#include "explore/subject.hpp"

namespace carrysim {

/// What a hunt may change about a scenario: its `vary` block, and the `--vary` flags over it.
class Variation {
 public:
  /// `subject` must outlive this. Throws InputError, also if no draw is likely ever to load.
  Variation(const Subject& subject, const std::vector<std::string>& flags);

  const Subject& subject() const { return subject_; }
  bool empty() const { return entries_.empty(); }

  /// The subject's document with one draw of everything. Throws InputError.
  Node draw(const Dice& dice) const;

  /// Whether the range that gave the number `drawn`, if any did, holds `value` too.
  bool admits(const Node& drawn, double value) const;

  /// The same text for the same ranges, in whatever order they were given.
  std::string describe() const;

 private:
  struct Entry {
    Pattern pattern;
    Location where;
    std::string text;
  };

  void add(const Assignment& assignment);
  void try_some_draws() const;

  const Subject& subject_;
  std::map<std::string, Entry> entries_;  ///< By path, so that a whole is drawn before its parts.
};

}  // namespace carrysim
