#pragma once

#include <memory>

namespace carrysim::assets {
class MeshStore;
}

namespace carrysim::load {

class ModelCatalog;

/// What scenarios draw on beyond their own text. Cheap to copy, and shared by all threads of a command.
struct Resources {
  std::shared_ptr<const ModelCatalog> models;  ///< Carry models beyond the built-in ones. May be null.
  std::shared_ptr<assets::MeshStore> meshes;   ///< Files already read. If null, each load reads its own.
};

}  // namespace carrysim::load
