#pragma once

#include "recording/matching.hpp"

namespace carrysim::recording {

/// Finds players whose rows are not of their feet, where the scenario states no pivot. Most engines put a
/// character's origin at its middle, and it would then glide over every low obstacle.
class FootingWatch {
 public:
  FootingWatch(const Scene& scene, const std::vector<Track>& tracks);

  /// `snapshot` must be finite.
  void observe(const Snapshot& snapshot);

  /// Throws InputError for a player who keeps one height above the ground for most of the time.
  void finish(const MotionLog& log);

 private:
  struct Suspect {
    const Track* track;
    std::vector<double> clearances;  ///< m, whenever there was ground below.
  };

  std::optional<double> clearance_of(const Snapshot& snapshot, EntityId id) const;

  const Scene& scene_;
  std::vector<Suspect> suspects_;
};

}  // namespace carrysim::recording
