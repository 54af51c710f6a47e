#pragma once

#include <memory>
#include <vector>

#include "carry/hold.hpp"

namespace carrysim::carry {

/// Who holds what. Runs each carrier's model, and applies what it answers.
class Carriers {
 public:
  explicit Carriers(World& world);

  Hand& hand(EntityId player) { return carrier(player).hand; }

  /// Grabs `body`, or with no_entity whatever is ahead or nearest. A refusal changes nothing, and is logged.
  bool grab(EntityId player, EntityId body);

  /// These do nothing if the player holds nothing.
  void release(EntityId player, Reason reason) { let_go(player, reason, 0); }
  void throw_held(EntityId player, double speed) { let_go(player, Reason::thrown, speed); }
  void rotate_held(EntityId player, Quat turn);  ///< About the player's own axes.
  void warp(EntityId player,
            const Pose& change);  ///< Both were teleported: what was at `pose` is at `change * pose`.

  /// The velocity at which a player who wants to walk at `wanted` does, by their model.
  Vec3 walk(EntityId player, Vec3 wanted);

  void release_all(EntityId body, Reason reason);

  /// Drives the holds with `update: frame`. Their forces add up, and act in the next physics step alone.
  void draw_frame(double frame_dt);

  void drive();  ///< Before the physics step.
  void after_step();

  /// Also lets a dropped body meet its carrier again, once the two are apart.
  void end_tick();

 private:
  struct Carrier {
    const CarrySettings* settings;
    Hand hand;
    std::unique_ptr<Hold> hold;  ///< Null while the hands are empty.
    Command command;
    Vec3 frame_forces;  ///< The sum since the last tick.

    bool drives_in(CarryUpdate update) const { return hold && settings->update == update; }
  };

  Carrier& carrier(EntityId player) { return carriers_[player - world_.scene().first_player()]; }
  std::vector<EntityId> passed_by(EntityId player);
  void take(EntityId player, EntityId body);
  Model& model_for(const ModelType& type);
  void let_go(EntityId player, Reason reason, double throw_speed);
  void send_off(EntityId player, EntityId body, std::optional<double> throw_speed);
  void damp_held(EntityId body);
  void blend_velocities(EntityId body, CarryUpdate update);
  void drive_holds(CarryUpdate update, double dt);
  void gather_frames(EntityId player);
  void apply(EntityId player);

  World& world_;
  HeldChanges changes_;
  std::vector<std::unique_ptr<Model>> models_;  ///< In the order of their first grabs.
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
