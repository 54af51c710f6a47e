#include <fmt/core.h>
#include <tiny_gltf.h>

#include <cstring>
#include <span>

#include "core/text.hpp"
#include "scenario/caps.hpp"
#include "scenario/mesh/readers.hpp"

// tinygltf parses the file and fetches its buffers. It checks no index or offset, so all of them are checked
// here.
namespace carrysim {
namespace {

constexpr std::size_t glb_header_bytes = 20;  // With that of its first chunk, the JSON.

template <class T>
T value_at(const void* bytes) {
  T value{};
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

/// Renames the sections that hold no geometry, so that nothing in them is fetched, decoded or refused.
void hide_looks(std::span<char> json, const Location& file) {
  constexpr std::array<std::string_view, 7> looks{"images",     "textures", "samplers", "materials",
                                                  "animations", "skins",    "cameras"};
  std::size_t depth = 0;
  for (std::size_t at = 0; at < json.size(); ++at) {
    if (json[at] == '{' || json[at] == '[') ++depth;
    if ((json[at] == '}' || json[at] == ']') && depth > 0) --depth;
    if (depth > caps::nesting) throw InputError(file, "its JSON is nested too deeply");
    if (json[at] != '"') continue;
    const std::size_t start = ++at;
    while (at < json.size() && json[at] != '"') at += json[at] == '\\' ? 2U : 1U;
    if (depth != 1 || at >= json.size()) continue;
    if (std::ranges::find(looks, std::string_view(&json[start], at - start)) != looks.end())
      json[start] = '_';
  }
}

/// The JSON in a GLB.
std::span<char> json_chunk(std::string& bytes, const Location& file) {
  const auto word = [&](std::size_t index) {
    return std::size_t{value_at<std::uint32_t>(&bytes[4 * index])};
  };
  if (bytes.size() >= 8 && word(1) != 2)
    throw InputError(file, fmt::format("this is glTF {}; export it as glTF 2", word(1)));
  if (bytes.size() < glb_header_bytes || std::max(word(2), glb_header_bytes + word(3)) > bytes.size())
    throw InputError(file, "the file is cut short");
  const std::size_t second = glb_header_bytes + word(3);
  if (second + 8 <= bytes.size() && second + 8 + value_at<std::uint32_t>(&bytes[second]) > bytes.size())
    throw InputError(file, "the file is cut short");
  return std::span(bytes).subspan(glb_header_bytes, word(3));
}

void refuse_unreadable_extensions(const std::vector<std::string>& extensions, const Location& file) {
  for (const std::string& name : extensions) {
    const char* what = name == "KHR_draco_mesh_compression"     ? "Draco compression"
                       : name.ends_with("_meshopt_compression") ? "meshopt compression"
                       : name == "EXT_mesh_gpu_instancing"      ? "GPU instancing"
                                                                : nullptr;
    if (what == nullptr) continue;
    throw InputError(
        file, fmt::format("it uses {} ({}), which carrysim cannot read; export it without", what, name));
  }
}

tinygltf::Model load_model(std::string bytes, const Location& file) {
  const bool is_binary = bytes.starts_with("glTF");
  hide_looks(is_binary ? json_chunk(bytes, file) : std::span(bytes), file);

  tinygltf::TinyGLTF library;
  library.SetFsCallbacks({
      .FileExists = [](const std::string&, void*) { return true; },  // Or it would try the working folder.
      .ExpandFilePath = [](const std::string& path, void*) { return path; },
      .ReadWholeFile =
          [](std::vector<unsigned char>* out, std::string*, const std::string& path, void*) {
            const std::string buffer = read_asset_bytes(path);
            out->assign(buffer.begin(), buffer.end());
            return true;
          },
  });
  tinygltf::Model model;
  std::string error;
  std::string ignored;
  const std::string folder = std::filesystem::path(*file.file).parent_path().string();
  const auto size = static_cast<unsigned>(bytes.size());
  bool loaded = false;
  try {
    loaded = is_binary
                 ? library.LoadBinaryFromMemory(&model, &error, &ignored,
                                                reinterpret_cast<unsigned char*>(bytes.data()), size, folder)
                 : library.LoadASCIIFromString(&model, &error, &ignored, bytes.data(), size, folder);
  } catch (const std::out_of_range&) {
    error = "a buffer is empty";
  }
  // These are read first, and are the likely cause of whatever went wrong after them.
  refuse_unreadable_extensions(model.extensionsRequired, file);
  if (model.asset.version.starts_with('1')) throw InputError(file, "this is glTF 1; export it as glTF 2");
  if (loaded && error.empty()) return model;
  if (error.starts_with("[json.exception")) error.erase(0, error.find(']') + 2);
  throw InputError(file,
                   "the glTF is broken: " + error.substr(0, std::min<std::size_t>(error.find('\n'), 200)));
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
  GltfReader(tinygltf::Model model, Location file) : model_(std::move(model)), file_(std::move(file)) {}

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
      for (const auto& extension : node.extensions) refuse_unreadable_extensions({extension.first}, file_);

      const Affine to_world = pending.to_world * transform_of(node);
      for (const int child : node.children) queue.push_back({child, next, to_world});
      Asset::Item& item = asset.items.emplace_back(Asset::Item{{node.name}, pending.parent});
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
  InputError broken(const std::string& why) const { return {file_, "the glTF is broken: " + why}; }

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
    if (pick(model_.accessors, position->second, "accessor").bufferView < 0)
      refuse_unreadable_extensions(model_.extensionsUsed, file_);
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
    const std::vector<unsigned char>& buffer = pick(model_.buffers, view.buffer, "buffer").data;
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

  tinygltf::Model model_;
  Location file_;
};

}  // namespace

Asset parse_gltf(std::string bytes, const Location& file) {
  return GltfReader(load_model(std::move(bytes), file), file).read();
}

}  // namespace carrysim
