#include "assets/godot/shapes.hpp"

namespace carrysim::assets::godot {
namespace {

std::vector<Vec3> packed_points(const Value* array, std::size_t group) {
  const std::vector<double> v = array != nullptr ? array->numbers(3 * group) : std::vector<double>();
  std::vector<Vec3> points;
  for (std::size_t i = 0; i < v.size(); i += 3) points.push_back({v[i], v[i + 1], v[i + 2]});
  return points;
}

Pieces concave_pieces(const Properties& shape) {
  const std::vector<Vec3> corners = packed_points(shape.find("data"), 3);
  Pieces pieces(corners.empty() ? 0 : 1);
  for (std::size_t i = 0; i < corners.size(); i += 3)
    pieces.front().facets.push_back({corners[i], corners[i + 1], corners[i + 2]});
  return pieces;
}

/// A slab as wide as Godot's Jolt makes such a plane.
Piece boundary_piece(const Properties& shape) {
  constexpr Vec3 size{2000, 10, 2000};
  const Value* stated = shape.find("plane");
  const std::vector<double> plane = stated != nullptr ? stated->numbers(4) : std::vector<double>{0, 1, 0, 0};
  const Vec3 normal = plane.size() == 4 ? Vec3{plane[0], plane[1], plane[2]} : Vec3{};
  if (stated != nullptr && normalized(normal) == Vec3{}) throw stated->is_not("a Plane with a normal");
  const double middle = plane[3] / length(normal) - size.y / 2;
  return {Box{size}, {}, Affine::of(normalized(normal) * middle, rotation_between(up, normalized(normal)))};
}

Piece height_map_piece(const Properties& shape) {
  constexpr std::int64_t widest = 1001;
  const auto width = static_cast<std::size_t>(shape.whole("map_width", 2, 2, widest));
  const auto depth = static_cast<std::size_t>(shape.whole("map_depth", 2, 2, widest));
  const Value* data = shape.find("map_data");
  const std::vector<double> heights = data != nullptr ? data->numbers(1) : std::vector<double>(width * depth);
  if (data != nullptr && heights.size() != width * depth)
    throw data->is_not(fmt::format("{} heights", width * depth));
  const auto from_middle = [](std::size_t i, std::size_t count) {
    return static_cast<double>(i) - static_cast<double>(count - 1) / 2;
  };
  const auto point = [&](std::size_t x, std::size_t z) {
    return Vec3{from_middle(x, width), heights[z * width + x], from_middle(z, depth)};
  };
  Piece piece;
  for (std::size_t z = 0; z + 1 < depth; ++z) {
    for (std::size_t x = 0; x + 1 < width; ++x) {
      piece.facets.push_back({point(x, z), point(x + 1, z), point(x, z + 1)});
      piece.facets.push_back({point(x + 1, z), point(x + 1, z + 1), point(x, z + 1)});
    }
  }
  return piece;
}

}  // namespace

Pieces shape_pieces(const Resource& shape) {
  const Properties& p = shape.properties;
  if (shape.type == "BoxShape3D") {
    // Godot still takes the half sizes of its earlier versions.
    const Vec3 size = p.vec3("size", p.vec3("extents", {0.5, 0.5, 0.5}) * 2);
    if (std::min({size.x, size.y, size.z}) < 0) throw InputError(shape.where, "a box has a negative size");
    return {{Box{size}}};
  }
  const double radius = p.number("radius", 0.5);
  const double height = p.number("height", 2);
  if (radius < 0 || height < 0) throw InputError(shape.where, "a shape has a negative size");
  if (shape.type == "SphereShape3D") return {{Sphere{radius}}};
  if (shape.type == "CapsuleShape3D") return {{Capsule{radius, height}}};
  if (shape.type == "CylinderShape3D") return {{Cylinder{radius, height}}};
  if (shape.type == "ConcavePolygonShape3D") return concave_pieces(p);
  if (shape.type == "WorldBoundaryShape3D") return {boundary_piece(p)};
  if (shape.type == "HeightMapShape3D") return {height_map_piece(p)};
  if (shape.type != "ConvexPolygonShape3D") throw InputError(shape.where, "carrysim has no " + shape.type);
  std::vector<Vec3> points = packed_points(p.find("points"), 1);
  return points.empty() ? Pieces() : Pieces{{solid_hull(std::move(points))}};
}

std::vector<Vec3> polygon_corners(const Value& polygon) {
  const std::vector<double> v = polygon.numbers(2);
  if (v.size() > 2 * most::polygon_corners)
    throw InputError(polygon.where(),
                     fmt::format("a polygon has more than the limit of {} corners", most::polygon_corners));
  std::vector<Vec3> corners;
  for (std::size_t i = 0; i < v.size(); i += 2) corners.push_back({v[i], v[i + 1], 0});
  corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
  if (corners.size() > 1 && corners.front() == corners.back()) corners.pop_back();
  return corners;
}

bool is_convex_polygon(const std::vector<Vec3>& corners) {
  double least = 0;
  double greatest = 0;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec3 next = corners[(i + 1) % corners.size()];
    const double turn = cross(next - corners[i], corners[(i + 2) % corners.size()] - next).z;
    least = std::min(least, turn);
    greatest = std::max(greatest, turn);
  }
  return least > -1e-12 || greatest < 1e-12;
}

Piece prism(const std::vector<Vec3>& corners, double back, double front) {
  std::vector<Vec3> points;
  for (const Vec3& c : corners) points.insert(points.end(), {{c.x, c.y, back}, {c.x, c.y, front}});
  return {solid_hull(std::move(points))};
}

Pieces polygon_pieces(const Properties& node) {
  const Value* polygon = node.find("polygon");
  const std::vector<Vec3> corners = polygon != nullptr ? polygon_corners(*polygon) : std::vector<Vec3>();
  const double half = node.number("depth", 1) / 2;
  if (corners.size() < 3) return {};
  if (is_convex_polygon(corners)) return {prism(corners, -half, half)};
  std::vector<Facet> triangles;
  triangulate(corners, triangles);
  Pieces pieces;
  for (const auto& [a, b, c] : triangles) {
    if (length(cross(b - a, c - a)) > 1e-12) pieces.push_back(prism({a, b, c}, -half, half));
  }
  return pieces;
}

}  // namespace carrysim::assets::godot
