#include <fmt/core.h>
#include <tiny_gltf.h>

#include "core/text.hpp"
#include "scenario/mesh/gltf_file.hpp"
#include "scenario/mesh/readers.hpp"

// tinygltf parses the file. It checks no index or offset, so all of them are checked here.
namespace carrysim {
namespace {

tinygltf::Model load_model(const GltfFile& source) {
  tinygltf::Model model;
  std::string error;
  std::string ignored;
  const std::string& json = source.json();
  const bool loaded = tinygltf::TinyGLTF().LoadASCIIFromString(&model, &error, &ignored, json.data(),
                                                               static_cast<unsigned>(json.size()), "");
  if (loaded && error.empty()) return model;
  throw source.broken(error.substr(0, std::min<std::size_t>(error.find('\n'), 200)));
}

/// A transform that may scale and shear.
struct Affine {
  std::array<Vec3, 3> axes{unit_axis(0), unit_axis(1), unit_axis(2)};
  Vec3 origin;

  Vec3 turn(Vec3 v) const { return axes[0] * v.x + axes[1] * v.y + axes[2] * v.z; }
  Vec3 operator*(Vec3 point) const { return origin + turn(point); }
  Affine operator*(const Affine& inner) const {
    return {{turn(inner.axes[0]), turn(inner.axes[1]), turn(inner.axes[2])}, *this * inner.origin};
  }
};

/// How the numbers of an accessor are stored.
struct Layout {
  int component_type;
  std::size_t width;  ///< Numbers in an element.
  bool normalized = false;
};

class GltfReader {
 public:
  GltfReader(GltfFile& source, Location file)
      : source_(source), model_(load_model(source)), file_(std::move(file)) {}

  Asset read() const {
    struct Pending {
      int node;
      std::optional<std::size_t> parent;
      Affine to_world;
    };
    std::vector<Pending> queue;
    for (const int root : roots()) queue.push_back({root});
    std::vector<bool> is_seen(model_.nodes.size());
    std::size_t facets = 0;
    Asset asset;
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const Pending pending = queue[next];
      const tinygltf::Node& node = pick(model_.nodes, pending.node, "node");
      if (is_seen[static_cast<std::size_t>(pending.node)])
        throw broken(fmt::format("node {} has two parents, or is its own ancestor", pending.node));
      is_seen[static_cast<std::size_t>(pending.node)] = true;
      for (const auto& extension : node.extensions) source_.refuse_if_unreadable(extension.first);

      const Affine to_world = pending.to_world * transform_of(node);
      for (const int child : node.children) queue.push_back({child, next, to_world});
      Asset::Item& item = asset.items.emplace_back(Asset::Item{node.name, pending.parent});
      if (node.mesh < 0) continue;
      for (const tinygltf::Primitive& primitive : pick(model_.meshes, node.mesh, "mesh").primitives) {
        add_primitive(primitive, to_world, item.facets);
        check_facet_count(facets + item.facets.size(), file_);
      }
      facets += item.facets.size();
    }
    return asset;
  }

 private:
  InputError broken(const std::string& why) const { return source_.broken(why); }

  template <class T>
  const T& pick(const std::vector<T>& all, int index, const char* noun) const {
    if (index < 0 || static_cast<std::size_t>(index) >= all.size())
      throw broken(fmt::format("there is no {} {}", noun, index));
    return all[static_cast<std::size_t>(index)];
  }

  /// Those of the default scene; with no scenes, every node that is no child.
  std::vector<int> roots() const {
    if (!model_.scenes.empty()) return pick(model_.scenes, std::max(model_.defaultScene, 0), "scene").nodes;
    std::vector<int> children;
    for (const tinygltf::Node& node : model_.nodes)
      children.insert(children.end(), node.children.begin(), node.children.end());
    std::ranges::sort(children);
    std::vector<int> found;
    for (int i = 0; i < static_cast<int>(model_.nodes.size()); ++i) {
      if (!std::ranges::binary_search(children, i)) found.push_back(i);
    }
    return found;
  }

  Affine transform_of(const tinygltf::Node& node) const {
    const auto has = [&](const std::vector<double>& values, std::size_t count, const char* key) {
      if (!values.empty() && values.size() != count)
        throw broken(fmt::format("the {} of node {} must be {} numbers", key, quote(node.name), count));
      return !values.empty();
    };
    const auto vector_at = [](const std::vector<double>& v, std::size_t i) {
      return Vec3{v[i], v[i + 1], v[i + 2]};
    };
    if (const std::vector<double>& m = node.matrix; has(m, 16, "matrix"))
      return {{vector_at(m, 0), vector_at(m, 4), vector_at(m, 8)}, vector_at(m, 12)};
    const std::vector<double>& q = node.rotation;
    const Quat turn = has(q, 4, "rotation") ? normalized(Quat{q[0], q[1], q[2], q[3]}) : Quat{};
    const Vec3 scale = has(node.scale, 3, "scale") ? vector_at(node.scale, 0) : Vec3{1, 1, 1};
    return {{turn * Vec3{scale.x, 0, 0}, turn * Vec3{0, scale.y, 0}, turn * Vec3{0, 0, scale.z}},
            has(node.translation, 3, "translation") ? vector_at(node.translation, 0) : Vec3{}};
  }

  void add_primitive(const tinygltf::Primitive& primitive, const Affine& to_world,
                     std::vector<Facet>& facets) const {
    const auto position = primitive.attributes.find("POSITION");
    if (position == primitive.attributes.end() || primitive.mode < TINYGLTF_MODE_TRIANGLES) return;
    if (pick(model_.accessors, position->second, "accessor").bufferView < 0) {
      for (const std::string& extension : model_.extensionsUsed) source_.refuse_if_unreadable(extension);
    }
    const std::vector<double> coordinates = numbers_of(position->second, TINYGLTF_TYPE_VEC3, 3);
    const bool is_indexed = primitive.indices >= 0;
    const std::vector<double> indices =
        is_indexed ? numbers_of(primitive.indices, TINYGLTF_TYPE_SCALAR, 1) : std::vector<double>();
    const std::size_t vertices = coordinates.size() / 3;
    const auto corner = [&](std::size_t i) {
      const std::size_t at = 3 * (is_indexed ? index_below(vertices, indices[i]) : i);
      return to_world * Vec3{coordinates[at], coordinates[at + 1], coordinates[at + 2]};
    };
    const bool is_fan = primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN;
    const std::size_t step = primitive.mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1;
    for (std::size_t i = 0; i + 2 < (is_indexed ? indices.size() : vertices); i += step)
      facets.push_back({corner(is_fan ? 0 : i), corner(i + 1), corner(i + 2)});
  }

  std::size_t index_below(std::size_t count, double index) const {
    if (index >= 0 && index < static_cast<double>(count)) return static_cast<std::size_t>(index);
    throw broken(fmt::format("an index names vertex {} of {}", index, count));
  }

  std::vector<double> numbers_of(int index, int type, std::size_t width) const {
    const tinygltf::Accessor& accessor = pick(model_.accessors, index, "accessor");
    if (accessor.type != type) throw broken(fmt::format("accessor {} has the wrong type", index));
    check_facet_count(accessor.count / 3, file_);
    const Layout layout{accessor.componentType, width, accessor.normalized};
    std::vector<double> numbers =
        accessor.bufferView < 0 ? std::vector<double>(accessor.count * width)
                                : unpack(accessor.bufferView, accessor.byteOffset, accessor.count, layout);
    if (!accessor.sparse.isSparse) return numbers;
    const auto& sparse = accessor.sparse;
    const auto count = static_cast<std::size_t>(sparse.count);
    const std::vector<double> places =
        unpack(sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset), count,
               {sparse.indices.componentType, 1});
    const std::vector<double> values =
        unpack(sparse.values.bufferView, static_cast<std::size_t>(sparse.values.byteOffset), count, layout);
    for (std::size_t i = 0; i < count; ++i)
      std::copy_n(&values[i * width], width, &numbers[index_below(accessor.count, places[i]) * width]);
    return numbers;
  }

  std::vector<double> unpack(int view_index, std::size_t offset, std::size_t count,
                             const Layout& layout) const {
    switch (layout.component_type) {
      case TINYGLTF_COMPONENT_TYPE_BYTE: return unpack_as<std::int8_t>(view_index, offset, count, layout);
      case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return unpack_as<std::uint8_t>(view_index, offset, count, layout);
      case TINYGLTF_COMPONENT_TYPE_SHORT: return unpack_as<std::int16_t>(view_index, offset, count, layout);
      case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return unpack_as<std::uint16_t>(view_index, offset, count, layout);
      case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return unpack_as<std::uint32_t>(view_index, offset, count, layout);
      case TINYGLTF_COMPONENT_TYPE_FLOAT: return unpack_as<float>(view_index, offset, count, layout);
      default: throw broken(fmt::format("there is no component type {}", layout.component_type));
    }
  }

  template <class Component>
  std::vector<double> unpack_as(int view_index, std::size_t offset, std::size_t count,
                                const Layout& layout) const {
    const tinygltf::BufferView& view = pick(model_.bufferViews, view_index, "buffer view");
    const std::vector<unsigned char>& buffer = source_.buffer(view.buffer);
    if (view.byteOffset > buffer.size() || view.byteLength > buffer.size() - view.byteOffset)
      throw broken(fmt::format("buffer view {} reaches past the end of its buffer", view_index));
    const std::size_t element = sizeof(Component) * layout.width;
    const std::size_t stride = std::max(view.byteStride, element);
    const std::size_t room = view.byteLength - std::min(offset, view.byteLength);
    if (count > 0 && (room < element || count - 1 > (room - element) / stride))
      throw broken(fmt::format("an accessor reaches past the end of buffer view {}", view_index));

    const bool is_fraction = layout.normalized && std::is_integral_v<Component>;
    std::vector<double> numbers;
    for (std::size_t i = 0; i < count * layout.width; ++i) {
      const std::size_t at =
          view.byteOffset + offset + i / layout.width * stride + i % layout.width * sizeof(Component);
      const auto value = static_cast<double>(value_at<Component>(&buffer[at]));
      numbers.push_back(is_fraction ? std::max(value / std::numeric_limits<Component>::max(), -1.0) : value);
    }
    return numbers;
  }

  GltfFile& source_;
  tinygltf::Model model_;
  Location file_;
};

}  // namespace

Asset parse_gltf(std::string_view bytes, const Location& file) {
  GltfFile source(bytes, file);
  return GltfReader(source, file).read();
}

}  // namespace carrysim
