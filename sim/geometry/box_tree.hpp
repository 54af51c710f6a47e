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
  explicit BoxTree(std::span<const Aabb> boxes) {
    std::vector<Branch> leaves;
    leaves.reserve(boxes.size());
    for (const Aabb& box : boxes)
      leaves.push_back({.bounds = box, .box = static_cast<std::uint32_t>(leaves.size())});
    branches_.reserve(2 * leaves.size() - 1);
    add(leaves);
  }

  /// The indices of the boxes that meet `region`, in rising order.
  std::vector<std::uint32_t> find(const Aabb& region) const {
    std::vector<std::uint32_t> found;
    for (std::size_t i = 0; i < branches_.size();) {
      const Branch& branch = branches_[i];
      const bool meets = overlap(branch.bounds, region);
      if (meets && branch.size == 1) found.push_back(branch.box);
      i += meets ? 1 : branch.size;
    }
    std::ranges::sort(found);
    return found;
  }

 private:
  struct Branch {
    Aabb bounds;
    std::uint32_t size = 1;  ///< How many branches it is made of, itself included. The others follow it.
    std::uint32_t box = 0;   ///< If its size is 1.
  };

  /// Halves the leaves along the axis on which their centers lie farthest apart.
  void add(std::span<Branch> leaves) {
    if (leaves.size() == 1) return branches_.push_back(leaves.front());
    Branch whole{.size = static_cast<std::uint32_t>(2 * leaves.size() - 1)};
    Aabb centers;
    for (const Branch& leaf : leaves) {
      whole.bounds = merged(whole.bounds, leaf.bounds);
      centers = merged(centers, leaf.bounds.center());
    }
    branches_.push_back(whole);

    const Vec3 spread = centers.half();
    const int axis = spread.x >= std::max(spread.y, spread.z) ? 0 : spread.y >= spread.z ? 1 : 2;
    const auto middle = leaves.begin() + std::ssize(leaves) / 2;
    std::ranges::nth_element(leaves, middle, {},
                             [axis](const Branch& leaf) { return leaf.bounds.center()[axis]; });
    add({leaves.begin(), middle});
    add({middle, leaves.end()});
  }

  std::vector<Branch> branches_;
};

}  // namespace carrysim::geometry
