#pragma once

#include <fmt/core.h>

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>

#include "assets/asset.hpp"
#include "assets/convert.hpp"
#include "assets/godot/level.hpp"
#include "core/text.hpp"
#include "platform/files.hpp"
#include "scenario/imported.hpp"

namespace carrysim::assets {

/// The mesh files and Godot scenes that a command has read, and the shapes made from them. Any thread may
/// ask. A file is read once, so a store does not see later changes to it.
class MeshStore {
 public:
  enum class Kind { mesh, hull };

  /// Throws InputError.
  std::shared_ptr<const ImportedShape> shape(const std::filesystem::path& file, const ShapeFile& options,
                                             Kind kind) {
    std::error_code error;
    std::filesystem::path real = std::filesystem::canonical(file, error);
    if (error) real = file;
    const std::string key =
        fmt::format("{} {} {} {} {} {} {} {}\n{}", static_cast<int>(kind), static_cast<int>(options.up_axis),
                    options.scale.x, options.scale.y, options.scale.z, options.center, options.encoding,
                    real.generic_string(), join(options.nodes, "\n"));

    // Other threads wait while a file is read. Most likely they want the same one.
    const std::scoped_lock lock(mutex_);
    if (!shapes_.contains(key)) {
      const std::pair source{real, options.encoding};
      if (!assets_.contains(source)) assets_.emplace(source, read_asset(file, options.encoding));
      const Asset& asset = assets_.at(source);
      const auto made = std::make_shared<const ImportedShape>(
          kind == Kind::mesh ? Shape(mesh_from(asset, options)) : Shape(hull_from(asset, options)));
      forget_stalest();
      shapes_[key].shape = made;
    }
    Entry& entry = shapes_.at(key);
    entry.last_use = ++uses_;
    return entry.shape;
  }

  /// Throws InputError.
  const godot::Level& level(const std::filesystem::path& file) {
    const std::filesystem::path real = platform::real_path(file);
    const std::scoped_lock lock(mutex_);
    if (!levels_.contains(real)) levels_.emplace(real, godot::read_level(file));
    return levels_.at(real);
  }

 private:
  struct Entry {
    std::shared_ptr<const ImportedShape> shape;
    std::size_t last_use = 0;
  };

  /// A search that varies `scale` makes a new shape for every run, and must not keep them all.
  void forget_stalest() {
    constexpr std::size_t shape_overhead = 200;  // In triangles.
    while (true) {
      std::size_t idle_triangles = 0;
      auto stalest = shapes_.end();
      for (auto it = shapes_.begin(); it != shapes_.end(); ++it) {
        const Entry& entry = it->second;
        if (entry.shape.use_count() > 1) continue;
        const auto* mesh = std::get_if<Mesh>(&entry.shape->shape());
        idle_triangles += shape_overhead + (mesh != nullptr ? mesh->triangles.size() : 0);
        if (stalest == shapes_.end() || entry.last_use < stalest->second.last_use) stalest = it;
      }
      if (idle_triangles <= most_facets + shape_overhead) return;
      shapes_.erase(stalest);
    }
  }

  std::mutex mutex_;
  std::map<std::pair<std::filesystem::path, std::string>, Asset> assets_;  ///< By file and encoding.
  std::map<std::string, Entry> shapes_;                                    ///< By file and options.
  std::map<std::filesystem::path, godot::Level> levels_;
  std::size_t uses_ = 0;
};

}  // namespace carrysim::assets
