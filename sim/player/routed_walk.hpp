#pragma once

#include "player/avatar.hpp"
#include "player/trail.hpp"
#include "route/route.hpp"

namespace carrysim::player {

/// A `walk_to` that finds its own way, and looks for another if it is held up or its body moves.
class RoutedWalk {
 public:
  RoutedWalk(const Step& step, const World& world, EntityId player);

  /// Sets this tick's velocity and view, unless the walk has arrived or failed.
  void advance(const World& world, Avatar& avatar);

  bool has_arrived(const World& world) const;

  /// Reason::none while there is a route.
  Reason failure() const { return route_.failure; }
  EntityId culprit() const { return route_.culprit; }

  /// When it gives up, if the step has no `timeout`.
  Tick deadline() const { return deadline_; }

 private:
  const Place& place() const { return std::get<action::WalkTo>(step_->action).target; }
  void plan(const World& world);
  bool is_at_end(const World& world) const;
  bool has_body_moved(const World& world) const;
  bool is_astray(const World& world) const;
  double face_along(const World& world, Avatar& avatar) const;

  const Step* step_;
  EntityId player_;
  route::Route route_;
  Trail trail_;
  Vec3 planned_for_;  ///< Where the place was.
  int plans_ = 0;
  Tick deadline_ = 0;
  Tick last_gain_ = 0;  ///< When it last got on,
  double gained_ = 0;   ///< and how far along the trail.
};

}  // namespace carrysim::player
