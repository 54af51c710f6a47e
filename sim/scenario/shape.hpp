#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/error.hpp"
#include "core/math.hpp"

// Shapes as a scenario states them: full sizes, in meters, around the body's origin.
namespace carrysim::inline scenario {

struct Box {
  Vec3 size;
};

struct Sphere {
  double radius = 0;
};

/// Upright. The height includes both caps.
struct Capsule {
  double radius = 0;
  double height = 0;
};

struct Cylinder {
  double radius = 0;
  double height = 0;
};

class ImportedShape;

enum class UpAxis { y, z };

/// Where a hull or a mesh comes from, if the scenario does not spell it out.
struct ShapeFile {
  std::string path;  ///< Empty if there is no file.
  Location where;    ///< `path` starts from this file's folder.
  std::vector<std::string> nodes;
  std::vector<std::string> skipped;  ///< Of a Godot body: its shape nodes that are left out.
  std::string encoding;
  UpAxis up_axis = UpAxis::y;
  Vec3 scale{1, 1, 1};
  bool center = false;
  std::string hash;
  std::shared_ptr<const ImportedShape> content;  ///< Set by the loader.
};

struct Hull {
  std::vector<Vec3> points;
  ShapeFile file;
};

/// Two-sided triangles with no inside. Those of a file are in its `content`, so that a copy costs nothing.
struct Mesh {
  std::vector<Vec3> vertices;
  std::vector<std::array<int, 3>> triangles;
  ShapeFile file;
  std::optional<bool> smooth_seams;  ///< On, if left out.
};

struct Part;

struct Compound {
  std::vector<Part> parts;
};

/// The empty alternative is the shape of a bodiless player.
using Shape = std::variant<std::monostate, Box, Sphere, Capsule, Cylinder, Hull, Mesh, Compound>;

/// One convex piece of a compound.
struct Part {
  Shape shape;
  Vec3 position;
  Vec3 rotation;  ///< Degrees.

  Pose pose() const { return {position, from_euler(rotation)}; }
};

/// Bounds that hold `shape` at `pose`.
Aabb bounds_of(const Shape& shape, const Pose& pose = {});

/// Whether the points reach `least` meters out of every plane.
bool has_volume(const std::vector<Vec3>& points, double least);

/// The corners of a box with the given half sizes.
inline std::array<Vec3, 8> box_corners(Vec3 half) {
  std::array<Vec3, 8> corners;
  for (unsigned i = 0; i < corners.size(); ++i) {
    const auto side = [&](unsigned bit) { return (i & bit) != 0 ? 1.0 : -1.0; };
    corners[i] = scaled(half, {side(1), side(2), side(4)});
  }
  return corners;
}

}  // namespace carrysim::inline scenario
