#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "carry/model_type.hpp"
#include "core/interface.hpp"
#include "scene/world.hpp"

namespace carrysim::carry {

/// Where a player holds from. The player keeps this up to date.
struct Hand {
  Vec3 eye;
  Quat facing;  ///< The yaw alone.
  Vec3 view;    ///< A unit vector.
  Vec3 hold_point;
  bool grounded = true;
  EntityId surface = no_entity;  ///< What the player stands on, or last stood on.
};

/// What a model sees on one tick.
struct CarryInput {
  const World& world;  ///< For rays.
  EntityId id;
  const Motion& body;
  const Hand& hand;
  Vec3 grip;                            ///< The point that is held, in the world.
  std::optional<Quat> wanted_rotation;  ///< Empty if the orientation is free.
  Vec3 frame_velocity;  ///< Of the carrier's surface, at the body. Zero with `damping_frame: world`.
  double dt;
  EntityId carrier = no_entity;

  Vec3 offset() const { return hand.hold_point - grip; }

  /// The rotation vector from the body's rotation to the wanted one.
  Vec3 turn_error() const {
    return rotation_vector(wanted_rotation.value_or(body.pose.rotation) * inverse(body.pose.rotation));
  }
};

/// What a model can answer.
namespace command {

/// Forces of several carriers add up.
struct Force {
  Vec3 force;  ///< At the grip.
  Vec3 torque;
  bool blocked = false;
};

/// The velocity that the body should have after the step. Gravity is compensated for it.
struct Velocity {
  Vec3 linear;
  Vec3 angular;
  Vec3 shift;  ///< Moves the body first.
  bool blocked = false;
};

/// Nothing yet: the model moves the body itself, in Model::before_step().
struct Defer {};

/// Takes the body out of the physics, and puts it here.
struct Place {
  Pose pose;
  bool blocked = false;
};

struct Release {
  Reason reason;
};

/// The model has no usable answer, which ends the run.
struct Fail {
  std::string message;
};

}  // namespace command

using Command = std::variant<command::Force, command::Velocity, command::Defer, command::Place,
                             command::Release, command::Fail>;

/// One carrier's hold on one body, from the grab to the release.
class Hold : public Interface {
 public:
  virtual Command drive(const CarryInput& input) = 0;  ///< Once in each tick.

  /// The carrier and the body were teleported together: what was at `pose` is now at `change * pose`. A hold
  /// that remembers places or directions in the world moves them along.
  virtual void warp(const Pose& /*change*/) {}
};

/// One way to make bodies follow hold points. It lives for a run, and serves every player who chose it.
class Model : public Interface {
 public:
  /// `settings` outlive the hold.
  virtual std::unique_ptr<Hold> grab(const CarrySettings& settings, EntityId body) = 0;

  // These are called in every tick, whether or not anything is held.
  virtual void before_step() {}  ///< Every hold's command has been applied.
  virtual void after_step() {}   ///< Right after the physics.
  virtual void end_tick() {}     ///< The players have come to rest.
};

/// The ModelType::start of a model that is nothing but its holds, each made from the player's settings.
template <class HoldType>
std::unique_ptr<Model> holds_only(World& /*world*/) {
  struct Simple final : Model {
    std::unique_ptr<Hold> grab(const CarrySettings& settings, EntityId /*body*/) override {
      return std::make_unique<HoldType>(settings);
    }
  };
  return std::make_unique<Simple>();
}

/// Puts what a carrier does into the snapshot, and logs a change of `blocked`.
void show_effort(World& world, EntityId player, std::optional<Vec3> force, std::optional<Vec3> velocity,
                 bool blocked);

}  // namespace carrysim::carry
