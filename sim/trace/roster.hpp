#pragma once

#include "trace/diff.hpp"

namespace carrysim::trace {

/// The entities of two traces, side by side. One that has another name, but the same shape and start, is the
/// same.
class Roster {
 public:
  /// Takes the first frame of each.
  Roster(const Trace& golden, const StoredFrame& golden_start, const Trace& actual,
         const StoredFrame& actual_start);

  /// By their ids in the actual trace. Those that only the golden has come last.
  const std::vector<std::string>& names() const { return names_; }

  /// For each of the golden's own.
  const std::vector<EntityId>& golden_ids() const { return golden_ids_; }

  /// Whether both traces store its states.
  bool is_shared(EntityId id) const { return id < is_shared_.size() && is_shared_[id]; }

  /// Fills in `renamed`, `added` and `removed`, and adds to `structure` what cannot pass.
  void describe(Diff& diff) const;

  /// What a name of the golden is now.
  const std::string& renamed(const std::string& name) const;

  /// Whether an event concerns a new body, and otherwise nothing that can move.
  bool is_among_new(const NamedEvent& event) const;

 private:
  class Side;

  void pair_up(const Side& golden, EntityId own, const Side& actual, EntityId id);
  void note_missing(const Side& golden, EntityId own);

  std::vector<std::string> names_;
  std::vector<EntityId> golden_ids_;
  std::vector<bool> is_shared_;
  std::map<std::string, std::string> renames_;
  std::set<std::string> added_;
  std::set<std::string> statics_;
  std::vector<std::string> removed_;
  std::vector<std::string> mismatches_;
};

}  // namespace carrysim::trace
