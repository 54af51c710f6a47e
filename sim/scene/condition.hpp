#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace carrysim {

/// Why a condition does not hold.
struct Violation {
  EntityId subject = no_entity;
  std::string message;
};

/// Tests one condition, from a starting frame on. Serves both `expect` and `wait_until`.
class ConditionTest {
 public:
  /// Displacement is measured from `start`, and events are counted from its tick.
  ConditionTest(const Scene& scene, const Condition& condition, const Frame& start);

  bool holds(const Frame& frame) const { return !test(frame, false); }
  std::optional<Violation> violation(const Frame& frame) const { return test(frame, true); }

  /// For a condition about an event, counting only those up to tick `until`.
  std::optional<Violation> event_violation(const std::vector<Event>& events, Tick until) const;

 private:
  std::optional<Violation> test(const Frame& frame, bool explain) const;
  const std::vector<EntityId>& subjects() const;
  Motion motion_of(const Frame& frame, EntityId id) const;

  const Scene* scene_;
  const Condition* condition_;
  Tick start_tick_;
  std::vector<Pose> start_poses_;  ///< One for each subject.
};

}  // namespace carrysim
