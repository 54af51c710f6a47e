#pragma once

#include <optional>
#include <vector>

#include "scene/knocks.hpp"
#include "scene/scene.hpp"

namespace carrysim::inline scene {

/// Tests one condition, from a starting snapshot on. Serves both `expect` and `wait_until`.
class ConditionTest {
 public:
  /// Displacement is measured from `start`, and events are counted from its tick.
  ConditionTest(const Scene& scene, const Condition& condition, const Snapshot& start);

  /// Takes each later snapshot before it is tested, since `impact` is the hardest so far.
  void follow(const Snapshot& snapshot);

  bool holds(const Snapshot& snapshot) const { return !test(snapshot, false); }
  std::optional<Failure> violation(const Snapshot& snapshot) const { return test(snapshot, true); }

  /// For a condition about an event, counting only those up to tick `until`.
  std::optional<Failure> event_violation(const std::vector<Event>& events, Tick until) const;

 private:
  std::optional<Failure> test(const Snapshot& snapshot, bool explain) const;
  const std::vector<EntityId>& subjects() const;
  Motion motion_of(const Snapshot& snapshot, EntityId id) const;

  const Scene* scene_;
  const Condition* condition_;
  Tick start_tick_;
  std::vector<Pose> start_poses_;     ///< One for each subject.
  std::vector<HardestKnock> knocks_;  ///< Likewise, for `impact`.
};

}  // namespace carrysim::inline scene
