#pragma once

#include "guarded/nearest_move.hpp"
#include "guarded/obstacle.hpp"

namespace guarded {

/// What comes at a body at up to this speed, in m/s, is seen before the step. Anything faster is seen after
/// it.
inline constexpr double lookout_speed = 30;

/// A place where steering held a body back.
struct Touch {
  Id other;
  Vec3 point;
  Vec3 normal;  ///< Away from the other.
};

/// Bends one body's move so that its whole path, with the turn, keeps clear of obstacles that move too.
///
/// It traces the path. Where that first comes too near, it adds a Stop, takes the nearest move that all stops
/// allow, and traces that. So a body slides along and pivots about what it meets, and the path that it ends
/// up with has itself been traced.
class Steering {
 public:
  Steering(const Engine& engine, Memory& memory, std::size_t capacity);

  /// Forgets the last body and its obstacles. `wish` holds the move that is wanted.
  void begin(const Path& wish);

  /// Where a body that stands still could be in the way.
  Box region() const { return grown(bounds_, reach_); }

  /// One that is too far away to matter is left out.
  void avoid(const Path& path, Clearance clearance, bool is_level);

  /// Of the wish as it is.
  std::optional<Conflict> first_conflict() { return first_conflict(wish_.move, false); }

  /// Empty if the wish is clear as it is. For `turn_cost`, see nearest_move().
  std::optional<Move> steer(double turn_cost);

  /// Of the last steer().
  const List<Touch>& touches() const { return touches_; }

 private:
  /// What a Stop came from.
  struct Cause {
    Touch touch;
    double retreat;  ///< The part of Stop::least that only wins back lost clearance.
  };

  std::optional<Move> search(double turn_cost);
  std::optional<Conflict> first_conflict(const Move& move, bool level_only);
  void add_stop(const Path& tried, const Conflict& conflict);
  void give_up_retreat();
  Move hold_still();

  const Engine& engine_;
  Path wish_{};
  Box bounds_{};
  double reach_ = 0;  ///< No move that is tried takes any point farther.
  List<Obstacle> obstacles_;
  List<Gap> gaps_;
  List<Stop> stops_;
  List<Cause> causes_;  ///< One for each stop.
  List<Touch> touches_;
};

}  // namespace guarded
