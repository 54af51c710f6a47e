#include "assets/convert.hpp"

#include <LinearMath/btConvexHullComputer.h>
#include <fmt/core.h>

#include <map>
#include <set>

#include "core/glob.hpp"
#include "core/text.hpp"
#include "scenario/caps.hpp"

namespace carrysim::assets {
namespace {

constexpr double thinnest_hull = 0.001;  // m.

InputError no_such_node(const Asset& asset, const std::string& wanted) {
  constexpr std::size_t most_listed = 8;
  std::set<std::string> distinct;
  for (const Asset::Item& item : asset.items) distinct.insert(item.name);
  distinct.erase("");
  std::vector<std::string> names(distinct.begin(), distinct.end());
  std::string hint = names.empty() ? "; nothing in it has a name" : suggestion(wanted, names);
  if (hint.empty()) {
    names.resize(std::min(names.size(), most_listed));
    for (std::string& name : names) name = quote(name);
    hint = "; it has " + join(names, ", ");
    if (distinct.size() > most_listed) hint += fmt::format(" and {} more", distinct.size() - most_listed);
  }
  const auto is_undecoded = [](std::string_view name) {
    while (utf8_length(name) > 0) name.remove_prefix(utf8_length(name));
    return !name.empty();
  };
  if (std::ranges::any_of(distinct, is_undecoded))
    hint = "; its names are not UTF-8, so name its encoding, as in 'encoding: windows-1252'";
  return {{}, "there is no node " + quote(wanted) + hint};
}

/// For each item, the topmost one at or above it that `pattern` names, or null. A single word of a name
/// counts only if no whole name matches.
std::vector<const Asset::Item*> named_by(const Asset& asset, const std::string& pattern) {
  const auto matches = [&](const std::string& name) {
    return name == pattern || matches_glob(pattern, name);
  };
  const bool is_whole = std::ranges::any_of(asset.items, matches, &Asset::Item::name);
  std::vector<const Asset::Item*> tops;
  bool is_found = false;
  for (const Asset::Item& item : asset.items) {
    const Asset::Item* above = item.parent ? tops[*item.parent] : nullptr;
    const bool is_named = is_whole ? matches(item.name) : std::ranges::any_of(item.words, matches);
    tops.push_back(above == nullptr && is_named ? &item : above);
    is_found = is_found || is_named;
  }
  if (!is_found) throw no_such_node(asset, pattern);
  return tops;
}

std::vector<Facet> chosen_facets(const Asset& asset, const std::vector<std::string>& patterns) {
  std::vector<bool> is_chosen(asset.items.size(), patterns.empty());
  for (const std::string& pattern : patterns) {
    const std::vector<const Asset::Item*> tops = named_by(asset, pattern);
    for (std::size_t i = 0; i < tops.size(); ++i) is_chosen[i] = is_chosen[i] || tops[i] != nullptr;
  }
  std::vector<Facet> facets;
  for (std::size_t i = 0; i < asset.items.size(); ++i) {
    const Asset::Item& item = asset.items[i];
    if (is_chosen[i]) facets.insert(facets.end(), item.facets.begin(), item.facets.end());
  }
  return facets;
}

/// Collision pieces such as "UCX_*" are separate so that the gaps between them stay open.
void refuse_fused_pieces(const Asset& asset, const std::string& pattern) {
  if (pattern.find_first_of("*?[") == std::string::npos) return;
  const std::vector<const Asset::Item*> tops = named_by(asset, pattern);
  std::set<std::string> pieces;
  for (std::size_t i = 0; i < tops.size(); ++i) {
    if (tops[i] != nullptr && !asset.items[i].facets.empty()) pieces.insert(tops[i]->name);
  }
  if (pieces.size() < 2) return;
  throw InputError(
      {}, fmt::format("{} matches {} nodes, such as {} and {}, and one hull would fill the gaps between "
                      "them; use a compound with a hull for each, or list their names to fuse them",
                      quote(pattern), pieces.size(), quote(*pieces.begin()), quote(*pieces.rbegin())));
}

Vec3 in_meters(Vec3 point, const ShapeFile& options) {
  point = scaled(options.up_axis == UpAxis::z ? Vec3{point.x, point.z, -point.y} : point, options.scale);
  if (!std::isfinite(length(point))) throw InputError({}, "a vertex is not a finite number");
  if (length(point) > farthest_vertex)
    throw InputError(
        {}, fmt::format("a vertex lies {} from the origin; check 'scale'", format_length(length(point))));
  return point + Vec3{};  // -0 would hash differently from 0.
}

/// Of many points, those that reach farthest toward each cell of a cube's faces.
std::vector<Vec3> outermost(const std::vector<Vec3>& points) {
  constexpr int cells = 12;
  static_assert(6 * cells * cells <= static_cast<int>(caps::hull_points));
  const auto across = [](int cell) { return (2 * (cell % cells) + 1.0) / cells - 1; };
  std::set<std::ptrdiff_t> kept;
  for (int i = 0; i < 6 * cells * cells; ++i) {
    const int face = i / (cells * cells);
    const Vec3 direction = unit_axis(face % 3) * (face < 3 ? 1 : -1) + unit_axis((face + 1) % 3) * across(i) +
                           unit_axis((face + 2) % 3) * across(i / cells);
    kept.insert(std::ranges::max_element(points, {}, [&](Vec3 p) { return dot(p, direction); }) -
                points.begin());
  }
  std::vector<Vec3> fewer;
  fewer.reserve(kept.size());
  for (const std::ptrdiff_t index : kept) fewer.push_back(points[static_cast<std::size_t>(index)]);
  return fewer;
}

}  // namespace

Mesh mesh_from(const Asset& asset, const ShapeFile& options) {
  Mesh mesh;
  std::map<std::array<double, 3>, int> indices;
  const auto index_of = [&](Vec3 v) {
    const auto [entry, is_new] = indices.try_emplace({v.x, v.y, v.z}, static_cast<int>(indices.size()));
    if (is_new) mesh.vertices.push_back(v);
    return entry->second;
  };
  for (Facet& facet : chosen_facets(asset, options.nodes)) {
    for (Vec3& corner : facet) corner = in_meters(corner, options);
    if (length(cross(facet[1] - facet[0], facet[2] - facet[0])) > 1e-12)
      mesh.triangles.push_back({index_of(facet[0]), index_of(facet[1]), index_of(facet[2])});
  }
  if (mesh.triangles.empty())
    throw InputError({},
                     options.nodes.empty() ? "it holds no triangles" : "the chosen nodes hold no triangles");
  if (options.center) {
    Aabb bounds;
    for (const Vec3& vertex : mesh.vertices) bounds = merged(bounds, vertex);
    for (Vec3& vertex : mesh.vertices) vertex -= bounds.center();
  }
  return mesh;
}

Hull hull_from(const Asset& asset, const ShapeFile& options) {
  for (const std::string& pattern : options.nodes) refuse_fused_pieces(asset, pattern);
  const std::vector<Vec3> vertices = mesh_from(asset, options).vertices;
  if (!has_volume(vertices, thinnest_hull))
    throw InputError({}, "it is flat, or under a millimeter thick, so it has no hull");
  return hull_around(vertices);
}

Hull hull_around(const std::vector<Vec3>& vertices) {
  btConvexHullComputer computer;
  computer.compute(&vertices.front().x, sizeof(Vec3), static_cast<int>(vertices.size()), 0, 0);
  Hull hull;
  // The computer's own vertices are rounded to a grid.
  for (int i = 0; i < computer.original_vertex_index.size(); ++i)
    hull.points.push_back(vertices[static_cast<std::size_t>(computer.original_vertex_index[i])]);
  if (hull.points.size() > caps::hull_points) hull.points = outermost(hull.points);
  return hull;
}

}  // namespace carrysim::assets
