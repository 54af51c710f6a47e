#pragma once

#include <functional>
#include <vector>

#include "checks/movers.hpp"
#include "scene/joints.hpp"

namespace carrysim::checks {

/// How fast something moves against a body, in m/s.
struct Shove {
  double speed = 0;
  double climb = 0;  ///< The part of that which can lift it.
};

/// What may have sped a body up in one tick.
struct Causes {
  double pace = 0;  ///< The speed that a jiggle or a walker's push accounts for, in m/s.
  Shove drive;      ///< The fastest deck, player, or held or kicked body.
  Shove collision;  ///< The fastest loose body.
  std::vector<EntityId> loose_bodies;
};

/// Searches outward from a body, through contacts and joints, for what may have sped it up.
class CauseFinder {
 public:
  /// `movers` must outlive this.
  CauseFinder(const Scene& scene, const Movers& movers);

  /// Stops as soon as what it has found `suffices`. The result lasts until the next search.
  const Causes& search(const Snapshot& snapshot, const Contacts& contacts, EntityId id,
                       const std::function<bool(const Causes&)>& suffices);

 private:
  void look_around(const Snapshot& snapshot, const Contacts& contacts, EntityId id, EntityId origin);
  void meet(const Snapshot& snapshot, EntityId id, EntityId other, double range, EntityId origin);
  double pace_at(const Snapshot& snapshot, const Contacts& contacts, EntityId id) const;
  Shove shove_by(const Snapshot& snapshot, EntityId other, EntityId id) const;
  double levered(EntityId id, EntityId other, double speed, const geometry::Separation& touch) const;

  const Scene& scene_;
  const Movers& movers_;
  Joints joints_;
  Vec3 upward_;
  Causes causes_;
  std::vector<EntityId> near_;
};

}  // namespace carrysim::checks
