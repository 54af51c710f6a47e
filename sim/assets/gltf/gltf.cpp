#include <fmt/core.h>

#include "assets/gltf/accessor.hpp"
#include "assets/gltf/nodes.hpp"
#include "core/text.hpp"

namespace carrysim::assets {
namespace {

/// Four of the joints that move each vertex, and how much.
struct Influences {
  const GltfAccessor* joints;
  const GltfAccessor* weights;
};

class GltfReader {
 public:
  explicit GltfReader(GltfFile& file) : file_(file) {}

  Asset read() {
    Asset asset;
    place_nodes(asset);
    for (std::size_t i = 0; i < placed_.size(); ++i) {
      const GltfJson& node = node_at(placed_[i]);
      const std::optional<std::size_t> mesh = file_.whole(node, "mesh");
      if (!mesh) continue;
      for (const GltfJson& primitive : file_.list(file_.item("meshes", *mesh, "mesh"), "primitives"))
        add_primitive(primitive, file_.whole(node, "skin"), to_world_.at(placed_[i]), asset.items[i].facets);
    }
    return asset;
  }

  std::vector<Facet> read_mesh(std::size_t mesh) {
    std::vector<Facet> facets;
    for (const GltfJson& primitive : file_.list(file_.item("meshes", mesh, "mesh"), "primitives"))
      add_primitive(primitive, std::nullopt, {}, facets);
    return facets;
  }

 private:
  const GltfJson& node_at(std::size_t index) const { return file_.item("nodes", index, "node"); }

  /// Gives each node of the scene an item, parents first.
  void place_nodes(Asset& asset) {
    const auto place = [&](std::size_t index, std::optional<std::size_t> parent) {
      const GltfJson& node = node_at(index);
      const Affine above = parent ? to_world_.at(placed_[*parent]) : Affine{};
      if (!to_world_.emplace(index, above * gltf_transform(file_, node)).second)
        throw file_.broken(fmt::format("node {} has two parents, or is its own ancestor", index));
      for (const auto& extension : file_.member(node, "extensions").items())
        file_.refuse_if_unreadable(extension.key());
      placed_.push_back(index);
      asset.items.push_back({file_.text(node, "name"), parent});
    };
    for (const std::size_t root : gltf_roots(file_)) place(root, std::nullopt);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows
    for (std::size_t next = 0; next < placed_.size(); ++next) {
      for (const std::size_t child : file_.wholes(node_at(placed_[next]), "children")) place(child, next);
    }
  }

  /// Null if `object` has no `key`.
  const GltfAccessor* accessor(const GltfJson& object, const char* key, std::string_view type) {
    const std::optional<std::size_t> index = file_.whole(object, key);
    return index ? &accessors_.try_emplace({*index, type}, file_, *index, type).first->second : nullptr;
  }

  /// What each joint of a skin does to a vertex, in the pose that the nodes have.
  const std::vector<Affine>& joints_of(std::size_t index) {
    const auto [entry, is_new] = skins_.try_emplace(index);
    std::vector<Affine>& joints = entry->second;
    if (!is_new) return joints;
    const GltfJson& skin = file_.item("skins", index, "skin");
    const GltfAccessor* unbind = accessor(skin, "inverseBindMatrices", "MAT4");
    for (const std::size_t node : file_.wholes(skin, "joints")) {
      if (!to_world_.contains(node))
        throw file_.broken(fmt::format("node {}, a joint of skin {}, is not in the scene", node, index));
      const std::size_t i = joints.size();
      if (unbind != nullptr && i >= unbind->size())
        throw file_.broken(fmt::format("skin {} has more joints than inverse bind matrices", index));
      const auto column = [&](std::size_t n) { return unbind->vector_at(i, 4 * n); };
      joints.push_back(to_world_.at(node) *
                       (unbind != nullptr ? Affine{{column(0), column(1), column(2)}, column(3)} : Affine{}));
    }
    return joints;
  }

  std::vector<Influences> influences_of(const GltfJson& attributes, std::size_t vertices) {
    std::vector<Influences> sets;
    while (true) {
      const Influences set{accessor(attributes, fmt::format("JOINTS_{}", sets.size()).c_str(), "VEC4"),
                           accessor(attributes, fmt::format("WEIGHTS_{}", sets.size()).c_str(), "VEC4")};
      if (set.joints == nullptr || set.weights == nullptr) return sets;
      if (std::min(set.joints->size(), set.weights->size()) < vertices)
        throw file_.broken("a skinned mesh has more vertices than joints or weights");
      sets.push_back(set);
    }
  }

  Vec3 skinned(Vec3 point, std::size_t vertex, const std::vector<Influences>& sets,
               const std::vector<Affine>& joints) const {
    Vec3 sum;
    double total = 0;
    for (const Influences& set : sets) {
      for (std::size_t i = 0; i < 4; ++i) {
        const double weight = set.weights->at(vertex, i);
        if (weight == 0) continue;
        sum +=
            joints[checked_index(file_, set.joints->at(vertex, i), joints.size(), "joint")] * point * weight;
        total += weight;
      }
    }
    return total != 0 ? sum / total : point;
  }

  void add_primitive(const GltfJson& primitive, std::optional<std::size_t> skin, const Affine& placed,
                     std::vector<Facet>& facets) {
    enum Mode : std::size_t { triangles = 4, strip, fan };
    const std::size_t mode = file_.whole(primitive, "mode").value_or(triangles);
    const GltfJson& attributes = file_.member(primitive, "attributes");
    const GltfAccessor* positions = mode < triangles ? nullptr : accessor(attributes, "POSITION", "VEC3");
    if (positions == nullptr) return;
    const GltfAccessor* indices = accessor(primitive, "indices", "SCALAR");

    // A skinned mesh is placed by its joints alone, and not by its own node.
    const std::vector<Influences> sets =
        skin ? influences_of(attributes, positions->size()) : std::vector<Influences>();
    const std::vector<Affine>* joints = sets.empty() ? nullptr : &joints_of(*skin);
    const Affine to_world = skin ? Affine{} : placed;
    const auto corner = [&](std::size_t i) {
      if (indices != nullptr) i = checked_index(file_, indices->at(i), positions->size(), "vertex");
      const Vec3 point = positions->vector_at(i);
      return joints != nullptr ? skinned(point, i, sets, *joints) : to_world * point;
    };
    const std::size_t corners = (indices != nullptr ? indices : positions)->size();
    if (corners < 3) return;
    check_facet_count(facets_ += mode == triangles ? corners / 3 : corners - 2, file_.where());
    for (std::size_t i = 0; i + 2 < corners; i += mode == triangles ? 3 : 1)
      facets.push_back({corner(mode == fan ? 0 : i), corner(i + 1), corner(i + 2)});
  }

  GltfFile& file_;
  std::vector<std::size_t> placed_;         ///< The node of each item.
  std::map<std::size_t, Affine> to_world_;  ///< By node.
  std::map<std::pair<std::size_t, std::string_view>, GltfAccessor> accessors_;
  std::map<std::size_t, std::vector<Affine>> skins_;
  std::size_t facets_ = 0;
};

}  // namespace

std::vector<std::size_t> gltf_roots(const GltfFile& file) {
  if (!file.list(file.root(), "scenes").empty()) {
    const std::size_t scene = file.whole(file.root(), "scene").value_or(0);
    return file.wholes(file.item("scenes", scene, "scene"), "nodes");
  }
  const GltfJson& nodes = file.list(file.root(), "nodes");
  std::vector<std::size_t> children;
  for (const GltfJson& node : nodes)
    std::ranges::copy(file.wholes(node, "children"), std::back_inserter(children));
  std::ranges::sort(children);
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    if (!std::ranges::binary_search(children, i)) found.push_back(i);
  }
  return found;
}

Affine gltf_transform(const GltfFile& file, const GltfJson& node) {
  const auto numbers = [&](const char* key, std::size_t count) {
    std::vector<double> values = file.numbers(node, key);
    if (values.empty() || values.size() == count) return values;
    throw file.broken(
        fmt::format("the {} of node {} must be {} numbers", key, quote(file.text(node, "name")), count));
  };
  const auto vector_at = [](const std::vector<double>& v, std::size_t i, Vec3 otherwise = {}) {
    return v.empty() ? otherwise : Vec3{v[i], v[i + 1], v[i + 2]};
  };
  if (const std::vector<double> m = numbers("matrix", 16); !m.empty())
    return {{vector_at(m, 0), vector_at(m, 4), vector_at(m, 8)}, vector_at(m, 12)};
  const std::vector<double> q = numbers("rotation", 4);
  const Quat turn = q.empty() ? Quat{} : normalized(Quat{q[0], q[1], q[2], q[3]});
  const Vec3 scale = vector_at(numbers("scale", 3), 0, {1, 1, 1});
  return Affine::of(vector_at(numbers("translation", 3), 0), turn, scale);
}

std::vector<Facet> gltf_facets(GltfFile& file, std::size_t mesh) { return GltfReader(file).read_mesh(mesh); }

Asset parse_gltf(std::string_view bytes, const Location& file, const BufferReader& read) {
  GltfFile source(bytes, file, read);
  return GltfReader(source).read();
}

}  // namespace carrysim::assets
