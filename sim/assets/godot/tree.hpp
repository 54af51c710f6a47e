#pragma once

#include <deque>

#include "assets/godot/model.hpp"

namespace carrysim::assets::godot {

struct TreeNode {
  std::string path;  ///< From the root, which is ".".
  std::string name;
  std::string type;  ///< Empty if it is not known.
  Location where;
  std::size_t parent = 0;
  std::map<std::string, std::size_t> children;
  Properties properties;
  std::shared_ptr<const ModelNode> imported;

  std::optional<Diagnostic> fault;  ///< Why what it instances cannot be read.
  std::string faulty_file;
  bool is_presumed = false;     ///< A scene names it, as a parent or to override it, but nothing defines it.
  bool is_placeholder = false;  ///< A script loads what it instances.
};

/// A scene with every instance expanded. Parents come before their children, and the root is first.
using Tree = std::deque<TreeNode>;

/// Its nodes point into `project`. Throws InputError.
Tree read_tree(const std::filesystem::path& scene, Project& project);

/// The node that a NodePath leads to.
std::optional<std::size_t> follow_path(const Tree& tree, std::size_t from, std::string_view path);

}  // namespace carrysim::assets::godot
