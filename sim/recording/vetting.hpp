#pragma once

#include <map>

#include "recording/matching.hpp"

// Whether a recording can be judged against its scenario, and how far.
namespace carrysim::recording {

/// What the scenario needs and the recording lacks: its end, or rows for a body that an expectation or a
/// carry is about. Such a recording can show a failure, but cannot show that there is none.
std::vector<Diagnostic> find_gaps(const Scenario& scenario, const MotionLog& log, const RecordingClock& clock,
                                  const std::vector<Track>& tracks);

/// Gives a scenario the recording's ticks and length, and takes out all that the recording cannot bear out:
/// scripts, the timeline, and checks of what it does not hold. Returns a warning for each thing that the
/// scenario asks for and that is therefore not judged.
std::vector<Diagnostic> narrow_to_recording(Scenario& scenario, const MotionLog& log,
                                            const RecordingClock& clock, const std::vector<Track>& tracks);

// A recording that is read with the wrong axes or unit would miss every wall, and pass.

/// Throws InputError if the first rows are far from the scenario's positions, and other flags would put them
/// there.
void refuse_other_conventions(const MotionLog& log, const Scene& scene, const std::vector<Track>& tracks);

/// Whether the first rows are at the scenario's positions, and their mirror image is not.
bool do_starts_show_hand(const MotionLog& log, const Scene& scene, const std::vector<Track>& tracks);

/// Whether something recorded touches the level at a moment when its mirror image is clear of that shape.
bool do_touches_show_hand(const Scene& scene, const std::vector<Track>& tracks,
                          const std::vector<Track>& mirror_tracks);

inline constexpr double near_distance = 0.5;  ///< m.

/// Whether a recorded dynamic body or player is within `near_distance` of something that it could hit.
/// `snapshot` must be finite.
bool is_anything_near(const Scene& scene, const std::vector<Track>& tracks, const Snapshot& snapshot);

/// From the rows of the held `body`, or else from those of `player`. Empty if neither has it at `tick`.
std::optional<Vec3> hold_point_of(const std::vector<Track>& tracks, const Track& body, EntityId player,
                                  double tick);

/// The bodies that are ever held with no hold point, each with the first such line.
std::map<EntityId, int> held_without_point(const std::vector<Track>& tracks);

}  // namespace carrysim::recording
