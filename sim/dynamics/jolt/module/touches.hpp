#pragma once

#include "dynamics/jolt/module/member.hpp"
//
#include <Jolt/Physics/Body/BodyPair.h>
#include <Jolt/Physics/Collision/Shape/SubShapeIDPair.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/Physics/StateRecorderImpl.h>

namespace carrysim::dynamics::jolt {

/// Jolt has no call that tells a contact's impulse. But it keeps each for the next step to start from, and
/// saves them with its state. This reads them from there, in the layout of the one version that we build for.
class TouchReader final : private JPH::StateRecorderFilter {
 public:
  TouchReader(const JPH::PhysicsSystem& system, const Members& members)
      : system_(system), members_(members) {}

  /// After a step.
  void collect(std::vector<Touch>& touches) {
    system_.SaveState(saved_, JPH::EStateRecorderState::Contacts, this);
    read<JPH::EStateRecorderState>();
    for (auto pairs = read<JPH::uint32>(); pairs > 0; --pairs) {
      const auto pair = read<JPH::BodyPair>();
      read<std::array<JPH::Float3, 2>>();  // How the two lay to each other.
      for (auto manifolds = read<JPH::uint32>(); manifolds > 0; --manifolds)
        read_manifold(body_of(pair.mBodyA), body_of(pair.mBodyB), touches);
    }
  }

 private:
  bool ShouldSaveContact(const JPH::BodyID& a, const JPH::BodyID& b) const override {
    return is_watched(body_of(a)) || is_watched(body_of(b));
  }

  const JPH::Body& body_of(const JPH::BodyID& id) const {
    return *system_.GetBodyLockInterfaceNoLock().TryGetBody(id);
  }

  bool is_watched(const JPH::Body& body) const { return members_[body.GetObjectLayer()].is_watched; }

  template <class T>
  T read() {
    T value{};
    saved_.ReadBytes(&value, sizeof value);
    return value;
  }

  void read_manifold(const JPH::Body& a, const JPH::Body& b, std::vector<Touch>& touches) {
    read<JPH::SubShapeIDPair>();
    const auto points = read<JPH::uint16>();
    const Vec3 toward_b = from_jolt(b.GetRotation() * JPH::Vec3(read<JPH::Float3>()));
    for (int i = 0; i < points; ++i) {
      const Vec3 on_a = from_jolt(a.GetCenterOfMassTransform() * JPH::Vec3(read<JPH::Float3>()));
      const Vec3 on_b = from_jolt(b.GetCenterOfMassTransform() * JPH::Vec3(read<JPH::Float3>()));
      const double impulse = read<float>();
      read<std::array<float, 2>>();  // Of friction.
      if (impulse <= 0) continue;
      if (is_watched(a))
        touches.push_back({a.GetObjectLayer(), b.GetObjectLayer(), on_a, -toward_b, impulse});
      if (is_watched(b)) touches.push_back({b.GetObjectLayer(), a.GetObjectLayer(), on_b, toward_b, impulse});
    }
  }

  const JPH::PhysicsSystem& system_;
  const Members& members_;
  JPH::StateRecorderImpl saved_;
};

}  // namespace carrysim::dynamics::jolt
