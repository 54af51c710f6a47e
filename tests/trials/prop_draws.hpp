#pragma once

#include <fmt/format.h>

#include <string>

#include "core/portable.hpp"
#include "core/random.hpp"
#include "support/motion.hpp"

// Seeded props as a game has them, and the things that they stand on.
namespace carrysim::test {

struct DrawnProp {
  std::string shape;  ///< Its key and value.
  double mass = 0;
  Vec3 rotation;      ///< In which it stands on level ground.
  double bottom = 0;  ///< From its lowest point up to its origin, so turned.
  double height = 0;
  double radius = 0;     ///< No point is farther from its origin.
  double top_width = 0;  ///< Of a circle that fits on its top, if that is level.
  double stance = 0;     ///< How wide such a circle must be for it to stand on.

  std::string at(Vec3 position, Vec3 angles, const std::string& more = "") const {
    return fmt::format("{{{}, mass: {}, position: {}, rotation: {}{}}}", shape, to_yaml(mass),
                       to_yaml(position), to_yaml(angles), more);
  }

  std::string standing_at(Vec3 place, const std::string& more = "") const {
    return at(place + up * bottom, rotation, more);
  }
};

class PropDraws {
 public:
  PropDraws(std::uint64_t seed, const std::string& stream) : random_(seed, stream) {}

  double number(double low, double high) { return random_.uniform(low, high); }
  double magnitude(double low, double high) { return low * portable::pow(high / low, number(0, 1)); }
  int tick_rate() { return std::array{30, 50, 60, 120}[random_.index(4)]; }
  Vec3 angles() { return {number(-180, 180), number(-180, 180), number(-180, 180)}; }

  /// From 2 cm to 2 m long, and from 20 g to 80 kg whatever its size.
  DrawnProp prop() { return of_kind(random_.index(10)); }

  /// One whose top is level.
  DrawnProp pedestal() { return of_kind(random_.index(4)); }

  /// Bodies for a level, whose top near the origin is at Y = 0.
  std::string level() {
    switch (random_.index(3)) {
      case 0: return "  floor: {type: static, box: [200, 1, 200], position: [0, -0.5, 0]}\n";
      case 1:
        return "  floor: {type: static, box: [200, 1, 200], position: [0, -1.25, 0]}\n"
               "  table: {type: static, box: [12, 0.03, 12], position: [0, -0.015, 0]}\n";
      default: return "  floor: {type: static, mesh: " + tiles(magnitude(0.3, 3)) + "}\n";
    }
  }

  /// A closed room, 6 m each way around the origin: of 1 cm panels, or of triangles.
  std::string room() {
    if (random_.index(2) == 0)
      return "  room: " + static_mesh_box("room", {6, 6, 6}, {}).substr(sizeof "bodies.room") + "\n";
    std::string panels;
    for (int side = 0; side < 6; ++side) {
      const Vec3 out = unit_axis(side % 3);
      panels += fmt::format("  panel{}: {{type: static, restitution: 1, box: {}, position: {}}}\n", side,
                            to_yaml(Vec3{6.02, 6.02, 6.02} - out * 6.01),
                            to_yaml(out * (side < 3 ? 3.005 : -3.005)));
    }
    return panels;
  }

 private:
  DrawnProp of_kind(std::size_t kind) {
    const double longest = magnitude(0.02, 2);
    const auto shorter = [&] { return std::max(0.004, longest * magnitude(0.05, 1)); };
    Vec3 size{shorter(), shorter(), shorter()};
    size[static_cast<int>(random_.index(3))] = longest;
    DrawnProp prop = shaped(kind, size, longest);
    prop.top_width = std::min(size.x, size.z) * (kind == 2 ? 0.2 : 1);
    prop.stance = kind == 3 ? length(horizontal(size)) : 0.004;
    prop.mass = magnitude(0.02, 80);
    prop.rotation.y = number(-180, 180);
    return prop;
  }

  DrawnProp shaped(std::size_t kind, Vec3 size, double longest) {
    const auto round = [](const char* name, double radius, double height) {
      return fmt::format("{}: {{radius: {}, height: {}}}", name, to_yaml(radius), to_yaml(height));
    };
    const auto upright = [&](std::string shape, double bottom) {
      return DrawnProp{std::move(shape), 0,      {},
                       bottom,           size.y, length(size) / 2 + std::abs(size.y / 2 - bottom)};
    };
    const double thin = std::min(size.x, size.z) / 2;
    const auto lying = [&](const char* name) {
      return DrawnProp{round(name, thin, longest),    0, {0, 0, 90}, thin, 2 * thin,
                       length({thin, longest / 2, 0})};
    };
    switch (kind) {
      case 0: return upright("box: " + to_yaml(size), size.y / 2);
      case 1: size.z = size.x; return upright(round("cylinder", size.x / 2, size.y), size.y / 2);
      case 2: return upright("hull: " + barrel(size), 0);
      case 3: return upright("compound: " + stool(size), 0);
      case 4: return {"sphere: " + to_yaml(longest / 2), 0, {}, longest / 2, longest, longest / 2};
      case 5: return lying("capsule");
      case 6: return lying("cylinder");
      case 7: return upright("hull: " + rock(size), 0);
      case 8: return upright("compound: " + mug(size), 0);
      default: return upright("compound: [{box: " + to_yaml(size) + "}]", size.y / 2);
    }
  }

  // These stand on their origins, as a modeler leaves them.

  std::string barrel(Vec3 size) {
    const int sides = 3 + static_cast<int>(random_.index(14));
    std::vector<std::string> points;
    for (const auto& [y, width] : {std::pair{0.0, number(0.6, 1)}, {0.5, 1.0}, {1.0, number(0.4, 1)}}) {
      for (int i = 0; i < sides; ++i)
        points.push_back(
            to_yaml(scaled(from_euler({0, 360.0 * i / sides, 0}) * Vec3{width / 2, y, 0}, size)));
    }
    return fmt::format("[{}]", fmt::join(points, ", "));
  }

  std::string rock(Vec3 size) {
    std::vector<std::string> points;
    for (const Vec3& corner : box_corners({0.5, 0, 0.5})) points.push_back(to_yaml(scaled(corner, size)));
    points.push_back(to_yaml(up * size.y));
    for (std::size_t i = random_.index(20); i > 0; --i)
      points.push_back(to_yaml(scaled({number(-0.5, 0.5), number(0, 1), number(-0.5, 0.5)}, size)));
    return fmt::format("[{}]", fmt::join(points, ", "));
  }

  static std::string part(Vec3 size, Vec3 share, Vec3 place) {
    return fmt::format("{{box: {}, position: {}}}", to_yaml(max(scaled(size, share), {0.001, 0.001, 0.001})),
                       to_yaml(scaled(size, place)));
  }

  static std::string stool(Vec3 size) {
    std::string parts = "[" + part(size, {1, 0.25, 1}, {0, 0.875, 0});
    for (const double x : {-0.375, 0.375}) {
      for (const double z : {-0.375, 0.375}) parts += ", " + part(size, {0.25, 0.75, 0.25}, {x, 0.375, z});
    }
    return parts + "]";
  }

  static std::string mug(Vec3 size) {
    const double radius = std::min(size.x * 0.35, size.z / 2);
    size.x = radius / 0.35;
    size.z = 2 * radius;
    return fmt::format("[{{cylinder: {{radius: {}, height: {}}}, position: {}}}, {}]", to_yaml(radius),
                       to_yaml(size.y), to_yaml(up * (size.y / 2)),
                       part(size, {0.2, 0.5, 0.25}, {0.4, 0.5, 0}));
  }

  /// A level mesh with small tiles around the origin, and vast ones beyond.
  std::string tiles(double width) {
    const double offset = random_.index(2) == 0 ? 0 : number(0, width);
    std::vector<double> lines{-100};
    for (int i = -4; i <= 4; ++i) lines.push_back(i * width + offset);
    lines.push_back(100);
    std::vector<std::string> vertices;
    std::vector<std::string> triangles;
    const std::size_t count = lines.size();
    for (std::size_t i = 0; i < count * count; ++i) {
      vertices.push_back(to_yaml({lines[i % count], 0, lines[i / count]}));
      if (i % count > 0 && i >= count)
        triangles.push_back(
            fmt::format("[{0}, {1}, {2}], [{1}, {2}, {3}]", i, i - 1, i - count, i - count - 1));
    }
    return fmt::format("{{vertices: [{}], triangles: [{}]}}", fmt::join(vertices, ", "),
                       fmt::join(triangles, ", "));
  }

  Random random_;
};

}  // namespace carrysim::test
