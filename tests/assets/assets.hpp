#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <functional>

#include "core/text.hpp"
#include "load/load.hpp"
#include "scenario/imported.hpp"
#include "support/matchers.hpp"
#include "support/sandbox.hpp"
#include "support/subsystems.hpp"

// Mesh files, written by the tests themselves.
namespace carrysim::test {

/// A box of six quads, which shares no vertex with what else is in the file.
inline std::string obj_box(Vec3 center, Vec3 size) {
  std::string text;
  for (const Vec3& corner : box_corners(size / 2))
    text += fmt::format("v {} {} {}\n", center.x + corner.x, center.y + corner.y, center.z + corner.z);
  return text + "f -8 -7 -5 -6\nf -4 -3 -1 -2\nf -8 -7 -3 -4\nf -6 -5 -1 -2\nf -8 -6 -2 -4\nf -7 -5 -1 -3\n";
}

/// `columns` by `rows` square quads around the origin.
inline std::string obj_grid(
    int columns, int rows, double cell,
    const std::function<double(double x, double z)>& height = [](double, double) { return 0.0; }) {
  std::string text;
  for (int i = 0; i <= columns; ++i) {
    const double x = (i - columns / 2.0) * cell;
    for (int k = 0; k <= rows; ++k) {
      const double z = (k - rows / 2.0) * cell;
      text += fmt::format("v {} {} {}\n", x, height(x, z), z);
    }
  }
  for (int i = 0; i < columns; ++i) {
    for (int first = i * (rows + 1) + 1; first <= i * (rows + 1) + rows; ++first)
      text += fmt::format("f {} {} {} {}\n", first, first + 1, first + rows + 2, first + rows + 1);
  }
  return text;
}

template <class T>
std::string packed(const std::vector<T>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

inline std::string glb(std::string json, std::string buffer) {
  json.append((4 - json.size() % 4) % 4, ' ');
  buffer.append((4 - buffer.size() % 4) % 4, '\0');
  const auto word = [](std::size_t value) {
    return packed<std::uint32_t>({static_cast<std::uint32_t>(value)});
  };
  return "glTF" + word(2) + word(28 + json.size() + buffer.size()) + word(json.size()) + "JSON" + json +
         word(buffer.size()) + std::string("BIN\0", 4) + buffer;
}

/// A folder in which to load one static body.
class LevelFolder : public testing::Test, protected Sandbox {
 protected:
  Scenario load(const std::string& shape, const Resources& resources = {}) const {
    return parse_scenario("duration: 1\nbodies:\n  level: {type: static, " + shape + "}\n", path("s.yaml"),
                          {}, resources);
  }

  Mesh mesh(const std::string& keys) const {
    return std::get<Mesh>(std::get<Mesh>(load("mesh: {" + keys + "}").bodies[0].shape).file.content->shape());
  }

  /// Why a shape is refused, with this folder left out of the paths.
  std::string refusal(const std::string& shape) const {
    try {
      load(shape);
      return "ok";
    } catch (const InputError& error) {
      return replaced(error.what(), {{path("").string(), ""}});
    }
  }
};

inline double area_of(const Mesh& mesh) {
  const auto vertex = [&](int i) { return mesh.vertices[static_cast<std::size_t>(i)]; };
  double area = 0;
  for (const auto& [a, b, c] : mesh.triangles)
    area += length(cross(vertex(b) - vertex(a), vertex(c) - vertex(a))) / 2;
  return area;
}

inline void expect_bounds(const Shape& shape, Vec3 low, Vec3 high) {
  const Aabb bounds = bounds_of(shape);
  for (int axis = 0; axis < 3; ++axis) {
    EXPECT_NEAR(bounds.low[axis], low[axis], 1e-6) << "axis " << axis;
    EXPECT_NEAR(bounds.high[axis], high[axis], 1e-6) << "axis " << axis;
  }
}

}  // namespace carrysim::test
