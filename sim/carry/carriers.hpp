#pragma once

#include <memory>
#include <vector>

#include "carry/model.hpp"

namespace carrysim::carry {

/// Who holds what. Runs each carrier's model, and applies what it answers.
class Carriers {
 public:
  explicit Carriers(World& world);

  Hand& hand(EntityId player) { return carrier(player).hand; }

  /// Grabs `body`, or with no_entity whatever is ahead or nearest. A refusal changes nothing, and is logged.
  bool grab(EntityId player, EntityId body);

  /// These do nothing if the player holds nothing.
  void release(EntityId player, Reason reason);
  void throw_held(EntityId player, double speed);
  void rotate_held(EntityId player, Quat turn);    ///< About the player's own axes.
  void warp(EntityId player, const Pose& change);  ///< Both were teleported. See Hold::warp().

  void release_all(EntityId body, Reason reason);

  void drive();  ///< Before the physics step.
  void after_step();

  /// Also lets a dropped body meet its carrier again, once the two are apart.
  void end_tick();

 private:
  struct Carrier {
    const CarrySettings* settings;
    Model* model;
    Hand hand;
    std::unique_ptr<Hold> hold;  ///< Null while the hands are empty.
    Quat held_rotation;          ///< In the world for `keep`; against the yaw for `follow_view`.
    Command command;
  };

  Carrier& carrier(EntityId player) { return carriers_[player - world_.scene().first_player()]; }
  void take(EntityId player, EntityId body);
  CarryInput input_for(EntityId player);
  Vec3 surface_velocity(EntityId player, EntityId body);
  void damp_held(EntityId body);
  void apply(EntityId player);

  World& world_;
  std::vector<std::unique_ptr<Model>> models_;  ///< In the order of their first players.
  std::vector<Carrier> carriers_;
};

// Whether a player may pick a body up, and which.

struct Pickup {
  EntityId body = no_entity;
  Reason refused = Reason::none;
};

/// Whether `player` can take hold of `body` from where both are.
Pickup judge_pickup(const World& world, EntityId player, EntityId body);

/// The body that can be picked up straight ahead, else the nearest that can.
Pickup find_pickup(const World& world, EntityId player, const Hand& hand);

}  // namespace carrysim::carry
