#pragma once

#include <optional>

#include "player/routed_walk.hpp"
#include "scene/condition.hpp"

namespace carrysim::player {

/// What a script acts through.
struct Actor {
  World& world;
  carry::Carriers& carriers;
  Avatar& avatar;

  /// Tells the `script` check that a step has failed.
  void report(const Step& step, Reason reason, EntityId culprit = no_entity) const;
};

/// One step of a script while it is being done. A `repeat` is no task, but a list of them.
class Task {
 public:
  /// Begins the step, and does all of it if it takes no time. If it `may_fail`, no failure is reported.
  Task(const Step& step, const Actor& actor, bool may_fail);

  /// Does this tick's share. False, having done nothing, once the step has ended.
  bool advance(const Actor& actor);

  /// Reports a walk or a wait that the end of the run cuts short.
  void abandon(const Actor& actor) const;

 private:
  void fail(const Actor& actor, Reason reason, EntityId culprit = no_entity) const;
  bool has_reached_goal(const Actor& actor) const;
  bool is_overdue(const Actor& actor) const;
  bool follow_route(const Actor& actor);
  Vec3 target(const Actor& actor) const;
  void blend(const Actor& actor, double from, double to) const;

  const Step* step_;
  bool may_fail_;
  Tick began_;
  std::optional<Tick> length_;  ///< Empty for a step that ends on a goal.
  Controls change_;             ///< How much the step changes the view and the hold distance.
  std::optional<ConditionTest> condition_;
  std::optional<RoutedWalk> route_;
};

}  // namespace carrysim::player
