#pragma once

#include <map>
#include <string>
#include <vector>

#include "scenario/scenario.hpp"

namespace carrysim::load {

/// What a key may name.
struct Wanted {
  const char* noun;
  bool bodies = false;
  bool players = false;
  bool groups = false;  ///< Piles and ragdolls.
  bool dynamic_only = false;
};

/// The one namespace of a scenario's bodies, players, piles and ragdolls.
class Directory {
 public:
  Directory(const Scenario& scenario, Diagnostics& problems);

  /// Fills in `ref.ids`, or reports why it cannot. Does nothing for a key that was left out.
  void look_up(Ref& ref, const Wanted& wanted);

 private:
  struct Entry {
    const char* noun;
    bool Wanted::*kind;
    Location where;
    std::vector<EntityId> ids;
  };

  void add(const std::string& name, Entry entry);

  const Scenario& scenario_;
  Diagnostics& problems_;
  std::map<std::string, Entry> entries_;
  std::size_t mentions_ = 0;
};

}  // namespace carrysim::load
