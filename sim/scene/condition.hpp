#pragma once

#include <optional>
#include <vector>

#include "scene/knocks.hpp"
#include "scene/scene.hpp"

namespace carrysim::inline scene {

/// "at most 0.2 m". `unit` follows a number as it is.
std::string describe(const Range& range, std::string_view unit);

/// Tests one condition, from a starting snapshot on. Serves both `expect` and `wait_until`.
class ConditionTest {
 public:
  /// Displacement is measured from `start`, and events are counted from its tick.
  ConditionTest(const Scene& scene, const Condition& condition, const Snapshot& start);

  /// Takes each later snapshot before it is tested, since `impact` is the hardest so far.
  void follow(const Snapshot& snapshot);

  bool holds(const Snapshot& snapshot) const {
    return condition_->event ? has_events(snapshot.events, snapshot.tick) : !test(snapshot, false);
  }
  std::optional<Failure> violation(const Snapshot& snapshot) const { return test(snapshot, true); }

  /// For a condition about an event, counting only those up to tick `until`.
  std::optional<Failure> event_violation(const std::vector<Event>& events, Tick until) const;

 private:
  struct Tally {
    std::size_t next = 0;  ///< The first event that has not been looked at.
    std::size_t count = 0;
    Tick until = 0;
  };

  std::size_t count_events(const std::vector<Event>& events, Tick until) const;
  bool has_events(const std::vector<Event>& events, Tick until) const;
  std::optional<Failure> test(const Snapshot& snapshot, bool explain) const;
  const std::vector<EntityId>& subjects() const;
  Motion motion_of(const Snapshot& snapshot, EntityId id) const;

  const Scene* scene_;
  const Condition* condition_;
  Tick start_tick_;
  std::vector<Pose> start_poses_;     ///< One for each subject.
  std::vector<HardestKnock> knocks_;  ///< Likewise, for `impact`.
  mutable std::optional<Tally> tally_;
};

}  // namespace carrysim::inline scene
