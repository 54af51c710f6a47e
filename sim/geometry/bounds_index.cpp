#include "geometry/bounds_index.hpp"

#include <BulletCollision/BroadphaseCollision/btDbvt.h>

#include "geometry/bullet_math.hpp"

namespace carrysim::geometry {
namespace {

constexpr EntityId most_without_tree = 48;

/// A leaf is this much larger than its box, in meters, so that a slow body seldom changes the tree.
constexpr double leaf_slack = 0.05;

Aabb box_of(const btDbvtNode& node) {
  return {from_bullet(node.volume.Mins()), from_bullet(node.volume.Maxs())};
}

template <class Visit>
void for_each_leaf(const btDbvtNode& node, const Aabb& region, const Visit& visit) {
  if (node.isleaf()) return visit(static_cast<EntityId>(node.dataAsInt));
  for (const btDbvtNode* child : node.childs) {
    if (overlap(region, box_of(*child))) for_each_leaf(*child, region, visit);
  }
}

}  // namespace

struct BoundsIndex::Tree {
  std::vector<btDbvtNode*> leaves;  ///< By entity. Null for an empty box.
  btDbvt nodes;
};

BoundsIndex::BoundsIndex(EntityId size) : boxes_(size) {
  if (size <= most_without_tree) return;
  tree_ = std::make_unique<Tree>();
  tree_->leaves.resize(size);
}

BoundsIndex::BoundsIndex(BoundsIndex&&) noexcept = default;
BoundsIndex::~BoundsIndex() = default;

void BoundsIndex::refit(EntityId id) {
  const Aabb& box = boxes_[id];
  btDbvtNode*& leaf = tree_->leaves[id];
  // A box that is not finite would spoil every node above it.
  if (!std::isfinite(dot(box.half(), box.center()))) {
    if (leaf != nullptr) tree_->nodes.remove(leaf);
    leaf = nullptr;
    return;
  }
  btDbvtVolume volume = btDbvtVolume::FromMM(to_bullet(box.low), to_bullet(box.high));
  if (leaf != nullptr) {
    tree_->nodes.update(leaf, volume, leaf_slack);
  } else {
    leaf = tree_->nodes.insert(volume, nullptr);
    leaf->dataAsInt = static_cast<int>(id);
  }
}

void BoundsIndex::rebalance() {
  if (tree_) tree_->nodes.optimizeTopDown(8);
}

void BoundsIndex::find(const Aabb& region, std::vector<EntityId>& found) const {
  found.clear();
  const auto consider = [&](EntityId id) {
    if (overlap(region, boxes_[id])) found.push_back(id);
  };
  if (!tree_) {
    for (EntityId id = 0; id < boxes_.size(); ++id) consider(id);
  } else if (tree_->nodes.m_root != nullptr) {
    for_each_leaf(*tree_->nodes.m_root, region, consider);
    std::ranges::sort(found);
  }
}

}  // namespace carrysim::geometry
