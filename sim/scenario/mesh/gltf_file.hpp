#pragma once

#include <cstring>
#include <optional>
#include <string>
#include <vector>

#include "core/error.hpp"

namespace carrysim {

template <class T>
T value_at(const void* bytes) {
  T value{};
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

/// A glTF or GLB file, cut down to what geometry needs, so that nothing else in it is fetched or refused.
/// Every method throws InputError.
class GltfFile {
 public:
  GltfFile(std::string_view bytes, Location file);

  /// Its scenes, nodes, meshes, accessors and buffer views, with whole numbers written as such.
  const std::string& json() const { return json_; }

  /// Reads it on first use.
  const std::vector<unsigned char>& buffer(int index);

  InputError broken(const std::string& why) const { return {file_, "the glTF is broken: " + why}; }

  /// Refuses an extension that is known to hold geometry in a form that we cannot read.
  void refuse_if_unreadable(const std::string& extension) const;

 private:
  struct Buffer {
    std::string uri;  ///< Empty for a GLB's own.
    std::size_t length = 0;
    std::optional<std::vector<unsigned char>> bytes;
  };

  std::string_view split_glb(std::string_view bytes);
  std::vector<unsigned char> fetch(const std::string& uri) const;

  Location file_;
  std::string json_;
  std::vector<unsigned char> binary_chunk_;
  std::vector<Buffer> buffers_;
};

}  // namespace carrysim
