#pragma once

#include <map>

#include "assets/readers.hpp"
#include "core/node.hpp"
#include "scenario/imported.hpp"

// What a Godot 4 scene holds for a simulation. Keys are those of a scenario.
namespace carrysim::assets::godot {

/// The geometry of one shape node, in the axes of its body.
struct Collider {
  std::string node;
  std::string kind;  ///< "box", "concave", "CSG box".
  std::vector<Part> parts;
  std::vector<Facet> facets;
};

struct LevelBody {
  std::string node;  ///< Its path. Its name is the same, but for the root and for a `concave_half`.
  Node keys;         ///< Without a shape.
  std::vector<Collider> colliders;  ///< All convex, or all concave.
  std::shared_ptr<const ImportedShape> shape;
  std::vector<Diagnostic> caveats;  ///< How it will move unlike in Godot.
};

/// A body with both convex and concave shapes becomes two, and this ends the name of the second.
inline constexpr std::string_view concave_half = ":concave";

/// A node that is solid, or might be, and that makes no body.
struct Omission {
  std::string node;
  Location where;
  std::string reason;
  bool is_fault = false;  ///< It collides in Godot, or may.
  std::string file;       ///< What it instances, if that cannot be read.
};

struct Level {
  Node world;
  std::map<std::string, LevelBody> bodies;  ///< By name.
  Node joints = Node::map();
  Node anchors = Node::map();           ///< Bodies that stand for the world at the end of a joint.
  Node markers = Node::map();           ///< Of Marker3D nodes, and of where characters stand.
  std::vector<std::string> characters;  ///< Their names among the markers.
  std::vector<Omission> omissions;
  std::vector<std::string> nodes;  ///< Every path.
};

/// Throws InputError if the scene itself cannot be read, includes itself, or is past a limit.
Level read_level(const std::filesystem::path& scene, const BufferReader& read = read_asset_bytes);

/// The shape of a body's colliders, but for those of the `skipped` nodes. Throws InputError with no place.
Shape shape_of(const LevelBody& body, const std::vector<std::string>& skipped = {});

}  // namespace carrysim::assets::godot
