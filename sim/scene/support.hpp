#pragma once

#include <vector>

#include "scene/contacts.hpp"

namespace carrysim::inline scene {

/// Follows which entities nothing holds up. One is held up if it is an anchor, or rests on or hangs from one,
/// however indirectly. Bodies that hold up only each other are not. One that gravity does not pull down is an
/// anchor.
class Support {
 public:
  using IsAnchor = bool (*)(const Entity&, const State&);

  /// How far above a thing an entity can be and still rest on it, in meters. At most `contact_gap`.
  using RestingGap = double (*)(const Entity&);

  /// `scene` must outlive this.
  Support(
      const Scene& scene, IsAnchor is_anchor,
      RestingGap resting_gap = [](const Entity&) { return contact_gap; });

  /// Takes every snapshot, in order, once `contacts` has seen it.
  void update(const Snapshot& snapshot, const Contacts& contacts);

  const IdSet& unsupported() const { return unsupported_; }

 private:
  struct Link {
    EntityId bearer;
    EntityId borne;
  };

  bool follow_anchors_and_joints(const Snapshot& snapshot);
  void settle_still_links(const Contacts& contacts);
  void add_links(const std::vector<Pair>& pairs, const IdSet& needy);
  void spread(IdSet& needy) const;

  const Scene& scene_;
  IsAnchor is_anchor_;
  RestingGap resting_gap_;
  IdSet due_;
  IdSet unanchored_;
  std::vector<std::vector<EntityId>> joined_;
  IdSet loose_ends_;  ///< What joints and still pairs alone do not hold up. Only these need a look each tick.
  std::vector<Link> links_;  ///< Those that may yet hold up a loose end.
  IdSet unsupported_;
};

/// The mass that each entity bears, in kg. Whatever rests on several things shares its load evenly.
std::vector<double> loads(const Scene& scene, const Snapshot& snapshot, const Contacts& contacts);

}  // namespace carrysim::inline scene
