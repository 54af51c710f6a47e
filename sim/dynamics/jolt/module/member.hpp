#pragma once

#include "dynamics/jolt/module/convert.hpp"
//
#include <Jolt/Physics/Body/Body.h>

#include "dynamics/engine.hpp"

namespace carrysim::dynamics::jolt {

/// What is kept beside each of Jolt's bodies. A body's object layer is its id, so that layers can follow
/// meet().
struct Member {
  JPH::Body* body = nullptr;
  BodyType type = BodyType::dynamic;  ///< As it was added.
  Pose start;
  Pose placed;  ///< Where set_pose() last put it.
  Collision collision;
  std::vector<EntityId> passes_through;  ///< What `collision` points to.
  JPH::MassProperties mass;
  Material material;
  Footing footing;
  Vec3 force;
  Vec3 torque;
  bool is_watched = false;
  bool is_blown_up = false;  ///< It was given a number that no float holds, which Jolt must never see.

  void set_collision(const Collision& given) {
    passes_through.assign(given.passes_through.begin(), given.passes_through.end());
    collision = given;
    collision.passes_through = passes_through;
  }

  /// Zero, if `value` blows the body up.
  JPH::Vec3 admit(Vec3 value) {
    constexpr double largest_square = 1e30;
    if (dot(value, value) < largest_square) return to_jolt(value);
    is_blown_up = true;
    return JPH::Vec3::sZero();
  }
};

/// By id.
using Members = std::vector<Member>;

}  // namespace carrysim::dynamics::jolt
