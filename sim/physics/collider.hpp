#pragma once

#include <BulletCollision/CollisionShapes/btCollisionShape.h>
#include <BulletCollision/CollisionShapes/btTriangleMesh.h>

#include <memory>
#include <vector>

#include "scenario/shape.hpp"

namespace carrysim {

/// A Bullet collision shape that is as large as stated, and everything that it points to.
class Collider {
 public:
  explicit Collider(const Shape& shape) : root_(build(shape)) {}

  btCollisionShape* get() const { return root_; }

 private:
  btCollisionShape* build(const Shape& shape);
  std::unique_ptr<btCollisionShape> make(const Shape& shape);

  std::unique_ptr<btTriangleMesh> triangles_;
  std::vector<std::unique_ptr<btCollisionShape>> shapes_;
  std::shared_ptr<const Collider> shared_;  ///< For a mesh from a file. Bullet only reads it.
  btCollisionShape* root_;
};

/// The radius of the largest sphere around the origin that fits inside a convex `shape`.
double inner_radius(const Shape& shape);

}  // namespace carrysim
