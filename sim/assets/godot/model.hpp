#pragma once

#include "assets/godot/pieces.hpp"
#include "assets/godot/project.hpp"

namespace carrysim::assets::godot {

/// A node as Godot's importer makes it from a glTF.
struct ModelNode {
  std::string name;
  std::size_t parent = 0;  ///< An earlier node. The first is the root.
  std::string type = "Node3D";
  Affine transform;
  std::shared_ptr<const Pieces> pieces;  ///< Of a `CollisionShape3D`.
  std::shared_ptr<const Properties> properties;
  std::string fault;  ///< Why its collision cannot be read, if so.
};

/// The nodes of a `.glb` or `.gltf`, with the bodies that its names and its `.import` file ask for. Throws
/// InputError.
std::vector<ModelNode> import_model(const std::filesystem::path& file, Project& project, Budget& triangles);

}  // namespace carrysim::assets::godot
