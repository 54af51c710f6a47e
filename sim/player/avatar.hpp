#pragma once

#include "carry/carriers.hpp"
#include "player/link.hpp"
#include "player/mover.hpp"
#include "player/push.hpp"

namespace carrysim::player {

/// What a script sets, and an avatar obeys.
struct Controls {
  Vec3 velocity;     ///< Over the ground, for this tick.
  double yaw = 0;    ///< Degrees.
  double pitch = 0;  ///< Degrees.
  double hold_distance = 0;
};

/// A change of the view, in degrees.
struct Turn {
  double yaw = 0;
  double pitch = 0;
};

/// One player in the world: a capsule or a bare hand, a view, and a hold point.
class Avatar {
 public:
  Avatar(World& world, carry::Carriers& carriers, EntityId id);

  EntityId id() const { return id_; }
  Controls& controls() { return controls_; }

  /// Where the player's own last move ended, before the ground carried it on.
  Vec3 walked_to() const { return walked_to_; }

  void jump(double speed);
  void warp(Vec3 feet, Vec3 flight = {});

  /// Goes down or up in so many ticks. Rising waits until there is room to stand.
  void crouch(bool down, Tick ticks);

  Vec3 flight() const { return mover_.flight(); }

  /// What moves the player apart from its own steps: a deck, or its flight.
  Motion drift() const;

  /// Tells the world and the hand where the player now is and looks.
  void publish();

  // With drawn frames, looking follows them as a mouse does, and a tick sees the view of the last frame.
  void defer_turn();           ///< Leaves what the script has turned in this tick to the frames.
  void turn_to(double share);  ///< Makes that turn, up to this share of the tick.
  void finish_turn();          ///< For a look that takes no time.

  Pose eye() const;
  double ridden_turn() const {
    return ridden_turn_;
  }  ///< How far the ground turned it in the last tick, in degrees.

  /// Before the physics step: walks as far as the leash allows, and pushes what is in the way.
  void move();

  /// After it: goes along with the ground.
  void ride();

  /// Once every player has done that: gets out of what has moved in, and records the tick's velocity.
  void end_tick();

 private:
  void change_posture();
  Vec3 obey_leash(Vec3 velocity);
  void act_on_bodies(Vec3 wished_velocity, Vec3 actual_velocity);

  World& world_;
  carry::Carriers& carriers_;
  EntityId id_;
  const Player& settings_;
  Controls controls_;
  Mover mover_;
  Pusher pusher_;
  bool wants_to_crouch_ = false;
  double crouch_ = 0;       ///< From 0, upright, to 1.
  double crouch_step_ = 1;  ///< How much of that a tick changes.

  std::optional<Link> link_;  ///< Only with a latency.
  Controls settled_;          ///< As they were before this tick's script.
  Turn turn_;                 ///< What the script has turned since.
  Turn deferred_;             ///< What no frame has turned yet.
  double ridden_turn_ = 0;
  Vec3 feet_;
  Vec3 walked_to_;
  Pose tick_start_;
  Pose ground_before_;
  bool slips_ = false;          ///< Its ground neither bears it nor carries it in this tick.
  Vec3 view_angles_{infinity};  ///< The pitch and yaw that the three below were made from.
  Quat facing_;
  Vec3 ahead_;
  Vec3 hold_offset_;  ///< In the world.
};

}  // namespace carrysim::player
