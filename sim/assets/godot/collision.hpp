#pragma once

#include "assets/godot/level.hpp"
#include "assets/godot/shapes.hpp"
#include "assets/godot/tree.hpp"

namespace carrysim::assets::godot {

/// Turns shape nodes into colliders, within the limits of one scene. Every method throws InputError.
class ColliderMaker {
 public:
  explicit ColliderMaker(Project& project) : project_(project) {}

  /// Those of a collision shape, a collision polygon, a CSG node or a GridMap. `at` is from it to its body.
  std::vector<Collider> colliders_of(const TreeNode& node, const Affine& at);

 private:
  const Pieces& pieces_of(const Resource& shape);
  void add(const TreeNode& node, const std::string& type, const Pieces& pieces, const Affine& at,
           std::vector<Collider>& found);

  Project& project_;
  std::map<const Properties*, Pieces> shapes_;  ///< Only looked up, so the order of addresses never shows.
  Budget colliders_{most::colliders, "colliders"};
  Budget triangles_{most::triangles, "triangles"};
};

}  // namespace carrysim::assets::godot
