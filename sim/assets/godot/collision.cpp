#include "assets/godot/collision.hpp"

#include "assets/convert.hpp"
#include "core/text.hpp"

namespace carrysim::assets::godot {
namespace {

/// "box" for BoxShape3D, and "CSG box" for CSGBox3D.
std::string collider_kind(const std::string& type) {
  const std::string plain =
      replaced(type, {{"PolygonShape3D", ""}, {"Shape3D", ""}, {"3D", ""}, {"Collision", ""}});
  return replaced(lowercase(plain), {{"csg", "CSG "}, {"worldb", "world b"}, {"heightm", "height m"}});
}

}  // namespace

const Pieces& ColliderMaker::pieces_of(const Resource& shape) {
  if (!shapes_.contains(&shape.properties)) shapes_.emplace(&shape.properties, shape_pieces(shape));
  return shapes_.at(&shape.properties);
}

void ColliderMaker::add(const TreeNode& node, const std::string& type, const Pieces& pieces, const Affine& at,
                        std::vector<Collider>& found) {
  colliders_.spend(1, node.where);
  Collider collider{node.path, collider_kind(type)};
  for (const Piece& piece : pieces) {
    triangles_.spend(piece.weight(), node.where);
    const Affine whole = at * piece.at;
    if (is_collapsed(whole)) continue;
    for (const auto& [a, b, c] : piece.facets) {
      const Facet facet{whole * a, whole * b, whole * c};
      if (!std::ranges::all_of(facet, [](Vec3 corner) { return length(corner) <= farthest_vertex; }))
        throw InputError({}, "it reaches more than 1000 km from its origin");
      if (length(cross(facet[1] - facet[0], facet[2] - facet[0])) > 1e-12) collider.facets.push_back(facet);
    }
    if (std::holds_alternative<std::monostate>(piece.convex)) continue;
    const Part& part = collider.parts.emplace_back(transformed_part(piece.convex, whole));
    if (!std::holds_alternative<Hull>(piece.convex)) triangles_.spend(Piece{part.shape}.weight(), node.where);
    const Aabb bounds = bounds_of(part.shape, part.pose());
    if (!(length(bounds.low) + length(bounds.high) <= 2 * farthest_vertex))
      throw InputError({}, "it reaches more than 1000 km from its origin");
  }
  if (!collider.parts.empty() || !collider.facets.empty()) found.push_back(std::move(collider));
}

std::vector<Collider> ColliderMaker::colliders_of(const TreeNode& node, const Affine& at) {
  std::vector<Collider> found;
  const Properties& p = node.properties;
  if (node.type == "GridMap") {
    for_each_grid_shape(p, project_, [&](const Resource& shape, const Affine& cell) {
      add(node, shape.type, pieces_of(shape), at * cell, found);
    });
  } else if (node.type == "CollisionPolygon3D") {
    add(node, node.type, polygon_pieces(p), at, found);
  } else if (node.type != "CollisionShape3D") {
    add(node, node.type, csg_pieces(node.type, p, project_), at, found);
  } else if (const std::optional<Resource> shape = project_.resource(p.find("shape"))) {
    add(node, shape->type, pieces_of(*shape), at, found);
  } else if (p.find("shape") == nullptr && node.imported && node.imported->pieces) {
    const Pieces& pieces = *node.imported->pieces;
    add(node, !pieces.empty() && pieces.front().facets.empty() ? "Convex" : "Concave", pieces, at, found);
  }
  return found;
}

Shape shape_of(const LevelBody& body, const std::vector<std::string>& skipped) {
  Compound compound;
  Asset asset{{Asset::Item{}}};
  std::vector<Facet>& facets = asset.items.front().facets;
  for (const Collider& collider : body.colliders) {
    if (std::ranges::find(skipped, collider.node) != skipped.end()) continue;
    compound.parts.insert(compound.parts.end(), collider.parts.begin(), collider.parts.end());
    facets.insert(facets.end(), collider.facets.begin(), collider.facets.end());
  }
  if (compound.parts.empty()) {
    check_facet_count(facets.size(), {});
    return mesh_from(asset, {});
  }
  const Part& first = compound.parts.front();
  if (compound.parts.size() == 1 && first.position == Vec3{} && first.rotation == Vec3{}) return first.shape;
  return compound;
}

}  // namespace carrysim::assets::godot
