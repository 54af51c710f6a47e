#include "scenario/mesh/gltf_file.hpp"

#include <fmt/core.h>
#include <tiny_gltf.h>

#include <charconv>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/text.hpp"
#include "scenario/caps.hpp"
#include "scenario/mesh/readers.hpp"

namespace carrysim {
namespace {

using GltfJson = nlohmann::json;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

void check_json_nesting(std::string_view json, const Location& file) {
  std::size_t depth = 0;
  for (std::size_t at = 0; at < json.size(); ++at) {
    if (json[at] == '{' || json[at] == '[') ++depth;
    if ((json[at] == '}' || json[at] == ']') && depth > 0) --depth;
    if (depth > caps::nesting) throw InputError(file, "its JSON is nested too deeply");
    if (json[at] != '"') continue;
    for (++at; at < json.size() && json[at] != '"';) at += json[at] == '\\' ? 2U : 1U;
  }
}

/// tinygltf takes a value of the wrong type for a missing one, even 1.0 for an index, and would so give other
/// geometry without a word. `key` is that of `value`, or of the list that it is in.
void settle_numbers(GltfJson& value, const std::string& key, const GltfFile& file) {
  if (key == "extensions" || key == "extras" || value.is_null()) return;
  if (value.is_structured()) {
    for (const auto& item : value.items())
      settle_numbers(item.value(), value.is_array() ? key : item.key(), file);
  } else if (is_one_of(key, {"translation", "rotation", "scale", "matrix"})) {
    if (!value.is_number())
      throw file.broken(fmt::format("'{}' must hold numbers, not {}", key, quote(value.dump())));
  } else if (is_one_of(key,
                       {"scene", "nodes", "children", "mesh", "mode", "indices", "POSITION", "bufferView",
                        "buffer", "byteOffset", "byteLength", "byteStride", "componentType", "count"}) &&
             !value.is_number_unsigned()) {
    const double number = value.is_number() ? value.get<double>() : -1;
    if (number < 0 || number > 1e15 || number != std::floor(number))
      throw file.broken(
          fmt::format("'{}' must be a whole number from 0 up, not {}", key, quote(value.dump())));
    value = static_cast<std::uint64_t>(number);
  }
}

/// Whether an extension is known to leave triangles as we read them.
bool leaves_geometry_alone(const std::string& extension) {
  const auto has = [&](const char* part) { return extension.find(part) != std::string::npos; };
  return extension == "KHR_mesh_quantization" || has("_materials_") || has("_texture_") || has("_lights_") ||
         has("_techniques_") || has("_animation_") || has("_audio") || has("_xmp");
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

GltfFile::GltfFile(std::string_view bytes, Location file) : file_(std::move(file)) {
  const std::string_view text = bytes.starts_with("glTF") ? split_glb(bytes) : bytes;
  check_json_nesting(text, file_);
  try {
    GltfJson whole = GltfJson::parse(text);
    if (whole.value("asset", GltfJson::object()).value("version", "").starts_with('1'))
      throw InputError(file_, "this is glTF 1; export it as glTF 2");
    for (const std::string& name : whole.value("extensionsRequired", std::vector<std::string>())) {
      refuse_if_unreadable(name);
      if (leaves_geometry_alone(name)) continue;
      throw InputError(file_,
                       fmt::format("it requires the extension {}, which carrysim does not know and which "
                                   "may change its geometry; export it without",
                                   quote(name)));
    }
    GltfJson kept = GltfJson::object();
    for (const char* key : {"asset", "extensionsUsed", "scene", "scenes", "nodes", "meshes", "accessors",
                            "bufferViews", "buffers"}) {
      if (whole.contains(key)) kept[key] = std::move(whole[key]);
    }
    settle_numbers(kept, "", *this);
    for (const GltfJson& entry : kept["buffers"])
      buffers_.push_back({entry.value("uri", ""), entry.value("byteLength", std::size_t{0})});
    kept.erase("buffers");
    json_ = kept.dump();
  } catch (const GltfJson::exception& error) {
    const std::string_view message = error.what();
    throw broken(std::string(message.substr(message.find(']') + 2, 200)));
  }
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
  const std::string_view text = chunk_at(first);
  if (const std::size_t second = first + 8 + text.size();
      second + 8 <= bytes.size() && bytes.substr(second + 4).starts_with("BIN")) {
    const std::string_view binary = chunk_at(second);
    binary_chunk_.assign(binary.begin(), binary.end());
  }
  return text;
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

std::vector<unsigned char> GltfFile::fetch(const std::string& uri) const {
  if (uri.starts_with("data:")) {
    std::vector<unsigned char> decoded;
    if (std::string type; !tinygltf::DecodeDataURI(&decoded, type, uri, 0, false))
      throw broken("cannot decode the buffer " + quote(uri));
    return decoded;
  }
  // Some exporters write a file's name as it is.
  const std::filesystem::path folder = std::filesystem::path(*file_.file).parent_path();
  const std::filesystem::path proper = folder / percent_decoded(uri);
  std::error_code ignored;
  const bool is_literal =
      !std::filesystem::exists(proper, ignored) && std::filesystem::exists(folder / uri, ignored);
  const std::string bytes = read_asset_bytes(is_literal ? folder / uri : proper);
  return {bytes.begin(), bytes.end()};
}

const std::vector<unsigned char>& GltfFile::buffer(int index) {
  if (index < 0 || static_cast<std::size_t>(index) >= buffers_.size())
    throw broken(fmt::format("there is no buffer {}", index));
  Buffer& entry = buffers_[static_cast<std::size_t>(index)];
  if (entry.bytes) return *entry.bytes;
  if (entry.length == 0) throw broken("a buffer is empty");
  std::vector<unsigned char> bytes = entry.uri.empty() ? std::exchange(binary_chunk_, {}) : fetch(entry.uri);
  // A GLB pads its chunk to four bytes. Any other difference means a file from another export.
  if (bytes.size() < entry.length || (!entry.uri.empty() && bytes.size() > entry.length + 3))
    throw broken(fmt::format("buffer {} has {} bytes, not {}", index, bytes.size(), entry.length));
  bytes.resize(entry.length);
  return entry.bytes.emplace(std::move(bytes));
}

}  // namespace carrysim
