#include "assets/godot/first_level.hpp"

#include "assets/godot/level.hpp"
#include "assets/godot/project.hpp"

namespace carrysim::assets::godot {
namespace {

/// How many bodies a scene has. None if it cannot be read, or if it has nothing to stand on.
std::size_t bodies_in_level(const std::filesystem::path& scene) {
  try {
    const Level level = read_level(scene);
    const auto is_static = [](const auto& body) { return body.second.keys.find("type")->text == "static"; };
    return std::ranges::any_of(level.bodies, is_static) ? level.bodies.size() : 0;
  } catch (const InputError&) {
    return 0;
  }
}

/// Reading every scene of a large project would take long, and levels are among the largest.
std::vector<std::filesystem::path> largest_scenes(const std::filesystem::path& folder) {
  constexpr std::size_t most_scenes = 40;
  std::vector<std::filesystem::path> scenes = project_files(folder, {".tscn"});
  std::ranges::stable_sort(scenes, std::greater(), [](const std::filesystem::path& scene) {
    std::error_code ignored;
    return std::filesystem::file_size(scene, ignored);
  });
  scenes.resize(std::min(scenes.size(), most_scenes));
  return scenes;
}

}  // namespace

FirstLevel first_level(const std::filesystem::path& folder) {
  Project project(folder, read_asset_bytes);
  std::filesystem::path main_scene;
  if (const Value* name = project.settings("application").find("run/main_scene"))
    fault_in([&] { main_scene = project.locate(name->text(), "", name->where()); });
  if (!main_scene.empty() && bodies_in_level(main_scene) > 0) return {main_scene, true};

  FirstLevel best;
  std::size_t most_bodies = 0;
  for (const std::filesystem::path& scene : largest_scenes(folder)) {
    if (const std::size_t bodies = bodies_in_level(scene); bodies > most_bodies) {
      most_bodies = bodies;
      best.file = scene;
    }
  }
  return best;
}

}  // namespace carrysim::assets::godot
