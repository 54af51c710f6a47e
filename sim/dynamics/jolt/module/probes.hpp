#pragma once

#include "dynamics/jolt/module/shapes.hpp"
//
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>

#include <map>

namespace carrysim::dynamics::jolt {

/// Measures between shapes as a game on Jolt would, with none of our geometry.
class Probes {
 public:
  /// With the sharp edges that a player sees.
  void add(EntityId id, const BodyDef& body) { shapes_[id] = make_shape(body, {.convex_radius = 0}); }

  void find_gaps(const Placed& a, const Placed& b, double range, std::vector<geometry::Separation>& found) {
    const Vec3 origin = a.pose.position;  // Floats are finest around it.
    const auto transform = [&](const Pose& pose) {
      return JPH::Mat44::sRotationTranslation(to_jolt(pose.rotation), to_jolt(pose.position - origin));
    };
    JPH::CollideShapeSettings settings;
    settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
    // A wide query can be wrong about an overlap by its whole range, so a narrow one comes first.
    collector_.hits.clear();
    for (const double reach : {0.001, range}) {
      settings.mMaxSeparationDistance = to_jolt(reach);
      JPH::CollisionDispatch::sCollideShapeVsShape(shapes_.at(a.id), shapes_.at(b.id), JPH::Vec3::sOne(),
                                                   JPH::Vec3::sOne(), transform(a.pose), transform(b.pose),
                                                   {}, {}, settings, collector_);
      collector_.narrow = collector_.hits.size();
      if (range <= reach) break;
    }
    collector_.narrow = 0;
    for (const JPH::CollideShapeResult& hit : collector_.hits) {
      if (-hit.mPenetrationDepth >= range) continue;
      found.push_back({-hit.mPenetrationDepth,
                       -from_jolt(hit.mPenetrationAxis.NormalizedOr(JPH::Vec3::sAxisY())),
                       origin + from_jolt(hit.mContactPointOn2)});
    }
  }

 private:
  struct Collector final : JPH::CollideShapeCollector {
    void AddHit(const JPH::CollideShapeResult& hit) override {
      const auto is_same = [&](const JPH::CollideShapeResult& known) {
        return known.mSubShapeID1 == hit.mSubShapeID1 && known.mSubShapeID2 == hit.mSubShapeID2;
      };
      if (std::ranges::none_of(std::span(hits).first(narrow), is_same)) hits.push_back(hit);
    }

    std::vector<JPH::CollideShapeResult> hits;
    std::size_t narrow = 0;  ///< How many of them the narrow query found.
  };

  Collector collector_;
  std::map<EntityId, JPH::ShapeRefC> shapes_;
};

}  // namespace carrysim::dynamics::jolt
