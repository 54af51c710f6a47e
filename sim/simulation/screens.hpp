#pragma once

#include <span>
#include <vector>

#include "player/avatar.hpp"
#include "simulation/frame_clock.hpp"

namespace carrysim::simulation {

/// Draws the frames between two ticks: looking, the holds that run in frames, and what each player then sees.
class Screens {
 public:
  Screens(World& world, carry::Carriers& carriers);

  /// Once in each tick, when the scripts have said where the players look by its end.
  void draw(std::span<player::Avatar> avatars);

 private:
  /// Where something was at the last two ticks.
  struct Stride {
    EntityId id = no_entity;
    Pose from;
    Pose to;

    void advance(const World& world, EntityId next, const Pose& pose);
  };

  struct Screen {
    Stride eye;
    Stride held;
    bool cut = false;
  };

  DrawnView view_of(const player::Avatar& avatar, const Screen& screen, double time, double share) const;

  World& world_;
  carry::Carriers& carriers_;
  FrameClock clock_;
  std::vector<Screen> screens_;  ///< One for each player.
};

}  // namespace carrysim::simulation
