#pragma once

#include <optional>
#include <vector>

#include "models/kit/surroundings.hpp"

namespace carrysim::models::guarded {

using Path = geometry::PathOf<BodyShape>;

/// How near a body may come to an obstacle, in meters. Negative distances are overlaps.
struct Clearance {
  double aim;    ///< Where it is stopped.
  double least;  ///< It is left alone as long as it keeps this much. At most `aim`.
};

/// The deepest overlap that a guarded body is left in, in meters.
double overlap_allowance(const BodyShape& solid);

class Obstacle;

/// Where a path comes too near an obstacle.
struct Conflict {
  const Obstacle* obstacle;
  double t;
  geometry::Separation gap;
  double shortfall;  ///< How far this point would end up past the clearance, in meters.
};

/// Something in the way of one body during one tick. Every path that is traced must have the same start.
class Obstacle {
 public:
  /// The body starts at least `distance` away.
  Obstacle(const Path& path, Clearance clearance, bool immovable, double distance);

  const Path& path() const { return path_; }
  bool is_immovable() const { return immovable_; }

  /// At the start. A lower bound, unless a path has come near.
  double distance() const { return distance_; }

  /// By how much the body starts too near. Known once there has been a conflict.
  double lost_clearance() const { return clearance_.aim - aim(); }

  /// Takes what clearance the body starts with for enough.
  void settle_for_less(const BodyShape& body);

  /// The first conflict before `until`, by conservative advancement: each step is as long as cannot take any
  /// point of the body deep into the obstacle.
  std::optional<Conflict> trace(const Path& body, double until, std::vector<geometry::Separation>& scratch);

 private:
  double aim() const { return std::min(clearance_.aim, distance_); }
  Conflict refined(const Path& body, const Conflict& conflict, double least) const;

  Path path_;
  Clearance clearance_;
  bool immovable_;
  double distance_;
  double range_ = -infinity;
  std::vector<geometry::Separation> gaps_;  ///< At the start, within `range_`.
};

}  // namespace carrysim::models::guarded
