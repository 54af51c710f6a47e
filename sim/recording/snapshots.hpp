#pragma once

#include <span>

#include "recording/matching.hpp"
#include "scene/contact_log.hpp"

namespace carrysim::recording {

inline Tick tick_at_or_after(double moment) { return static_cast<Tick>(std::ceil(moment - 1e-9)); }

/// Makes snapshots of a recording. Between two rows a body goes in a straight line with a steady turn. What
/// was not recorded is where the scenario puts it if it is static or kinematic, and otherwise absent. That
/// also holds before a body's first row.
class RecordedSnapshots {
 public:
  /// All three must outlive it.
  RecordedSnapshots(const Scene& scene, const std::vector<Track>& tracks,
                    std::span<const DrawnView> views = {});

  /// Moves on to a later moment, which may lie between ticks.
  const Snapshot& advance_to(double tick);

 private:
  bool is_present(const Track& track, double tick) const;
  bool awaits_rows(const Track& track, double tick) const;
  void link_bodies(double tick);

  const Scene& scene_;
  const std::vector<Track>& tracks_;
  std::span<const DrawnView> views_;  ///< Those still to come.
  std::vector<EntityId> decks_;       ///< Those that the scenario moves.
  Snapshot snapshot_;
  ContactLog contact_log_{scene_};
  std::optional<double> now_;
};

}  // namespace carrysim::recording
