#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>

#include "assets/asset.hpp"
#include "scenario/imported.hpp"

namespace carrysim::assets {

/// The mesh files that a command has read, and the shapes made from them. Any thread may ask. A file is
/// read once, so a store does not see later changes to it.
class MeshStore {
 public:
  enum class Kind { mesh, hull };

  /// Throws InputError.
  std::shared_ptr<const ImportedShape> shape(const std::filesystem::path& file, const ShapeFile& options,
                                             Kind kind);

 private:
  struct Entry {
    std::shared_ptr<const ImportedShape> shape;
    std::size_t last_use = 0;
  };

  void forget_stalest();

  std::mutex mutex_;
  std::map<std::pair<std::filesystem::path, std::string>, Asset> assets_;  ///< By file and encoding.
  std::map<std::string, Entry> shapes_;                                    ///< By file and options.
  std::size_t uses_ = 0;
};

}  // namespace carrysim::assets
