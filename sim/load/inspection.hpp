#pragma once

#include "load/levels.hpp"
#include "scenario/scenario.hpp"

namespace carrysim::load {

/// A level as far as it can be read.
struct Inspection {
  Scenario scenario;
  std::vector<std::map<std::string, std::size_t>>
      colliders;                                   ///< For each body, how many it has of each kind.
  std::vector<assets::godot::Omission> omissions;  ///< In order of their nodes.
  std::vector<Diagnostic> errors;                  ///< One for each omission that is a fault.
};

/// `file` is a scenario or a Godot scene. Throws InputError for all but the faults of single nodes.
Inspection inspect(const std::filesystem::path& file, const std::vector<std::string>& overrides,
                   Resources resources);

}  // namespace carrysim::load
