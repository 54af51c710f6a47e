#pragma once

#include <array>
#include <variant>
#include <vector>

#include "core/math.hpp"

// Shapes as a scenario states them: full sizes, in meters, around the body's center of mass.
namespace carrysim {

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

struct Hull {
  std::vector<Vec3> points;
};

/// Two-sided triangles with no inside.
struct Mesh {
  std::vector<Vec3> vertices;
  std::vector<std::array<int, 3>> triangles;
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

/// The corners of a box with the given half sizes.
std::array<Vec3, 8> box_corners(Vec3 half);

}  // namespace carrysim
