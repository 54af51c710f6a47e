#pragma once

#include <vector>

#include "scene/knocks.hpp"

namespace carrysim::inline scene {

/// Finds the events `touched` and `parted`, for just those pairs that a condition of the scenario asks about.
class ContactLog {
 public:
  explicit ContactLog(const Scene& scene);

  /// Takes every snapshot, in order, and gives its events. What touches from the start has none for that.
  std::vector<Event> update(const Snapshot& snapshot);

 private:
  struct Watch {
    EntityId subject;
    Ref others;
    Knocks knocks;
    std::vector<EntityId> touching;  ///< In id order.
  };

  bool are_near(const Snapshot& snapshot, EntityId a, EntityId b) const;

  const Scene& scene_;
  std::vector<Watch> watches_;
  bool has_begun_ = false;
};

}  // namespace carrysim::inline scene
