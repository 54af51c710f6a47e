#pragma once

#include <utility>
#include <vector>

#include "geometry/patch.hpp"
#include "scene/scene.hpp"

namespace carrysim::inline scene {

/// One tick of a contact.
struct Knock {
  EntityId other = no_entity;
  double speed = 0;  ///< At which the two were closing and no longer are, in m/s. 0 if they rest or slide.
  Tick tick = 0;
};

/// Follows what one entity meets, and how hard. It goes by poses and velocities alone, so it is the same for
/// every engine and for a recording.
class Knocks {
 public:
  /// It heeds only what `others` matches.
  Knocks(const Scene& scene, EntityId subject, Ref others);

  /// Takes every snapshot, in order. Gives all that the subject touches or has just bounced off, in id order.
  const std::vector<Knock>& update(const Snapshot& snapshot);

 private:
  struct Velocities {
    Vec3 linear;
    Vec3 angular;
  };

  /// An engine may spread a blow over two steps: one closes the gap, and the next stops the body.
  using Past = std::array<Velocities, 2>;

  double top_speed(const Snapshot& snapshot, EntityId id) const;  ///< Of any point, now or in the past.
  std::optional<double> knock_with(const Snapshot& snapshot, EntityId other);

  const Scene* scene_;
  EntityId subject_;
  Ref others_;
  std::vector<Past> past_;  ///< By EntityId.
  std::vector<Knock> knocks_;
  geometry::PatchFinder finder_;
  std::vector<geometry::Solid::PiecePair> pieces_;
  std::vector<geometry::Separation> patch_;
};

class HardestKnock {
 public:
  HardestKnock(const Scene& scene, EntityId subject, const Ref& others) : knocks_(scene, subject, others) {}

  /// Takes every snapshot, in order, and may take one twice.
  void update(const Snapshot& snapshot) {
    if (std::exchange(tick_, snapshot.tick) == snapshot.tick) return;
    for (const Knock& knock : knocks_.update(snapshot)) {
      if (knock.speed > hardest_.speed) hardest_ = knock;
    }
  }

  const Knock& get() const { return hardest_; }

 private:
  Knocks knocks_;
  Knock hardest_;
  Tick tick_ = -1;
};

}  // namespace carrysim::inline scene
