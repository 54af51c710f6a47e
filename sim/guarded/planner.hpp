#pragma once

#include "guarded/load.hpp"
#include "guarded/steering.hpp"
#include "guarded/wish.hpp"

namespace guarded {

/// What came of a wish.
struct Grant {
  Vec3 velocity;
  bool is_blocked;
};

/// Before the physics step: turns the wish for a load into a velocity that takes it into nothing.
class Planner {
 public:
  Planner(const Engine& engine, Roster& roster, Steering& steering, Memory& memory, std::size_t capacity)
      : engine_(engine), roster_(roster), steering_(steering), near_(memory, capacity) {}

  /// `record` is that of the held body.
  Grant carry(Load& load, Record& record, const Wish& wish, double dt);

 private:
  /// One load in one tick.
  struct Task {
    const Load& load;
    const Body& held;
    Record& record;
    const Wish& wish;
    Body deck;
    double dt;
    bool all_follow;  ///< The limbs and riders move as one with the held body.
  };

  std::optional<Grant> lift(Task& task);
  Grant drag(const Task& task);
  void find_obstacles(const Task& task, const Path& path, double skin);
  std::optional<Conflict> conflict_of_followers(const Task& task, const Move& move);
  void cushion(const Task& task, const Move& move, const Conflict& conflict);
  void push_props(const Task& task);
  void bring_along(const Task& task, const Move& move);
  double make_heavier(const Task& task, double mass);

  const Engine& engine_;
  Roster& roster_;
  Steering& steering_;
  List<Id> near_;
};

}  // namespace guarded
