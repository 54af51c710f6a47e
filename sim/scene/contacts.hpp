#pragma once

#include <vector>

#include "geometry/bounds_index.hpp"
#include "scene/scene.hpp"

namespace carrysim::inline scene {

/// Things this close, in meters, touch.
inline constexpr double contact_gap = 0.01;

/// Two entities that may collide, and that came near each other during the last tick.
struct Pair {
  EntityId a = 0;
  EntityId b = 0;                      ///< Greater than `a`.
  double distance = 0;                 ///< Exact if they touch, else a lower bound. Negative in overlap.
  double distance_before = -infinity;  ///< The same at the tick before, if it is known.
  double travel = 0;                   ///< The most that any point of one moved against the other since.
  bool a_rests_on_b = false;
  bool b_rests_on_a = false;
};

/// The order of every list of pairs.
inline constexpr auto by_ids = [](const Pair& x, const Pair& y) {
  return x.a != y.a ? x.a < y.a : x.b < y.b;
};

/// Follows who is near whom from snapshot to snapshot, by geometry alone. A pair is measured again only once
/// it has moved enough to touch.
class Contacts {
 public:
  explicit Contacts(const Scene& scene);

  /// Takes every snapshot, in order.
  void update(const Snapshot& snapshot);

  /// The entities that moved in the last tick, came or went, or changed whom they meet.
  const IdSet& stirred() const { return stirred_; }

  /// The pairs of which either side stirred, and the others. However many, those cost a tick nothing.
  const std::vector<Pair>& stirred_pairs() const { return stirred_pairs_; }
  const std::vector<Pair>& still_pairs() const { return still_pairs_; }

  /// Whether the last tick may have changed still_pairs().
  bool still_pairs_changed() const { return still_pairs_changed_; }

  /// Both kinds together.
  std::vector<Pair> pairs() const;

  /// Where an entity came from in the last tick.
  const Pose& pose_before(EntityId id) const { return tracks_[id].before; }

  const Aabb& bounds(EntityId id) const { return tracks_[id].bounds; }
  const geometry::Solid& solid(EntityId id) const { return *tracks_[id].solid; }

  /// Replaces `found` with the entities whose bounds met `region` during the last tick, in id order.
  void find_near(const Aabb& region, std::vector<EntityId>& found) const { paths_.find(region, found); }

  /// Whether `id` still passed through `other` in the snapshot before this one.
  bool passed_through(EntityId id, EntityId other) const {
    return std::ranges::binary_search(tracks_[id].passed_through, other);
  }

 private:
  struct Track {
    Pose pose;
    Pose before;
    Aabb bounds;
    const geometry::Solid* solid = nullptr;
    bool reshaped = false;  ///< It crouched or stood up in the last tick.
    double swing = 0;       ///< The most that its turn moved any point.
    bool present = false;
    bool held = false;
    std::vector<EntityId> passes_through;
    std::vector<EntityId> passed_through;  ///< The same, a snapshot earlier.
  };

  void follow(EntityId id, const State& state);
  void sort_out_pairs(bool any_began_to_stir);
  void find_pairs(const Snapshot& snapshot);
  void measure_pairs(const Snapshot& snapshot);
  void measure(Pair& pair);

  const Scene& scene_;
  Vec3 upward_;
  std::vector<Track> tracks_;
  geometry::BoundsIndex paths_;  ///< Each entity's bounds over the whole tick.
  IdSet stirred_;
  IdSet due_;  ///< Those to look at in the next snapshot, touched or not.
  std::vector<Pair> stirred_pairs_;
  std::vector<Pair> still_pairs_;
  std::vector<Pair> last_pairs_;  ///< What is known of the stirred pairs from the tick before.
  bool still_pairs_changed_ = false;
  bool started_ = false;
  std::vector<EntityId> near_;
  std::vector<geometry::Separation> scratch_;
};

/// Takes a check through the pairs that can tell it something new: all that stirred, and those still ones
/// that it asks to see again.
class PairWatch {
 public:
  /// Once for each snapshot. Goes in order. `visit` returns whether it wants the pair again if nothing
  /// changes; `afresh` overrules its earlier answers.
  template <class Visit>
  void for_each(const Contacts& contacts, bool afresh, Visit visit) {
    if (afresh || contacts.still_pairs_changed()) watched_ = contacts.still_pairs();
    auto next = watched_.begin();
    auto kept = watched_.begin();
    const auto visit_next = [&] {
      if (visit(*next)) *kept++ = *next;
      ++next;
    };
    for (const Pair& pair : contacts.stirred_pairs()) {
      while (next != watched_.end() && by_ids(*next, pair)) visit_next();
      visit(pair);
    }
    while (next != watched_.end()) visit_next();
    watched_.erase(kept, watched_.end());
  }

 private:
  std::vector<Pair> watched_;
};

}  // namespace carrysim::inline scene
