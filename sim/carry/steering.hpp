#pragma once

#include <vector>

#include "carry/nearest_move.hpp"

namespace carrysim {

/// How near a body may come to an obstacle, in meters. Negative distances are overlaps.
struct Clearance {
  double aim;    ///< Where it is stopped.
  double least;  ///< It is left alone as long as it keeps this much. At most `aim`.
};

/// A place where steering held a body back.
struct Touch {
  EntityId other;
  Vec3 point;
  Vec3 normal;  ///< Away from the other.
};

/// Bends one body's move so that its whole path, with the turn, keeps clear of obstacles that move too.
///
/// It traces the path by conservative advancement. Where the path first comes too near, it adds a Stop, takes
/// the nearest move that all stops allow, and traces that. So a body slides along and pivots about what it
/// meets, and the path that it ends up with has itself been traced.
class Steering {
 public:
  /// Forgets the last body and its obstacles. `wish` holds the move that is wanted.
  void begin(const Path& wish);

  /// Where a body that stands still could be in the way.
  Aabb region() const { return grown(bounds_, reach_); }

  /// `bounds` are those of the obstacle at its start. One that is too far away to matter is left out.
  void avoid(const Path& obstacle, const Aabb& bounds, Clearance clearance, bool immovable);

  /// Empty if the wish is clear as it is. For `turn_cost`, see nearest_move().
  std::optional<Move> steer(double turn_cost);

  /// Of the last steer().
  std::vector<Touch> touches() const;

 private:
  struct Obstacle {
    Path path;
    Clearance clearance;
    bool immovable;
    double distance;  ///< At the start. A lower bound, unless it is under `range`.
    double range = -infinity;
    std::vector<Separation> gaps{};  ///< At the start, within `range`.
  };

  /// Where a traced path comes too near.
  struct Conflict {
    double t = infinity;
    const Obstacle* obstacle = nullptr;
    Separation gap{};
  };

  /// What a Stop came from.
  struct Cause {
    Touch touch;
    double retreat;  ///< The part of Stop::least that only wins back lost clearance.
  };

  Conflict first_conflict(const Move& move, bool immovable_only);
  Conflict trace(const Path& body, Obstacle& obstacle, double until);
  void add_stop(const Move& move, const Conflict& conflict);
  void give_up_retreat();
  Move hold_still();

  Path wish_;
  Aabb bounds_;
  double reach_ = 0;  ///< No move that is tried takes any point farther.
  std::vector<Obstacle> obstacles_;
  std::vector<Stop> stops_;
  std::vector<Cause> causes_;  ///< One for each stop.
  std::vector<Separation> gaps_;
};

/// The deepest overlap that a guarded body is ever left in, in meters.
double overlap_allowance(const Solid& solid);

}  // namespace carrysim
