#include "assets/godot/pieces.hpp"

#include "assets/convert.hpp"
#include "core/overloaded.hpp"
#include "core/portable.hpp"

namespace carrysim::assets::godot {
namespace {

constexpr double thinnest = 0.001;  // m. As for a scenario's own shapes.
constexpr double noise = 2e-5;      // Of a few nested transforms of six digits.

double rounded_to(double value, double steps) { return std::round(value * steps) / steps + 0.0; }
Vec3 rounded_to(Vec3 v, double steps) {
  return {rounded_to(v.x, steps), rounded_to(v.y, steps), rounded_to(v.z, steps)};
}

/// The inverse of from_euler(), for the axes of a rotation.
Vec3 euler_of(Vec3 x, Vec3 y, Vec3 z) {
  const double level = std::sqrt(x.y * x.y + y.y * y.y);
  const double pitch = portable::atan2(-z.y, level);
  if (level < 1e-6) return Vec3{pitch, portable::atan2(-x.z, x.x), 0} * degrees(1);
  return Vec3{pitch, portable::atan2(z.x, z.z), portable::atan2(x.y, y.y)} * degrees(1);
}

bool are_alike(double a, double b) { return std::abs(a - b) <= 5 * noise * std::max(a, b); }

/// The same kind of shape at a scale, or nothing if there is none.
Shape scaled_shape(const Shape& shape, Vec3 by) {
  const bool is_round = are_alike(by.x, by.z);
  const bool is_even = is_round && are_alike(by.x, by.y);
  const auto size = [](double meters) { return std::max(meters, thinnest); };
  return std::visit(
      Overloaded{
          [&](const Box& box) -> Shape {
            return Box{max(scaled(box.size, by), {thinnest, thinnest, thinnest})};
          },
          [&](const Sphere& sphere) { return is_even ? Sphere{size(sphere.radius * by.x)} : Shape(); },
          [&](const Capsule& c) {
            const double radius = size(c.radius * by.x);
            return is_even ? Capsule{radius, std::max(c.height * by.x, 2 * radius)} : Shape();
          },
          [&](const Cylinder& c) {
            return is_round ? Cylinder{size(c.radius * by.x), size(c.height * by.y)} : Shape();
          },
          [](const auto&) { return Shape(); },
      },
      shape);
}

std::vector<Vec3> surface_points(const Shape& shape) {
  constexpr int sides = 24;
  return std::visit(Overloaded{
                        [](const Box& box) {
                          const std::array<Vec3, 8> corners = box_corners(box.size / 2);
                          return std::vector<Vec3>(corners.begin(), corners.end());
                        },
                        [](const Sphere& sphere) { return globe(sphere.radius, 0, sides, sides / 2); },
                        [](const Capsule& c) {
                          return globe(c.radius, std::max(0.0, c.height - 2 * c.radius), sides, sides / 2);
                        },
                        [](const Cylinder& c) {
                          std::vector<Vec3> points = ring(c.radius, c.height / 2, sides);
                          for (const Vec3& point : ring(c.radius, -c.height / 2, sides))
                            points.push_back(point);
                          return points;
                        },
                        [](const Hull& hull) { return hull.points; },
                        [](const auto&) { return std::vector<Vec3>(); },
                    },
                    shape);
}

}  // namespace

std::size_t Piece::weight() const {
  const auto* hull = std::get_if<Hull>(&convex);
  return 1 + facets.size() + (hull != nullptr ? hull->points.size() : 0);
}

bool is_collapsed(const Affine& transform) {
  const auto& [x, y, z] = transform.axes;
  return std::min({length(x), length(y), length(z)}) < 1e-9 ||
         std::abs(dot(normalized(x), cross(normalized(y), normalized(z)))) < 1e-9;
}

Placement placement_of(const Affine& transform) {
  const Vec3 x = normalized(transform.axes[0]);
  const Vec3 y = normalized(along_plane(transform.axes[1], x));
  const Vec3 z = cross(x, y);
  Placement placement{rounded_to(transform.origin, 1e6), rounded_to(euler_of(x, y, z), 1e4)};
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3 given = transform.axes[i];
    Vec3& axis = placement.rest.axes[i] = {dot(given, x), dot(given, y), dot(given, z)};
    for (int k = 0; k < 3; ++k) {
      const double tidy = rounded_to(axis[k], 1000);
      if (std::abs(axis[k] - tidy) < noise * length(given)) axis[k] = tidy;
    }
  }
  return placement;
}

Hull solid_hull(std::vector<Vec3> points) {
  if (points.empty()) throw InputError({}, "it has no points");
  if (!std::ranges::all_of(points, [](Vec3 point) { return length(point) <= farthest_vertex; }))
    throw InputError({}, "it reaches more than 1000 km from its origin");
  if (has_volume(points, thinnest)) return hull_around(points);
  std::vector<Vec3> thickened;
  for (const Vec3& point : points) {
    for (const Vec3& corner : box_corners(Vec3{thinnest, thinnest, thinnest} / 2))
      thickened.push_back(point + corner);
  }
  return hull_around(thickened);
}

Hull solid_hull(const std::vector<Facet>& facets) {
  std::vector<Vec3> points;
  for (const Facet& facet : facets) points.insert(points.end(), facet.begin(), facet.end());
  return solid_hull(std::move(points));
}

Part transformed_part(const Shape& convex, const Affine& transform) {
  const Placement placement = placement_of(transform);
  const auto& [x, y, z] = placement.rest.axes;
  if (y.x == 0 && z.x == 0 && z.y == 0) {
    Shape same = scaled_shape(convex, abs(Vec3{x.x, y.y, z.z}));
    if (!std::holds_alternative<std::monostate>(same))
      return {std::move(same), placement.position, placement.rotation};
  }
  std::vector<Vec3> points = surface_points(convex);
  for (Vec3& point : points) point = rounded_to(transform * point, 1e6);
  return {solid_hull(std::move(points))};
}

std::vector<Vec3> ring(double radius, double height, std::int64_t sides) {
  std::vector<Vec3> points;
  for (std::int64_t i = 0; i < sides; ++i) {
    const double angle = 2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(sides);
    points.push_back({radius * portable::cos(angle), height, radius * portable::sin(angle)});
  }
  return points;
}

std::vector<Vec3> globe(double radius, double stretch, std::int64_t sides, std::int64_t bands) {
  std::vector<Vec3> points;
  for (std::int64_t band = 0; 2 * band <= bands; ++band) {
    const double angle = std::numbers::pi * static_cast<double>(band) / static_cast<double>(bands);
    const double height = radius * portable::cos(angle) + stretch / 2;
    for (const Vec3& point : ring(radius * portable::sin(angle), height, band == 0 ? 1 : sides))
      points.insert(points.end(), {point, {point.x, -point.y, point.z}});
  }
  return points;
}

}  // namespace carrysim::assets::godot
