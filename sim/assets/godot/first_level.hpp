#pragma once

#include <filesystem>

namespace carrysim::assets::godot {

struct FirstLevel {
  std::filesystem::path file;  ///< Empty if no scene has a static body.
  bool is_main_scene = false;
};

/// The main scene of the project in `folder`. If that has no static body, as a menu has none, the scene with
/// the most bodies. Throws InputError if `project.godot` cannot be read.
FirstLevel first_level(const std::filesystem::path& folder);

}  // namespace carrysim::assets::godot
