#pragma once

#include <optional>

#include "guarded/engine.hpp"

namespace guarded {

/// How near a body may come to an obstacle, in meters. Negative distances are overlaps.
struct Clearance {
  double aim;    ///< Where it is stopped.
  double least;  ///< It is left alone as long as it keeps this much. At most `aim`.
};

class Obstacle;

/// Where a path comes too near an obstacle.
struct Conflict {
  const Obstacle* obstacle;
  double t;
  Gap gap;
  double shortfall;  ///< How far this point would end up past the clearance, in meters.
};

/// Something in the way of one body during one tick. Every path that is traced must have the same start.
class Obstacle {
 public:
  /// The body starts at least `distance` away.
  Obstacle(const Path& path, Clearance clearance, bool is_level, double distance);

  const Path& path() const { return path_; }
  bool is_level() const { return is_level_; }

  /// At the start. A lower bound, unless a path has come near.
  double distance() const { return distance_; }

  /// By how much the body starts too near. Known once there has been a conflict.
  double lost_clearance() const { return clearance_.aim - aim(); }

  /// Takes what clearance the body starts with for enough.
  void settle_for_less(const Size& body);

  /// The first conflict before `until`, by conservative advancement: each step is as long as cannot take any
  /// point of the body deep into the obstacle. `store` keeps the gaps at the start for later calls.
  std::optional<Conflict> trace(const Engine& engine, const Path& body, double until, List<Gap>& store);

 private:
  double aim() const { return std::min(clearance_.aim, distance_); }
  void measure_start(const Engine& engine, const Path& body, double range, List<Gap>& store);
  Conflict refined(const Engine& engine, const Path& body, const Conflict& conflict, double least) const;

  Path path_;
  Clearance clearance_;
  bool is_level_;
  double distance_;
  double range_ = -infinity;   ///< To which the start has been measured.
  const Gap* gaps_ = nullptr;  ///< Those that this found, or null if the store was too small for them.
  const Gap* gaps_end_ = nullptr;
};

}  // namespace guarded
