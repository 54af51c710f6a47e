#pragma once

#include <set>
#include <string>

#include "load/project.hpp"

namespace carrysim::load {

/// Puts a project's defaults under one scenario's document.
class ProjectDefaults {
 public:
  /// Does nothing if `project` is null. Otherwise the document ends up with `use_defaults: false`, since it
  /// then holds them, and must mean the same wherever it is written out.
  ProjectDefaults(std::shared_ptr<const Project> project, Node& document);

  /// For the players that have not had theirs yet.
  void fill_in_players(Node& document);

 private:
  std::shared_ptr<const Project> project_;
  std::set<std::string> filled_;
};

/// False if the document says `use_defaults: false`.
bool uses_defaults(const Node& document, Diagnostics& problems);

}  // namespace carrysim::load
