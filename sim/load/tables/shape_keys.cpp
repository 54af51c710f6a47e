#include <fmt/core.h>

#include "load/keys/tables.hpp"

namespace carrysim::load::keys {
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

void check_capsule(const Node& node, const Capsule& capsule, Diagnostics& problems) {
  if (capsule.height < 2 * capsule.radius) {
    problems.add(node.where, "a capsule's height includes its caps, so it must be at least twice its radius");
  }
}

void check_hull(const Node& node, const Hull& hull, Diagnostics& problems) {
  if (!has_volume(hull.points, sizes.min))
    problems.add(node.where, "a hull's points must not all lie in one plane");
}

void check_mesh(const Node& node, const Mesh& mesh, Diagnostics& problems) {
  if (mesh.file.path.empty() == mesh.vertices.empty())
    return problems.add(node.where, "a mesh needs either 'file', or 'vertices' and 'triangles'");
  for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
    const int index = std::ranges::max(mesh.triangles[i]);
    if (static_cast<std::size_t>(index) < mesh.vertices.size()) continue;
    problems.add(
        node.find("triangles")->items[i].where,
        fmt::format("there is no vertex {}: the mesh has {}, counted from 0", index, mesh.vertices.size()));
  }
}

/// The path keeps its place in both directions, since that is what it is relative to.
Type<ShapeFile> file_path() {
  return {label().form,
          [](const Node& node, ShapeFile& file, Diagnostics& problems) {
            label().read(node, file.path, problems);
            file.where = node.where;
          },
          [](const ShapeFile& file) {
            Node node = file.path.empty() ? Node() : Node::of(file.path);
            node.where = file.where;
            return node;
          }};
}

/// One factor, or one for each axis.
Type<Vec3> factors() {
  const Type<Vec3> either{share({.kind = Form::Kind::either, .parts = {number().form, vec3().form}}),
                          [](const Node& node, Vec3& scale, Diagnostics& problems) {
                            if (node.is_list()) return vec3().read(node, scale, problems);
                            number().read(node, scale.x, problems);
                            scale.y = scale.z = scale.x;
                          },
                          [](Vec3 scale) {
                            return scale.x == scale.y && scale.x == scale.z ? Node::number(scale.x)
                                                                            : Node::vector(scale);
                          }};
  return checked(either, [](const Node& node, Vec3 scale, Diagnostics& problems) {
    if (scale.x == 0 || scale.y == 0 || scale.z == 0) problems.add(node.where, "'scale' must not be 0");
  });
}

template <class T>
Record<T> from_file(const std::string& title) {
  return Record<T>(title).key("file", &T::file, file_path(),
                              "An OBJ, glTF or GLB file, relative to the YAML file that names it.");
}

Record<ShapeFile> import_options() {
  const auto is_empty = [](const auto& value) { return value.empty(); };
  return Record<ShapeFile>("import")
      .key("node", &ShapeFile::nodes, unless(is_empty, one_or_more(label(), 1)),
           "Only the nodes, objects or groups with this name or glob, and all below them.")
      .only_with({"file"})
      .key("encoding", &ShapeFile::encoding, unless(is_empty, label()),
           "That of an OBJ whose names are not UTF-8, such as `windows-1252`.")
      .only_with({"file"})
      .key("up", &ShapeFile::up_axis, choice<UpAxis>({"y", "z"}), "The axis that is up in the file.")
      .only_with({"file"})
      .key("scale", &ShapeFile::scale, factors(),
           "Meters for each unit of the file, applied after `up`. A negative factor mirrors.")
      .only_with({"file"})
      .key("center", &ShapeFile::center, boolean(), "Moves the middle of its bounds to the origin.")
      .only_with({"file"})
      .key("hash", &ShapeFile::hash, text(),
           "What the geometry must hash to. A trace always states it; a scenario need not.")
      .only_with({"file"});
}

Type<Hull> hull() {
  const Type<Hull> listed =
      checked(as(&Hull::points, list_of(vec3(coordinates), 4, caps::hull_points)), check_hull);
  const Type<Hull> imported =
      from_file<Hull>("hull file").required().embed(&Hull::file, import_options()).type();
  Type<Hull> either = map_or(imported, listed);
  either.write = [listed, imported](const Hull& value) {
    return (value.file.path.empty() ? listed : imported).write(value);
  };
  return either;
}

template <class T>
Record<T> convex_shapes() {
  return Record<T>("shape")
      .option("box", &T::shape, as(&Box::size, vec3(sizes)), "A box with these full sizes, in meters.")
      .option("sphere", &T::shape, as(&Sphere::radius, number(sizes)),
              "A sphere with this radius, in meters.")
      .option("capsule", &T::shape, checked(upright<Capsule>("capsule"), check_capsule),
              "An upright capsule. Its height includes the caps.")
      .option("cylinder", &T::shape, upright<Cylinder>("cylinder"), "An upright cylinder.")
      .option("hull", &T::shape, hull(), "The convex hull of a list of `[x, y, z]`, or of a file.");
}

Type<Mesh> mesh() {
  const auto is_empty = [](const std::vector<Vec3>& vertices) { return vertices.empty(); };
  return checked(
      from_file<Mesh>("mesh")
          .embed(&Mesh::file, import_options())
          .key("vertices", &Mesh::vertices, unless(is_empty, list_of(vec3(coordinates), 3)),
               "In meters. In place of `file`.")
          .key("triangles", &Mesh::triangles, list_of(tuple_of<3>(integer(non_negative), "[a, b, c]"), 1),
               "Indices of vertices, from 0. Both sides of a triangle are solid.")
          .required()
          .only_with({"vertices"})
          .key("smooth_seams", &Mesh::smooth_seams, maybe(boolean()),
               "Bodies slide over the edges between triangles without catching. On if left out.")
          .type(),
      check_mesh);
}

}  // namespace

const Type<Part>& part() {
  static const Type<Part> type =
      Record<Part>("part")
          .include(convex_shapes<Part>())
          .needs("a shape")
          .key("position", &Part::position, vec3(coordinates), "From the body's origin, in meters.")
          .key("rotation", &Part::rotation, vec3(), "In degrees, as for a body.")
          .type();
  return type;
}

const Type<ShapeFile>& collider() {
  using Names = std::vector<std::string>;
  const Type<Names> one_name{
      label().form,
      [](const Node& node, Names& names, Diagnostics& problems) {
        label().read(node, names.emplace_back(), problems);
      },
      [](const Names& names) { return names.empty() ? Node() : Node::of(names.front()); }};
  static const Type<ShapeFile> type =
      unless([](const ShapeFile& file) { return file.path.empty(); },
             Record<ShapeFile>("collider")
                 .own_key("file", file_path(), "A `.tscn` file, relative to the YAML file that names it.")
                 .required()
                 .key("node", &ShapeFile::nodes, one_name, "The whole node path of a body in it.")
                 .required()
                 .key("skip", &ShapeFile::skipped,
                      unless([](const Names& names) { return names.empty(); }, one_or_more(label())),
                      "The whole paths of its shape nodes that are left out.")
                 .key("hash", &ShapeFile::hash, text(),
                      "What the geometry must hash to. A trace always states it; a scenario need not.")
                 .type());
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

}  // namespace carrysim::load::keys
