#pragma once

#include <BulletCollision/CollisionShapes/btCollisionShape.h>
#include <BulletCollision/CollisionShapes/btTriangleMesh.h>
#include <LinearMath/btConvexHullComputer.h>
#include <btBulletCollisionCommon.h>

#include <memory>
#include <vector>

#include "core/overloaded.hpp"
#include "geometry/bullet_math.hpp"
#include "scenario/imported.hpp"
#include "scenario/shape.hpp"

namespace carrysim::dynamics::bullet {

using ShapePtr = std::unique_ptr<btCollisionShape>;

/// Bullet rounds corners by the margin. With its default of 40 mm, a box's corner sinks 29 mm into a hull or
/// a mesh unnoticed; with this one, 3 mm.
inline constexpr double usual_margin = 0.004;

/// Boxes and cylinders keep their margin inside.
inline ShapePtr with_thin_margin(ShapePtr shape, double margin) {
  shape->setMargin(std::min(margin, shape->getMargin()));
  return shape;
}

/// Bullet adds a hull's margin outside, so the faces are first moved in by as much.
inline ShapePtr make_hull(Hull hull, const Pose& pose, double margin) {
  for (Vec3& point : hull.points) point = pose * point;
  btConvexHullComputer computer;
  const double shrunk = computer.compute(&hull.points.front().x, sizeof(Vec3),
                                         static_cast<int>(hull.points.size()), margin, 0.25);
  auto shape = std::make_unique<btConvexHullShape>();
  if (shrunk > 0) {
    for (int i = 0; i < computer.vertices.size(); ++i) shape->addPoint(computer.vertices[i], false);
  } else {
    for (const Vec3& point : hull.points) shape->addPoint(geometry::to_bullet(point), false);
  }
  shape->setMargin(std::max(shrunk, 0.0));
  shape->recalcLocalAabb();
  return shape;
}

/// A Bullet collision shape, and everything that it points to. Only `ccd: stock` and Probes have a use for
/// one.
class Collider {
 public:
  /// With the shape's origin at `pose`.
  explicit Collider(const Shape& shape, const Pose& pose = {}, double margin = usual_margin)
      : margin_(margin), root_(build(shape, pose)) {}

  btCollisionShape& get() const { return *root_; }

 private:
  btCollisionShape* build(const Shape& shape, const Pose& pose) {
    if (const auto* mesh = std::get_if<Mesh>(&shape); mesh != nullptr && mesh->file.content) {
      shared_ = mesh->file.content->prepared<Collider>();
      return &shared_->get();
    }
    ShapePtr made = make(shape, pose);
    if (pose != Pose{} && !std::holds_alternative<Hull>(shape) && !made->isCompound()) {
      auto holder = std::make_unique<btCompoundShape>(false);
      holder->addChildShape(geometry::to_bullet(pose), shapes_.emplace_back(std::move(made)).get());
      made = std::move(holder);
    }
    return shapes_.emplace_back(std::move(made)).get();
  }

  /// Only a hull and a compound can take the pose in.
  ShapePtr make(const Shape& shape, const Pose& pose) {
    return std::visit(
        Overloaded{
            [](std::monostate) -> ShapePtr { return std::make_unique<btEmptyShape>(); },
            [&](const Box& box) {
              return with_thin_margin(std::make_unique<btBoxShape>(geometry::to_bullet(box.size / 2)),
                                      margin_);
            },
            [](const Sphere& sphere) -> ShapePtr { return std::make_unique<btSphereShape>(sphere.radius); },
            [](const Capsule& c) -> ShapePtr {
              return std::make_unique<btCapsuleShape>(c.radius, c.height - 2 * c.radius);
            },
            [&](const Cylinder& c) {
              return with_thin_margin(
                  std::make_unique<btCylinderShape>(btVector3(c.radius, c.height / 2, c.radius)), margin_);
            },
            [&](const Hull& hull) { return make_hull(hull, pose, margin_); },
            [&](const Compound& compound) -> ShapePtr {
              auto whole = std::make_unique<btCompoundShape>(compound.parts.size() > 8);
              for (const Part& part : compound.parts)
                whole->addChildShape(geometry::to_bullet(pose * part.pose()), build(part.shape, {}));
              return whole;
            },
            [&](const Mesh& mesh) -> ShapePtr {
              triangles_ = std::make_unique<btTriangleMesh>();
              const auto vertex = [&](int i) {
                return geometry::to_bullet(mesh.vertices[static_cast<std::size_t>(i)]);
              };
              for (const auto& [a, b, c] : mesh.triangles)
                triangles_->addTriangle(vertex(a), vertex(b), vertex(c));
              return std::make_unique<btBvhTriangleMeshShape>(triangles_.get(), true);
            },
        },
        shape);
  }

  double margin_;
  std::unique_ptr<btTriangleMesh> triangles_;
  std::vector<std::unique_ptr<btCollisionShape>> shapes_;
  std::shared_ptr<const Collider> shared_;  ///< For a mesh from a file. Bullet only reads it.
  btCollisionShape* root_;
};

}  // namespace carrysim::dynamics::bullet
