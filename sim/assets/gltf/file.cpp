#include "assets/gltf/file.hpp"

#include <fmt/core.h>
#include <modp_b64.h>

#include <charconv>

#include "core/text.hpp"

namespace carrysim::assets {
namespace {

/// A list or an object may be nested too deeply to print.
std::string shown(const GltfJson& value) {
  if (value.is_structured()) return value.is_array() ? "a list" : "an object";
  return quote(value.dump());
}

/// Whether an extension is known to leave triangles as we read them. A hidden node still collides.
bool leaves_geometry_alone(const std::string& extension) {
  constexpr std::array parts{"KHR_mesh_quantization",
                             "_materials_",
                             "_texture_",
                             "_lights_",
                             "_techniques_",
                             "_animation_",
                             "_audio",
                             "_xmp",
                             "KHR_node_visibility",
                             "KHR_node_selectability",
                             "KHR_node_hoverability",
                             "KHR_interactivity",
                             "GODOT_single_root"};
  return std::ranges::any_of(parts, [&](const char* part) { return extension.find(part) != extension.npos; });
}

/// A plus, and a percent sign that starts no escape, stand for themselves.
std::string percent_decoded(std::string_view uri) {
  std::string text;
  for (std::size_t at = 0; at < uri.size(); ++at) {
    unsigned char code = 0;
    const char* const digits = uri.data() + at + 1;
    const bool is_escape = uri[at] == '%' && at + 2 < uri.size() &&
                           std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
    text += is_escape ? static_cast<char>(code) : uri[at];
    if (is_escape) at += 2;
  }
  return text;
}

}  // namespace

GltfFile::GltfFile(std::string_view bytes, Location file, BufferReader read)
    : file_(std::move(file)), read_(std::move(read)) {
  try {
    root_ = GltfJson::parse(bytes.starts_with("glTF") ? split_glb(bytes) : bytes);
  } catch (const GltfJson::exception& error) {
    const std::string_view message = error.what();
    throw broken(std::string(message.substr(message.find(']') + 2, 200)));
  }
  const std::string version = text(member(root_, "asset"), "version");
  if (version.empty()) throw broken("it has no 'asset' with a 'version'");
  if (version.starts_with('1')) throw InputError(file_, "this is glTF 1; export it as glTF 2");
  check_extensions();
}

void GltfFile::check_extensions() const {
  for (const GltfJson& entry : list(root_, "extensionsRequired")) {
    if (!entry.is_string()) throw broken("'extensionsRequired' must hold names, not " + shown(entry));
    const auto& name = entry.get_ref<const std::string&>();
    refuse_if_unreadable(name);
    if (leaves_geometry_alone(name)) continue;
    throw InputError(file_,
                     fmt::format("it requires the extension {}, which carrysim does not know and which "
                                 "may change its geometry; export it without",
                                 quote(name)));
  }
}

const GltfJson& GltfFile::member(const GltfJson& object, const char* key) const {
  static const GltfJson nothing;
  if (!object.is_object() && !object.is_null())
    throw broken(fmt::format("'{}' must be in an object, not in {}", key, shown(object)));
  const auto found = object.find(key);
  return found != object.end() ? *found : nothing;
}

const GltfJson& GltfFile::list(const GltfJson& object, const char* key) const {
  const GltfJson& value = member(object, key);
  if (value.is_array() || value.is_null()) return value;
  throw broken(fmt::format("'{}' must be a list, not {}", key, shown(value)));
}

const GltfJson& GltfFile::item(const char* key, std::size_t index, const char* noun) const {
  const GltfJson& all = list(root_, key);
  if (index >= all.size()) throw broken(fmt::format("there is no {} {}", noun, index));
  return all[index];
}

/// Some exporters write 1.0 for 1.
std::size_t GltfFile::as_whole(const GltfJson& value, const char* key) const {
  if (value.is_number_unsigned()) return value.get<std::size_t>();
  const double number = value.is_number() ? value.get<double>() : -1;
  if (number >= 0 && number <= 1e15 && number == std::floor(number)) return static_cast<std::size_t>(number);
  throw broken(fmt::format("'{}' must be a whole number from 0 up, not {}", key, shown(value)));
}

std::optional<std::size_t> GltfFile::whole(const GltfJson& object, const char* key) const {
  const GltfJson& value = member(object, key);
  return value.is_null() ? std::nullopt : std::optional(as_whole(value, key));
}

std::size_t GltfFile::required_whole(const GltfJson& object, const char* key) const {
  if (const std::optional<std::size_t> value = whole(object, key)) return *value;
  throw broken(fmt::format("a '{}' is missing", key));
}

std::vector<std::size_t> GltfFile::wholes(const GltfJson& object, const char* key) const {
  std::vector<std::size_t> values;
  for (const GltfJson& value : list(object, key)) values.push_back(as_whole(value, key));
  return values;
}

std::vector<double> GltfFile::numbers(const GltfJson& object, const char* key) const {
  std::vector<double> values;
  for (const GltfJson& value : list(object, key)) {
    if (!value.is_number()) throw broken(fmt::format("'{}' must hold numbers, not {}", key, shown(value)));
    values.push_back(value.get<double>());
  }
  return values;
}

std::string GltfFile::text(const GltfJson& object, const char* key) const {
  const GltfJson& value = member(object, key);
  return value.is_string() ? value.get<std::string>() : "";
}

/// Keeps the binary chunk, and returns the JSON.
std::string_view GltfFile::split_glb(std::string_view bytes) {
  const auto word_at = [&](std::size_t offset) {
    if (offset + 4 > bytes.size()) throw InputError(file_, "the file is cut short");
    return std::size_t{value_at<std::uint32_t>(&bytes[offset])};
  };
  const auto chunk_at = [&](std::size_t offset) {
    const std::size_t size = word_at(offset);
    if (std::max(word_at(8), offset + 8 + size) > bytes.size())
      throw InputError(file_, "the file is cut short");
    return bytes.substr(offset + 8, size);
  };
  if (word_at(4) != 2)
    throw InputError(file_, fmt::format("this is glTF {}; export it as glTF 2", word_at(4)));
  constexpr std::size_t first = 12;
  const std::string_view json = chunk_at(first);
  if (const std::size_t second = first + 8 + json.size();
      second + 8 <= bytes.size() && bytes.substr(second + 4).starts_with("BIN")) {
    binary_chunk_ = chunk_at(second);
  }
  return json;
}

void GltfFile::refuse_if_unreadable(const std::string& extension) const {
  const char* what = extension == "KHR_draco_mesh_compression"     ? "Draco compression"
                     : extension.ends_with("_meshopt_compression") ? "meshopt compression"
                     : extension == "EXT_mesh_gpu_instancing"      ? "GPU instancing"
                                                                   : nullptr;
  if (what == nullptr) return;
  throw InputError(
      file_, fmt::format("it uses {} ({}), which carrysim cannot read; export it without", what, extension));
}

std::string GltfFile::fetch(const std::string& uri) const {
  if (uri.starts_with("data:")) {
    constexpr std::string_view marker = ";base64,";
    const std::size_t at = uri.find(marker);
    std::string digits = at != uri.npos ? uri.substr(at + marker.size()) : "";
    digits.append((4 - digits.size() % 4) % 4, '=');  // Some exporters leave the padding out.
    std::string decoded = modp::b64_decode(digits.data(), digits.size());
    if (decoded.empty()) throw broken("cannot decode the buffer " + quote(uri));
    return decoded;
  }
  // Some exporters write a file's name as it is.
  const std::filesystem::path folder = std::filesystem::path(*file_.file).parent_path();
  const std::filesystem::path proper = folder / percent_decoded(uri);
  std::error_code ignored;
  const bool is_literal =
      !std::filesystem::exists(proper, ignored) && std::filesystem::exists(folder / uri, ignored);
  return read_(is_literal ? folder / uri : proper);
}

std::string_view GltfFile::buffer(std::size_t index) {
  if (const auto known = buffers_.find(index); known != buffers_.end()) return known->second;
  const GltfJson& entry = item("buffers", index, "buffer");
  const std::size_t length = whole(entry, "byteLength").value_or(0);
  if (length == 0) throw broken("a buffer is empty");
  const std::string uri = text(entry, "uri");
  if (!uri.empty() && !fetched_.contains(uri)) fetched_.emplace(uri, fetch(uri));
  const std::string_view bytes = uri.empty() ? binary_chunk_ : fetched_.at(uri);
  if (bytes.size() < length)
    throw broken(fmt::format("buffer {} has {} bytes, not {}", index, bytes.size(), length));
  return buffers_[index] = bytes.substr(0, length);
}

}  // namespace carrysim::assets
