#include "assets/godot/shapes.hpp"
#include "core/text.hpp"

namespace carrysim::assets::godot {
namespace {

constexpr std::int64_t most_sides = 360;

/// The surface that a polygon sweeps from each of `stations` to the next.
Piece swept_polygon(const std::vector<Vec3>& corners, const std::vector<Affine>& stations, bool has_ends) {
  Piece piece;
  for (std::size_t s = 0; s + 1 < stations.size(); ++s) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Vec3 a = corners[i];
      const Vec3 b = corners[(i + 1) % corners.size()];
      piece.facets.push_back({stations[s] * a, stations[s] * b, stations[s + 1] * b});
      piece.facets.push_back({stations[s] * a, stations[s + 1] * b, stations[s + 1] * a});
    }
  }
  std::vector<Facet> cap;
  if (has_ends) triangulate(corners, cap);
  for (const Affine& end : {stations.front(), stations.back()}) {
    for (const auto& [a, b, c] : cap) piece.facets.push_back({end * a, end * b, end * c});
  }
  return piece;
}

Piece spun_polygon(const std::vector<Vec3>& corners, double angle, std::int64_t sides) {
  std::vector<Affine> stations;
  for (std::int64_t i = 0; i <= sides; ++i)
    stations.push_back(
        Affine::of({}, from_euler(up * (angle * static_cast<double>(i) / static_cast<double>(sides)))));
  if (angle >= 360) stations.back() = stations.front();
  return swept_polygon(corners, stations, angle < 360);
}

Pieces csg_polygon(const Properties& node) {
  enum Mode { depth, spin, path };
  const Value* polygon = node.find("polygon");
  const std::vector<Vec3> corners =
      polygon != nullptr ? polygon_corners(*polygon) : std::vector<Vec3>{{0, 0}, {0, 1}, {1, 1}, {1, 0}};
  const std::int64_t mode = node.whole("mode", depth, depth, path);
  if (corners.size() < 3) return {};
  if (mode == path)
    throw InputError({}, "carrysim does not follow a CSG polygon along a path; bake its collision shape");
  if (mode == spin)
    return {
        spun_polygon(corners, node.number("spin_degrees", 360), node.whole("spin_sides", 8, 3, most_sides))};
  const double back = -node.number("depth", 1);
  if (is_convex_polygon(corners)) return {prism(corners, back, 0)};
  return {swept_polygon(corners, {Affine{}, Affine::of({0, 0, back})}, true)};
}

Piece frustum(double bottom, double top, double height, std::int64_t sides, const Affine& at = {}) {
  std::vector<Vec3> points = ring(bottom, -height / 2, sides);
  for (const Vec3& point : ring(top, height / 2, sides)) points.push_back(point);
  return {solid_hull(std::move(points)), {}, at};
}

Piece csg_torus(const Properties& node) {
  const double inner = node.number("inner_radius", 0.5);
  const double outer = node.number("outer_radius", 1);
  std::vector<Vec3> section =
      ring(std::abs(outer - inner) / 2, 0, node.whole("ring_sides", 6, 3, most_sides));
  for (Vec3& point : section) point = {point.x + (inner + outer) / 2, point.z, 0};
  return spun_polygon(section, 360, node.whole("sides", 8, 3, most_sides));
}

Piece flat_mesh(const Resource& mesh) {
  const bool is_quad = mesh.type == "QuadMesh";
  const Value* stated = mesh.properties.find("size");
  const std::vector<double> size =
      stated != nullptr ? stated->numbers(2) : std::vector<double>(2, is_quad ? 1 : 2);
  if (stated != nullptr && size.size() != 2) throw stated->is_not("a Vector2");
  const std::array<Vec3, 3> by_facing{
      Vec3{0, size[1], size[0]}, {size[0], 0, size[1]}, {size[0], size[1], 0}};
  const auto facing = static_cast<std::size_t>(mesh.properties.whole("orientation", is_quad ? 2 : 1, 0, 2));
  return {Box{by_facing[facing]}, {}, Affine::of(mesh.properties.vec3("center_offset"))};
}

Piece primitive_mesh(const Resource& mesh) {
  const Properties& p = mesh.properties;
  if (mesh.type == "BoxMesh") return {Box{p.vec3("size", {1, 1, 1})}};
  if (mesh.type == "PlaneMesh" || mesh.type == "QuadMesh") return flat_mesh(mesh);
  if (mesh.type == "CapsuleMesh") return {Capsule{p.number("radius", 0.5), p.number("height", 2)}};
  if (mesh.type == "SphereMesh" && !p.flag("is_hemisphere")) {
    const double width = 2 * p.number("radius", 0.5);
    return {Sphere{0.5}, {}, Affine::of({}, {}, {width, p.number("height", 1), width})};
  }
  if (mesh.type == "CylinderMesh") {
    // A mesh's first corner is on Z.
    return frustum(p.number("bottom_radius", 0.5), p.number("top_radius", 0.5), p.number("height", 2),
                   p.whole("radial_segments", 64, 3, most_sides), Affine::of({}, from_euler(up * -90)));
  }
  if (mesh.type != "PrismMesh")
    throw InputError(mesh.where,
                     "carrysim does not read this " + mesh.type + " in a CSG node; bake its collision shape");
  const Vec3 half = p.vec3("size", {1, 1, 1}) / 2;
  const double ridge = (2 * p.number("left_to_right", 0.5) - 1) * half.x;
  return prism({{-half.x, -half.y}, {half.x, -half.y}, {ridge, half.y}}, -half.z, half.z);
}

Pieces csg_mesh(const Value* reference, Project& project) {
  if (reference != nullptr && reference->is_call("ExtResource")) {
    if (const std::filesystem::path file = project.file_of(*reference);
        lowercase(file.extension().generic_string()) == ".obj") {
      Piece piece;
      for (const Asset::Item& item :
           parse_obj(project.reader()(file), Location::of(file.generic_string()), "").items)
        piece.facets.insert(piece.facets.end(), item.facets.begin(), item.facets.end());
      return {piece};
    }
  }
  const std::optional<Resource> mesh = project.resource(reference);
  return mesh ? Pieces{primitive_mesh(*mesh)} : Pieces();
}

}  // namespace

Pieces csg_pieces(const std::string& type, const Properties& node, Project& project) {
  if (type == "CSGCombiner3D") return {};
  if (type == "CSGBox3D") return {{Box{abs(node.vec3("size", {1, 1, 1}))}}};
  if (type == "CSGPolygon3D") return csg_polygon(node);
  if (type == "CSGTorus3D") return {csg_torus(node)};
  if (type == "CSGMesh3D") return csg_mesh(node.find("mesh"), project);
  const double radius = node.number("radius", 0.5);
  if (type == "CSGCylinder3D")
    return {frustum(radius, node.flag("cone") ? 0 : radius, node.number("height", 2),
                    node.whole("sides", 8, 3, most_sides))};
  if (type != "CSGSphere3D") throw InputError({}, "carrysim has no " + type);
  return {{solid_hull(globe(radius, 0, node.whole("radial_segments", 12, 3, most_sides),
                            node.whole("rings", 6, 1, most_sides)))}};
}

}  // namespace carrysim::assets::godot
