#include <fmt/core.h>

#include "scenario/keys/tables.hpp"

namespace carrysim::keys {
namespace {

template <class Round>
Type<Round> upright(const std::string& title) {
  return Record<Round>(title)
      .key("radius", &Round::radius, number(sizes), "In meters.")
      .required()
      .key("height", &Round::height, number(sizes), "The full height along Y, in meters.")
      .required()
      .type();
}

void check_capsule(const Node& node, const Capsule& capsule, Problems& problems) {
  if (capsule.height < 2 * capsule.radius) {
    problems.add(node.where, "a capsule's height includes its caps, so it must be at least twice its radius");
  }
}

/// Spans a line, a plane and then a volume, each time with the point that is farthest from what came before.
void check_hull(const Node& node, const Hull& hull, Problems& problems) {
  std::vector<Vec3> offsets;
  for (const Vec3& point : hull.points) offsets.push_back(point - hull.points.front());
  for (int dimension = 0; dimension < 3; ++dimension) {
    const Vec3 farthest = std::ranges::max(offsets, {}, [](Vec3 offset) { return length(offset); });
    if (length(farthest) < sizes.min)
      return problems.add(node.where, "a hull's points must not all lie in one plane");
    for (Vec3& offset : offsets) offset = along_plane(offset, normalized(farthest));
  }
}

void check_mesh(const Node& node, const Mesh& mesh, Problems& problems) {
  for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
    const int index = std::ranges::max(mesh.triangles[i]);
    if (static_cast<std::size_t>(index) < mesh.vertices.size()) continue;
    problems.add(
        node.find("triangles")->items[i].where,
        fmt::format("there is no vertex {}: the mesh has {}, counted from 0", index, mesh.vertices.size()));
  }
}

template <class T>
Record<T> convex_shapes() {
  const Type<Hull> hull = as(&Hull::points, list_of(vec3(coordinates), 4, caps::hull_points));
  return Record<T>("shape")
      .option("box", &T::shape, as(&Box::size, vec3(sizes)), "A box with these full sizes, in meters.")
      .option("sphere", &T::shape, as(&Sphere::radius, number(sizes)),
              "A sphere with this radius, in meters.")
      .option("capsule", &T::shape, checked(upright<Capsule>("capsule"), check_capsule),
              "An upright capsule. Its height includes the caps.")
      .option("cylinder", &T::shape, upright<Cylinder>("cylinder"), "An upright cylinder.")
      .option("hull", &T::shape, checked(hull, check_hull), "The convex hull of these points.");
}

Type<Mesh> mesh() {
  return checked(
      Record<Mesh>("mesh")
          .key("vertices", &Mesh::vertices, list_of(vec3(coordinates), 3), "In meters.")
          .required()
          .key("triangles", &Mesh::triangles, list_of(tuple_of<3>(integer(non_negative), "[a, b, c]"), 1),
               "Indices of vertices, from 0. Both sides of a triangle are solid.")
          .required()
          .type(),
      check_mesh);
}

}  // namespace

const Type<Part>& part() {
  static const Type<Part> type =
      Record<Part>("part")
          .include(convex_shapes<Part>())
          .needs("a shape")
          .key("position", &Part::position, vec3(coordinates), "From the body's center of mass, in meters.")
          .key("rotation", &Part::rotation, vec3(), "In degrees, as for a body.")
          .type();
  return type;
}

const Record<Body>& body_shapes() {
  static const Record<Body> record =
      convex_shapes<Body>()
          .option("compound", &Body::shape, as(&Compound::parts, list_of(part(), 1, caps::compound_parts)),
                  "Convex parts that move as one.")
          .option("mesh", &Body::shape, mesh(), "Triangles. For static and kinematic bodies.");
  return record;
}

}  // namespace carrysim::keys
