#pragma once

#include <filesystem>

#include "assets/godot/level.hpp"
#include "load/resources.hpp"

// Godot scenes as fragments of a scenario.
namespace carrysim::load {

struct IncludedScene {
  Node name;  ///< As it stands under `include`.
  std::filesystem::path file;
};

/// What the scenes of a scenario hold beyond its keys.
struct LevelSurvey {
  std::vector<assets::godot::Omission> omissions;  ///< One that the scenario skips is no fault.
};

bool is_godot_scene(const std::filesystem::path& file);

/// Lays `document` over the keys of the scenes, less what it skips. Returns the names of their joints. A
/// fault is a problem unless there is a `survey`.
std::vector<std::string> underlay_scenes(Node& document, const std::vector<IncludedScene>& scenes,
                                         assets::MeshStore& store, Diagnostics& problems,
                                         LevelSurvey* survey);

/// The error for a fault that the scenario does not skip.
std::string complaint_about(const assets::godot::Omission& fault);

/// Fits those joints to the bodies that are left: a limb is dynamic, and a joint that holds none is dropped.
void settle_joints(Node& document, const std::vector<std::string>& joints);

/// Applies the sections `bodies`, `joints` and `markers` of a scenario to those of its scenes, and removes
/// them from `later`.
void apply_overrides(Node& base, Node& later, Diagnostics& problems);

}  // namespace carrysim::load
