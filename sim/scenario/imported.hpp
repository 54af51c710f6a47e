#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <typeindex>

#include "scenario/shape.hpp"

namespace carrysim::inline scenario {

/// A shape that was made from a file. Every run and thread of a command shares the one object.
class ImportedShape {
 public:
  explicit ImportedShape(Shape shape);

  /// With its points and triangles spelled out, in meters.
  const Shape& shape() const { return shape_; }
  const Aabb& bounds() const { return bounds_; }

  /// Of the geometry alone, as 16 hexadecimal digits. Materials, comments and line ends do not change it.
  const std::string& hash() const { return hash_; }

  /// `Index(shape())`, which only the first caller builds.
  template <class Index>
  std::shared_ptr<const Index> prepared() const {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<const void>& index = indices_[typeid(Index)];
    if (!index) index = std::make_shared<const Index>(shape_);
    return std::static_pointer_cast<const Index>(index);
  }

 private:
  Shape shape_;
  Aabb bounds_;
  std::string hash_;
  mutable std::mutex mutex_;
  mutable std::map<std::type_index, std::shared_ptr<const void>> indices_;
};

}  // namespace carrysim::inline scenario
