#pragma once

#include <memory>

namespace carrysim {

class ModelCatalog;
class MeshStore;

/// What scenarios draw on beyond their own text. Cheap to copy, and shared by all threads of a command.
struct Resources {
  std::shared_ptr<const ModelCatalog> models;  ///< Carry models beyond the built-in ones. May be null.
  std::shared_ptr<MeshStore> meshes;           ///< Files already read. If null, each load reads its own.
};

}  // namespace carrysim
