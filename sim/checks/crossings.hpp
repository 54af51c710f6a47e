#pragma once

#include <map>
#include <utility>
#include <vector>

#include "checks/tunneling_report.hpp"

namespace carrysim::checks {

/// Follows the heart of each body that is deep in the level, until it is clear again. The body has crossed if
/// its heart went into a solid, and a solid now lies between where it was last clear and where it is.
///
/// All static bodies count as one, so neither a seam nor a corner hides a crossing or makes one up.
class Crossings {
 public:
  explicit Crossings(const Scene& scene) : scene_(scene), point_(Sphere{}) {}

  /// For each body and each static or kinematic obstacle that it may have been deep in during this tick.
  /// `heart` is in the body's frame.
  void follow(const Snapshot& snapshot, const Contacts& contacts, const Leap& leap, Vec3 heart,
              bool is_still_deep);

  /// Once for each snapshot, after follow(). Ends the visits of bodies that are clear, and returns the
  /// crossings.
  std::vector<Leap> conclude(const Snapshot& snapshot);

  /// The same for those that are still deep, which have crossed if their center has.
  std::vector<Leap> conclude_all();

  /// Whether a point of the world is inside a static body that `id` collides with.
  bool is_buried(const Snapshot& snapshot, const Contacts& contacts, EntityId id, Vec3 point) const;

 private:
  struct Obstacle {
    Leap leap;  ///< The longest past it.
    Pose pose;
  };

  /// A body's stay in the level. Places are in the world, or in the frame of a deck.
  struct Visit {
    Pose start;  ///< Where it was last clear.
    Pose end;
    Vec3 heart;  ///< In the body's frame.
    std::map<EntityId, Obstacle> obstacles;
    bool pierced = false;
    bool goes_on = false;
  };

  /// A body, and a deck or else no_entity.
  using Key = std::pair<EntityId, EntityId>;

  Key key_of(EntityId body, EntityId obstacle) const {
    return {body, scene_[obstacle].is(BodyType::kinematic) ? obstacle : no_entity};
  }
  bool contains(EntityId id, const Pose& pose, Vec3 point) const;
  void judge(const Visit& visit, Vec3 point, std::vector<Leap>& crossings) const;

  const Scene& scene_;
  geometry::Solid point_;
  std::map<Key, Visit> visits_;
};

}  // namespace carrysim::checks
