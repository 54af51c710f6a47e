#pragma once

#include <vector>

#include "scene/scene.hpp"

namespace carrysim {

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

/// Follows who is near whom from frame to frame, by geometry alone. A pair is measured again only once it has
/// moved enough to touch.
class Contacts {
 public:
  explicit Contacts(const Scene& scene);

  void update(const Frame& frame);

  /// In order of (a, b).
  const std::vector<Pair>& pairs() const { return pairs_; }

  /// Where an entity came from in the last tick.
  const Pose& pose_before(EntityId id) const { return tracks_[id].before; }

  const Aabb& bounds(EntityId id) const { return tracks_[id].bounds; }

 private:
  struct Track {
    Pose pose;
    Pose before;
    Aabb bounds;
    double swing = 0;  ///< The most that its turn moved any point.
    bool changed = false;
    bool present = false;
    bool held = false;
    std::vector<EntityId> passes_through;
  };

  void follow(EntityId id, const State& state);
  void find_pairs(const Frame& frame);
  void measure(Pair& pair);

  const Scene& scene_;
  Vec3 upward_;
  std::vector<Track> tracks_;
  std::vector<Aabb> paths_;  ///< Each entity's bounds over the whole tick.
  std::vector<EntityId> changed_;
  std::vector<Pair> pairs_;
  std::vector<Pair> last_pairs_;
  std::vector<Separation> scratch_;
};

}  // namespace carrysim
