#pragma once

#include <memory>
#include <vector>

#include "core/ids.hpp"
#include "core/math.hpp"

namespace carrysim::geometry {

/// A box for each entity, and a quick way to find those in a region. All are empty at first.
class BoundsIndex {
 public:
  explicit BoundsIndex(EntityId size);
  BoundsIndex(BoundsIndex&&) noexcept;
  ~BoundsIndex();

  const Aabb& operator[](EntityId id) const { return boxes_[id]; }

  void set(EntityId id, const Aabb& box) {
    boxes_[id] = box;
    if (tree_) refit(id);
  }

  /// Makes searches faster after many boxes were set at once. It changes no answer.
  void rebalance();

  /// Replaces `found` with the entities whose boxes meet `region`, in id order.
  void find(const Aabb& region, std::vector<EntityId>& found) const;

 private:
  struct Tree;

  void refit(EntityId id);

  std::vector<Aabb> boxes_;
  std::unique_ptr<Tree> tree_;  ///< Null if the boxes are so few that trying each is faster.
};

}  // namespace carrysim::geometry
