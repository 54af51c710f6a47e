#include "dynamics/jolt/module/shapes.hpp"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>

#include <stdexcept>

#include "scenario/imported.hpp"

namespace carrysim::dynamics::jolt {
namespace {

JPH::ShapeRefC created(const JPH::ShapeSettings& settings) {
  const JPH::ShapeSettings::ShapeResult result = settings.Create();
  if (result.HasError())
    throw std::domain_error(std::string("Jolt cannot make this shape: ").append(result.GetError()));
  return result.Get();
}

JPH::ShapeRefC make_convex(const geometry::Convex& convex, double most_rounding) {
  // Godot's rule: 8% of the least half size.
  const auto rounding = [&](Vec3 half) {
    return to_jolt(std::min(most_rounding, 0.08 * std::min({half.x, half.y, half.z})));
  };
  const Vec3 half = convex.half;
  if (convex.core == geometry::Convex::Core::cylinder)
    return created(JPH::CylinderShapeSettings(to_jolt(half.y), to_jolt(half.x), rounding(half)));
  if (convex.core == geometry::Convex::Core::points) {
    JPH::Array<JPH::Vec3> points;
    JPH::AABox bounds;
    for (const Vec3& point : convex.points) bounds.Encapsulate(points.emplace_back(to_jolt(point)));
    return created(JPH::ConvexHullShapeSettings(points, rounding(from_jolt(bounds.GetExtent()))));
  }
  if (convex.radius == 0) return created(JPH::BoxShapeSettings(to_jolt(half), rounding(half)));
  if (to_jolt(half.y) <= 0) return created(JPH::SphereShapeSettings(to_jolt(convex.radius)));
  return created(JPH::CapsuleShapeSettings(to_jolt(half.y), to_jolt(convex.radius)));
}

/// Jolt's triangles have one side, and ours two. Both in one mesh would make every edge a sharp one.
void add_both_sides(const JPH::TriangleList& triangles, bool smooth_seams,
                    JPH::StaticCompoundShapeSettings& whole) {
  JPH::MeshShapeSettings front(triangles);
  if (!smooth_seams) front.mActiveEdgeCosThresholdAngle = -1;
  JPH::MeshShapeSettings back(front.mTriangleVertices, front.mIndexedTriangles);
  back.mActiveEdgeCosThresholdAngle = front.mActiveEdgeCosThresholdAngle;
  for (JPH::IndexedTriangle& triangle : back.mIndexedTriangles) std::swap(triangle.mIdx[1], triangle.mIdx[2]);
  for (const JPH::MeshShapeSettings* side : {&front, &back})
    whole.AddShape(JPH::Vec3::sZero(), JPH::Quat::sIdentity(), created(*side));
}

JPH::ShapeRefC assemble(const geometry::Solid& solid, bool smooth_seams, double most_rounding) {
  JPH::StaticCompoundShapeSettings whole;
  JPH::TriangleList triangles;
  for (const auto& [convex, pose, bounds] : solid.pieces()) {
    if (convex.points.size() == 3) {
      triangles.emplace_back(to_jolt(pose * convex.points[0]), to_jolt(pose * convex.points[1]),
                             to_jolt(pose * convex.points[2]));
    } else {
      whole.AddShape(to_jolt(pose.position), to_jolt(pose.rotation), make_convex(convex, most_rounding));
    }
  }
  if (!triangles.empty()) add_both_sides(triangles, smooth_seams, whole);
  JPH::ShapeRefC shape = created(whole);  // Of a single piece, Jolt makes no compound.
  if (shape->GetCenterOfMass() == JPH::Vec3::sZero()) return shape;
  return created(JPH::OffsetCenterOfMassShapeSettings(-shape->GetCenterOfMass(), shape));
}

/// A mesh from a file, which the first run builds for all.
struct SharedMesh {
  explicit SharedMesh(const Shape& /*mesh*/) {}

  mutable std::once_flag built;
  mutable JPH::ShapeRefC shape;
};

}  // namespace

JPH::ShapeRefC make_shape(const BodyDef& body, const JoltSettings& settings) {
  const auto* mesh = std::get_if<Mesh>(&body.shape);
  const bool smooth_seams = mesh == nullptr || mesh->smooth_seams != false;
  if (mesh == nullptr || !mesh->file.content || !smooth_seams)
    return assemble(body.solid, smooth_seams, settings.convex_radius);
  const auto shared = mesh->file.content->prepared<SharedMesh>();
  std::call_once(shared->built, [&] { shared->shape = assemble(body.solid, true, 0); });
  return shared->shape;
}

}  // namespace carrysim::dynamics::jolt
