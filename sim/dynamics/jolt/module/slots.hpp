#pragma once

#include <bit>

#include "dynamics/jolt/module/member.hpp"

namespace carrysim::dynamics::jolt {

/// Gives each body one of Jolt's ids. Jolt orders contacts by a hash of those, so a body's id must not depend
/// on which other bodies there are. It comes from the body's start and size, and moves on only if that one is
/// taken.
class Slots {
 public:
  /// Jolt sets memory aside for every slot, so a small scene gets fewer.
  explicit Slots(std::size_t bodies) : is_taken_(bodies <= 512 ? 1U << 13U : 1U << 17U), ids_(bodies) {}

  JPH::uint size() const { return static_cast<JPH::uint>(is_taken_.size()); }

  JPH::BodyID of(EntityId id, const BodyDef& body) {
    if (!ids_[id].IsInvalid()) return ids_[id];
    std::uint64_t hash = 0;
    const Vec3 at = body.start.position;
    for (const double value : {at.x, at.y, at.z, body.solid.radius()})
      hash = JPH::Hash64(hash ^ std::bit_cast<std::uint64_t>(value + 0.0));
    // The level comes first, as in a game. Jolt bounces a body higher off a floor that has the greater id.
    const JPH::uint half = size() / 2;
    auto slot = static_cast<JPH::uint>(hash % half) + (body.type == BodyType::fixed ? 0 : half);
    while (is_taken_[slot]) slot = (slot + 1) % size();
    is_taken_[slot] = true;
    return ids_[id] = JPH::BodyID(slot);
  }

 private:
  std::vector<bool> is_taken_;
  std::vector<JPH::BodyID> ids_;
};

}  // namespace carrysim::dynamics::jolt
