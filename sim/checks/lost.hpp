#pragma once

#include <vector>

#include "checks/findings.hpp"
#include "scene/contacts.hpp"

namespace carrysim {

/// Finds bodies and players that fall on below all that could catch them. It needs gravity, and a level: with
/// no static or kinematic body there is nothing to fall out of.
class LostCheck {
 public:
  explicit LostCheck(const Scene& scene);

  void observe(const Frame& frame, const Contacts& contacts, const IdSet& unsupported, Ledger& ledger);

 private:
  /// The least height of a shape's bounds.
  double bottom_of(EntityId id, const Pose& pose) const;
  void judge(const Frame& frame, const Contacts& contacts, EntityId id, double bottom, Ledger& ledger) const;

  const Scene& scene_;
  Vec3 upward_;
  double bottom_ = infinity;  ///< Of the level as it starts.
  std::vector<EntityId> decks_;
};

}  // namespace carrysim
