#pragma once

#include <vector>

#include "recording/clock.hpp"
#include "scene/scene.hpp"

namespace carrysim::recording {

/// s. Bodies need not be written at the same instants, so one that is this close to an end of the recording
/// is there for it.
inline constexpr double end_grace = 0.1;

/// A recorded body or player, matched to the scenario's, with its rows on the clock.
struct Track {
  struct Hold {
    EntityId player = no_entity;
    std::optional<Vec3> point;
  };

  struct Key {
    double tick = 0;
    Pose pose;
    std::vector<Hold> holds;         ///< Of a body, in id order.
    std::optional<Vec3> hold_point;  ///< Of a player.
    bool teleported = false;
    int line = 0;
  };

  EntityId id = no_entity;
  Vec3 stated_start;          ///< Its first position, as the file has it.
  std::optional<Vec3> pivot;  ///< The point of it that was recorded, if the scenario states one.
  std::vector<Key> keys;

  /// The last key up to `tick`, or else the first.
  std::vector<Key>::const_iterator key_at(double tick) const;

  /// Whether its rows begin after the recording does.
  bool starts_late(const Scenario& scenario) const;

  /// Whether they stop before it ends.
  bool ends_early(const Scenario& scenario) const;
};

/// Null if `id` has no rows.
const Track* find_track(const std::vector<Track>& tracks, EntityId id);

/// In id order. A name may differ from the scenario's, or from the one under `recorded`, in letter case.
/// Throws InputError for one that the scenario lacks.
std::vector<Track> match_tracks(const MotionLog& log, const RecordingClock& clock, const Scene& scene);

/// The same for the drawn rows. A player's are those of its camera, whatever its pivot.
std::vector<Track> match_drawn_tracks(const MotionLog& log, const RecordingClock& clock, const Scene& scene);

}  // namespace carrysim::recording
