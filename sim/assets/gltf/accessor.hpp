#pragma once

#include "assets/gltf/file.hpp"

namespace carrysim::assets {

/// An array in a glTF's buffers, checked to lie within them. It reads in place, so the file must outlive it.
class GltfAccessor {
 public:
  /// Throws InputError, also if its elements are not of `type`, such as "VEC3".
  GltfAccessor(GltfFile& file, std::size_t index, std::string_view type);

  std::size_t size() const { return size_; }
  double at(std::size_t element, std::size_t component = 0) const;
  Vec3 vector_at(std::size_t element, std::size_t first = 0) const {
    return {at(element, first), at(element, first + 1), at(element, first + 2)};
  }

 private:
  /// Evenly spaced elements in a buffer view.
  struct Strip {
    const char* bytes = nullptr;  ///< Null if all are 0.
    std::size_t stride = 0;
    std::size_t component_size = 0;
    double (*read)(const char*, bool normalized) = nullptr;
  };

  static Strip strip_of(GltfFile& file, const GltfJson& place, std::size_t component_type, std::size_t count,
                        std::size_t width);
  void read_sparse(GltfFile& file, const GltfJson& sparse, std::size_t component_type, std::size_t width);

  std::size_t size_ = 0;
  bool normalized_ = false;
  Strip dense_;
  Strip sparse_;
  std::map<std::size_t, std::size_t> replaced_;  ///< From an element to its place in `sparse_`.
};

/// An index that was read from an accessor. Throws InputError unless it is one of `count` things.
std::size_t checked_index(const GltfFile& file, double index, std::size_t count, const char* noun);

}  // namespace carrysim::assets
