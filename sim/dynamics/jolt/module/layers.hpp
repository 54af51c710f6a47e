#pragma once

#include "dynamics/jolt/module/member.hpp"
//
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayer.h>

namespace carrysim::dynamics::jolt {

/// Tells Jolt who meets whom. The level has a tree of its own, which is never rebuilt.
class Layers final : public JPH::BroadPhaseLayerInterface,
                     public JPH::ObjectVsBroadPhaseLayerFilter,
                     public JPH::ObjectLayerPairFilter {
 public:
  explicit Layers(const Members& members) : members_(members) {}

  JPH::uint GetNumBroadPhaseLayers() const override { return 2; }

  JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer id) const override {
    return members_[id].type == BodyType::fixed ? level : moving;
  }

  bool ShouldCollide(JPH::ObjectLayer id, JPH::BroadPhaseLayer tree) const override {
    return tree == moving || members_[id].type == BodyType::dynamic;
  }

  /// The ground may move into its rider, who would otherwise pin it down with infinite mass.
  bool ShouldCollide(JPH::ObjectLayer a, JPH::ObjectLayer b) const override {
    return members_[a].footing.ground != b && members_[b].footing.ground != a &&
           meet(a, members_[a].collision, b, members_[b].collision);
  }

 private:
  static constexpr JPH::BroadPhaseLayer level{0};
  static constexpr JPH::BroadPhaseLayer moving{1};

  const Members& members_;
};

}  // namespace carrysim::dynamics::jolt
