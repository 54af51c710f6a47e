#pragma once

#include <optional>
#include <vector>

#include "scene/contacts.hpp"

namespace carrysim::checks {

/// How each entity moved at both ends of the last tick, and which bodies were moved on purpose.
class Movers {
 public:
  explicit Movers(const Scene& scene);

  /// Takes every snapshot, in order, once `contacts` has seen it.
  void update(const Snapshot& snapshot, const Contacts& contacts);

  /// The entities whose motion may have changed in the last tick.
  const IdSet& changed() const { return changed_; }

  const Motion& now(EntityId id) const { return tracks_[id].now; }
  const Motion& before(EntityId id) const { return changed_.contains(id) ? tracks_[id].before : now(id); }

  /// Whether the timeline or a throw has just set the body's velocity.
  bool is_kicked(EntityId id) const { return tick_ <= tracks_[id].kicked_until; }

  /// Whether the body's motion needs no other cause: it is held, kicked, on a motor or a spring, or has just
  /// been put here.
  bool is_steered(EntityId id) const {
    return tracks_[id].held || tick_ <= tracks_[id].steered_until || is_kicked(id);
  }

  /// The most speed that any point of an entity had, in m/s.
  double tip_speed(EntityId id) const;

  /// The greatest tip_speed() of all.
  double top_speed() const;

 private:
  /// A body's flight in a short span of a recording.
  struct Course {
    Vec3 velocity;           ///< At its start.
    bool was_borne = false;  ///< By a contact or a joint.
    bool strayed = false;    ///< From a free fall, in the span before.
  };

  struct Track {
    Motion before;
    Motion now;
    bool held = false;
    Tick kicked_until = -1;
    Tick steered_until = -1;
    Course course;
  };

  void follow(const Snapshot& snapshot, const Contacts& contacts, EntityId id);
  void note_powered_joints(const Snapshot& snapshot);
  void note_kicks(const Snapshot& snapshot);
  void watch_for_hand(const Snapshot& snapshot, const Contacts& contacts, EntityId id);

  const Scene& scene_;
  Tick slack_;  ///< By how many ticks a recording may show a cause early or late.
  Tick tick_ = 0;
  std::vector<Track> tracks_;
  IdSet changed_;
  std::vector<const Joint*> powered_;
  std::size_t next_incident_ = 0;
  std::size_t next_event_ = 0;
  mutable std::optional<double> top_speed_;
};

}  // namespace carrysim::checks
