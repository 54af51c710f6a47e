#pragma once

#include "assets/godot/pieces.hpp"
#include "assets/godot/tree.hpp"
#include "core/node.hpp"

// Godot's properties as a scenario's keys. Each throws InputError.
namespace carrysim::assets::godot {

Node world_keys(Project& project);
bool runs_on_jolt(Project& project);

bool is_rigid(const TreeNode& node);
bool is_dynamic(const TreeNode& node);  ///< Rigid, and not frozen.

/// Of a physics body, a CSG root or a GridMap.
Node body_keys(const TreeNode& node, const Placement& placement, Project& project);

/// Those of a rigid body's properties that carrysim has no keys for.
std::vector<std::string> unmodeled_properties(const TreeNode& node);

/// Without its bodies, and as `node_a` turns against `node_b`. Null for a kind that carrysim lacks.
Node joint_keys(const TreeNode& node, const Affine& frame, Project& project);

/// Gives a value, and all in it, the place of a node.
Node placed_at(Node value, const Location& where);

}  // namespace carrysim::assets::godot
