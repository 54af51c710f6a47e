#pragma once

#include <BulletCollision/CollisionShapes/btCollisionShape.h>
#include <BulletCollision/CollisionShapes/btTriangleMesh.h>

#include <memory>
#include <vector>

#include "scenario/shape.hpp"

namespace carrysim::dynamics::bullet {

/// A Bullet collision shape, and everything that it points to. Only `ccd: stock` has a use for one.
class Collider {
 public:
  /// With the shape's origin at `pose`.
  explicit Collider(const Shape& shape, const Pose& pose = {}) : root_(build(shape, pose)) {}

  btCollisionShape& get() const { return *root_; }

 private:
  btCollisionShape* build(const Shape& shape, const Pose& pose);
  std::unique_ptr<btCollisionShape> make(const Shape& shape, const Pose& pose);

  std::unique_ptr<btTriangleMesh> triangles_;
  std::vector<std::unique_ptr<btCollisionShape>> shapes_;
  std::shared_ptr<const Collider> shared_;  ///< For a mesh from a file. Bullet only reads it.
  btCollisionShape* root_;
};

}  // namespace carrysim::dynamics::bullet
