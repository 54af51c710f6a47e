#pragma once

#include <cstring>
#include <map>
#include <nlohmann/json.hpp>

#include "assets/readers.hpp"

namespace carrysim::assets {

using GltfJson = nlohmann::json;

template <class T>
T value_at(const void* bytes) {
  T value{};
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

/// The JSON and the buffers of a glTF or GLB file. A value is checked, and a buffer fetched, only when it is
/// asked for, so what geometry does not need may be missing or broken. Every method throws InputError.
class GltfFile {
 public:
  /// `bytes` must outlive it.
  GltfFile(std::string_view bytes, Location file, BufferReader read);

  const Location& where() const { return file_; }
  const GltfJson& root() const { return root_; }

  /// Null if it is left out.
  const GltfJson& member(const GltfJson& object, const char* key) const;

  /// Null, which has no items, if it is left out.
  const GltfJson& list(const GltfJson& object, const char* key) const;

  /// An item of one of the top-level lists. `noun` is what a message calls it.
  const GltfJson& item(const char* key, std::size_t index, const char* noun) const;

  std::optional<std::size_t> whole(const GltfJson& object, const char* key) const;
  std::size_t required_whole(const GltfJson& object, const char* key) const;
  std::vector<std::size_t> wholes(const GltfJson& object, const char* key) const;
  std::vector<double> numbers(const GltfJson& object, const char* key) const;
  std::string text(const GltfJson& object, const char* key) const;

  std::string_view buffer(std::size_t index);

  InputError broken(const std::string& why) const { return {file_, "the glTF is broken: " + why}; }

  /// Refuses an extension that is known to hold geometry in a form that we cannot read.
  void refuse_if_unreadable(const std::string& extension) const;

 private:
  std::string_view split_glb(std::string_view bytes);
  void check_extensions() const;
  std::size_t as_whole(const GltfJson& value, const char* key) const;
  std::string fetch(const std::string& uri) const;

  Location file_;
  BufferReader read_;
  GltfJson root_;
  std::string_view binary_chunk_;
  std::map<std::string, std::string> fetched_;  ///< By URI.
  std::map<std::size_t, std::string_view> buffers_;
};

}  // namespace carrysim::assets
