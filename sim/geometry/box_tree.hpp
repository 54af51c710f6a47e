#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/math.hpp"

namespace carrysim::geometry {

/// An index of boxes that never move. Bullet's dynamic tree takes seconds to build for a level's triangles.
class BoxTree {
 public:
  /// There must be at least one.
  explicit BoxTree(std::span<const Aabb> boxes);

  /// The indices of the boxes that meet `region`, in rising order.
  std::vector<std::uint32_t> find(const Aabb& region) const;

 private:
  struct Branch {
    Aabb bounds;
    std::uint32_t size = 1;  ///< How many branches it is made of, itself included. The others follow it.
    std::uint32_t box = 0;   ///< If its size is 1.
  };

  void add(std::span<Branch> leaves);

  std::vector<Branch> branches_;
};

}  // namespace carrysim::geometry
