#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "scene/world.hpp"

namespace carrysim {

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

/// What one carrier wishes for. The guard joins it with the other carriers', and grants what is safe.
struct Follow {
  Vec3 linear;  ///< The velocity of the grip.
  Vec3 angular;
  Vec3 grip;            ///< In the world.
  double strength;      ///< N.
  bool holds_rotation;  ///< Whether to resist being turned by what the body meets.
  bool is_still;        ///< Whether the hand wants the same as in the last tick.
};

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

using Command = std::variant<command::Force, command::Velocity, command::Follow, command::Place,
                             command::Release, command::Fail>;

/// One way to make a body follow a hold point. An instance lives for one grab.
class CarryModel {
 public:
  CarryModel() = default;
  CarryModel(const CarryModel&) = delete;
  CarryModel& operator=(const CarryModel&) = delete;
  virtual ~CarryModel() = default;

  virtual Command drive(const CarryInput& input) = 0;
};

/// `settings` must outlive the model.
std::unique_ptr<CarryModel> make_model(const CarrySettings& settings);

/// These can hold a body with others of their kind. Any other model is the body's one carrier, and stops it
/// when it grabs.
bool shares_load(const CarrySettings& settings);

}  // namespace carrysim
