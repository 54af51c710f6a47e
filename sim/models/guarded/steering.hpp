#pragma once

#include <vector>

#include "models/guarded/nearest_move.hpp"
#include "models/guarded/obstacle.hpp"

namespace carrysim::models::guarded {

/// A place where steering held a body back.
struct Touch {
  EntityId other;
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
  /// Forgets the last body and its obstacles. `wish` holds the move that is wanted.
  void begin(const Path& wish);

  /// Where a body that stands still could be in the way.
  Aabb region() const { return grown(bounds_, reach_); }

  /// `bounds` are those of the obstacle at its start. One that is too far away to matter is left out.
  void avoid(const Path& path, const Aabb& bounds, Clearance clearance, bool immovable);

  /// Empty if the wish is clear as it is. For `turn_cost`, see nearest_move().
  std::optional<geometry::Move> steer(double turn_cost);

  /// Of the last steer().
  std::vector<Touch> touches() const;

 private:
  /// What a Stop came from.
  struct Cause {
    Touch touch;
    double retreat;  ///< The part of Stop::least that only wins back lost clearance.
  };

  std::optional<Conflict> first_conflict(const geometry::Move& move, bool immovable_only);
  void add_stop(const Path& tried, const Conflict& conflict);
  void give_up_retreat();
  geometry::Move hold_still();

  Path wish_;
  Aabb bounds_;
  double reach_ = 0;  ///< No move that is tried takes any point farther.
  std::vector<Obstacle> obstacles_;
  std::vector<Stop> stops_;
  std::vector<Cause> causes_;  ///< One for each stop.
  std::vector<geometry::Separation> gaps_;
};

}  // namespace carrysim::models::guarded
