#pragma once

#include <memory>

namespace carrysim::assets {
class MeshStore;
}

namespace carrysim::load {

class ModelCatalog;
struct Project;

/// What scenarios draw on beyond their own text. Cheap to copy, and shared by all threads of a command.
struct Resources {
  std::shared_ptr<const ModelCatalog> models;  ///< Carry models beyond the built-in ones. May be null.
  std::shared_ptr<assets::MeshStore> meshes;   ///< Files already read. If null, each load reads its own.
  std::shared_ptr<const Project> project;      ///< If null, each scenario finds its own, if it has one.
  bool is_suite = false;  ///< Then `--set` passes over a scenario in which its `*` stands for nothing.
};

}  // namespace carrysim::load
