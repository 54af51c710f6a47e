#pragma once

#include "dynamics/jolt/module/member.hpp"
//
#include <Jolt/Physics/Collision/ContactListener.h>
#include <Jolt/Physics/Collision/EstimateCollisionResponse.h>

namespace carrysim::dynamics::jolt {

/// Gives each contact its friction and bounce, and notes the blows that frozen bodies take.
class Contacts final : public JPH::ContactListener {
 public:
  Contacts(const Members& members, const WorldDef& world) : members_(members), world_(world) {}

  void OnContactAdded(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
                      JPH::ContactSettings& settings) override {
    const Material& of_a = members_[a.GetObjectLayer()].material;
    const Material& of_b = members_[b.GetObjectLayer()].material;
    settings.mCombinedFriction = to_jolt(combined_friction(world_.rules, of_a, of_b));
    settings.mCombinedRestitution = to_jolt(combined_restitution(world_.rules, of_a, of_b));
    if (!world_.reports_impacts || (!is_frozen(a) && !is_frozen(b))) return;

    JPH::CollisionEstimationResult estimate;
    EstimateCollisionResponse(a, b, manifold, estimate, settings.mCombinedFriction,
                              settings.mCombinedRestitution);
    const JPH::Body& mover = a.IsDynamic() ? a : b;
    Blow& blow =
        blows_.emplace_back(Blow{(a.IsDynamic() ? b : a).GetObjectLayer(), &mover,
                                 a.IsDynamic() ? manifold.mWorldSpaceNormal : -manifold.mWorldSpaceNormal,
                                 mover.GetLinearVelocity(), manifold.mPenetrationDepth < 0});
    for (const auto& impulse : estimate.mImpulses) blow.most += impulse.mContactImpulse;
  }

  void OnContactPersisted(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
                          JPH::ContactSettings& settings) override {
    OnContactAdded(a, b, manifold, settings);
  }

  /// After a step. Jolt does not tell its impulses, and its estimate takes every gap for closed, so a blow is
  /// also no more than the momentum that the mover lost.
  void collect(std::vector<Impact>& impacts) {
    std::ranges::copy_if(begun_, std::back_inserter(impacts), [&](const Impact& impact) {
      return members_[impact.body].body != nullptr && members_[impact.other].body != nullptr &&
             is_frozen(*members_[impact.body].body);
    });
    begun_.clear();
    for (const Blow& blow : blows_) {
      const EntityId mover = blow.mover->GetObjectLayer();
      const float lost =
          (blow.velocity - blow.mover->GetLinearVelocity()).Dot(blow.normal) * members_[mover].mass.mMass;
      const bool goes_on = blow.has_gap && blow.mover->GetLinearVelocity().Dot(blow.normal) > 1e-3F;
      (goes_on ? begun_ : impacts)
          .push_back(
              {blow.struck, mover, from_jolt(blow.normal * std::max(0.0F, std::min(lost, blow.most)))});
    }
    blows_.clear();
  }

 private:
  struct Blow {
    EntityId struck;
    const JPH::Body* mover;
    JPH::Vec3 normal;    ///< Toward what is struck.
    JPH::Vec3 velocity;  ///< Of the mover, before contacts.
    bool has_gap;
    float most = 0;  ///< N·s.
  };

  bool is_frozen(const JPH::Body& body) const {
    return body.IsStatic() && members_[body.GetObjectLayer()].type == BodyType::dynamic;
  }

  const Members& members_;
  const WorldDef& world_;
  std::vector<Blow> blows_;
  std::vector<Impact>
      begun_;  ///< One step closes a gap and the next stops the mover. They count as one blow.
};

}  // namespace carrysim::dynamics::jolt
