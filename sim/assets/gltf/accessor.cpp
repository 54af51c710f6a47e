#include "assets/gltf/accessor.hpp"

#include <fmt/core.h>

namespace carrysim::assets {
namespace {

template <class Component>
double read_component(const char* bytes, bool normalized) {
  const auto value = static_cast<double>(value_at<Component>(bytes));
  if (!normalized || !std::is_integral_v<Component>) return value;
  return std::max(value / std::numeric_limits<Component>::max(), -1.0);
}

std::size_t width_of(std::string_view type) {
  return type == "MAT4" ? 16 : type == "VEC4" ? 4 : type == "VEC3" ? 3 : 1;
}

}  // namespace

std::size_t checked_index(const GltfFile& file, double index, std::size_t count, const char* noun) {
  if (index >= 0 && index < static_cast<double>(count)) return static_cast<std::size_t>(index);
  throw file.broken(fmt::format("an index names {} {} of {}", noun, index, count));
}

GltfAccessor::GltfAccessor(GltfFile& file, std::size_t index, std::string_view type) {
  const GltfJson& accessor = file.item("accessors", index, "accessor");
  if (file.text(accessor, "type") != type)
    throw file.broken(fmt::format("accessor {} has the wrong type", index));
  size_ = file.required_whole(accessor, "count");
  check_facet_count(size_ / 3, file.where());
  normalized_ = file.member(accessor, "normalized") == true;
  const std::size_t component_type = file.required_whole(accessor, "componentType");
  if (file.whole(accessor, "bufferView")) {
    dense_ = strip_of(file, accessor, component_type, size_, width_of(type));
  } else {
    for (const GltfJson& name : file.list(file.root(), "extensionsUsed")) {
      if (name.is_string()) file.refuse_if_unreadable(name.get<std::string>());
    }
  }
  if (const GltfJson& sparse = file.member(accessor, "sparse"); !sparse.is_null())
    read_sparse(file, sparse, component_type, width_of(type));
}

void GltfAccessor::read_sparse(GltfFile& file, const GltfJson& sparse, std::size_t component_type,
                               std::size_t width) {
  const std::size_t count = file.required_whole(sparse, "count");
  const GltfJson& indices = file.member(sparse, "indices");
  const Strip places = strip_of(file, indices, file.required_whole(indices, "componentType"), count, 1);
  sparse_ = strip_of(file, file.member(sparse, "values"), component_type, count, width);
  for (std::size_t i = 0; i < count; ++i)
    replaced_[checked_index(file, places.read(places.bytes + i * places.stride, false), size_, "vertex")] = i;
}

GltfAccessor::Strip GltfAccessor::strip_of(GltfFile& file, const GltfJson& place, std::size_t component_type,
                                           std::size_t count, std::size_t width) {
  Strip strip;
  switch (component_type) {
    case 5120: strip = {.component_size = 1, .read = read_component<std::int8_t>}; break;
    case 5121: strip = {.component_size = 1, .read = read_component<std::uint8_t>}; break;
    case 5122: strip = {.component_size = 2, .read = read_component<std::int16_t>}; break;
    case 5123: strip = {.component_size = 2, .read = read_component<std::uint16_t>}; break;
    case 5125: strip = {.component_size = 4, .read = read_component<std::uint32_t>}; break;
    case 5126: strip = {.component_size = 4, .read = read_component<float>}; break;
    default: throw file.broken(fmt::format("there is no component type {}", component_type));
  }
  const std::size_t view_index = file.required_whole(place, "bufferView");
  const GltfJson& view = file.item("bufferViews", view_index, "buffer view");
  std::string_view bytes = file.buffer(file.required_whole(view, "buffer"));
  const std::size_t start = file.whole(view, "byteOffset").value_or(0);
  const std::size_t length = file.required_whole(view, "byteLength");
  if (start > bytes.size() || length > bytes.size() - start)
    throw file.broken(fmt::format("buffer view {} reaches past the end of its buffer", view_index));
  bytes = bytes.substr(start, length);
  bytes.remove_prefix(std::min(file.whole(place, "byteOffset").value_or(0), length));

  const std::size_t element = strip.component_size * width;
  strip.stride = std::max(file.whole(view, "byteStride").value_or(0), element);
  if (count > 0 && (bytes.size() < element || count - 1 > (bytes.size() - element) / strip.stride))
    throw file.broken(fmt::format("an accessor reaches past the end of buffer view {}", view_index));
  strip.bytes = bytes.data();
  return strip;
}

double GltfAccessor::at(std::size_t element, std::size_t component) const {
  const auto replacement = replaced_.find(element);
  const bool is_replaced = replacement != replaced_.end();
  const Strip& strip = is_replaced ? sparse_ : dense_;
  if (strip.bytes == nullptr) return 0;
  const std::size_t place = is_replaced ? replacement->second : element;
  return strip.read(strip.bytes + place * strip.stride + component * strip.component_size, normalized_);
}

}  // namespace carrysim::assets
