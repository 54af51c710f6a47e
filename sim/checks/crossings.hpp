#pragma once

#include <map>
#include <utility>
#include <vector>

#include "checks/placing.hpp"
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
              bool is_still_deep) {
    const Key key = key_of(leap.body, leap.obstacle);
    const bool on_deck = key.second != no_entity;
    const Pose& obstacle = snapshot.states[leap.obstacle].pose;
    const Pose from =
        (on_deck ? inverse(contacts.pose_before(leap.obstacle)) : Pose{}) * contacts.pose_before(leap.body);
    const Pose to = (on_deck ? inverse(obstacle) : Pose{}) * snapshot.states[leap.body].pose;
    Visit& visit = visits_.try_emplace(key, Visit{from, to, heart}).first->second;
    Obstacle& met =
        visit.obstacles.try_emplace(leap.obstacle, Obstacle{leap, on_deck ? Pose{} : obstacle}).first->second;
    met.leap = longer(met.leap, leap);
    const auto enters = [&](Vec3 point) {
      return scene_[leap.obstacle]
          .solid.raycast(met.pose, from * point, to * point - from * point)
          .has_value();
    };
    visit.pierced = visit.pierced || enters(heart) || (heart != Vec3{} && enters({}));
    visit.goes_on |= is_still_deep;
  }

  /// Once for each snapshot, after follow(). Ends the visits of bodies that are clear, and returns the
  /// crossings.
  std::vector<Leap> conclude(const Snapshot& snapshot) {
    std::vector<Leap> crossings;
    for (auto entry = visits_.begin(); entry != visits_.end();) {
      const auto [body, deck] = entry->first;
      Visit& visit = entry->second;
      visit.end =
          (deck != no_entity ? inverse(snapshot.states[deck].pose) : Pose{}) * snapshot.states[body].pose;
      const bool is_void =
          was_put_here(snapshot, body) || (deck != no_entity && snapshot.states[deck].warped);
      if (!is_void && std::exchange(visit.goes_on, false)) {
        ++entry;
        continue;
      }
      if (!is_void) judge(visit, visit.heart, crossings);
      entry = visits_.erase(entry);
    }
    return crossings;
  }

  /// The same for those that are still deep, which have crossed if their center has.
  std::vector<Leap> conclude_all() {
    std::vector<Leap> crossings;
    for (const auto& [key, visit] : visits_) judge(visit, {}, crossings);
    visits_.clear();
    return crossings;
  }

  /// Whether a point of the world is inside a static body that `id` collides with.
  bool is_buried(const Snapshot& snapshot, const Contacts& contacts, EntityId id, Vec3 point) const {
    std::vector<EntityId> near;
    contacts.find_near({point, point}, near);
    return std::ranges::any_of(near, [&](EntityId other) {
      return scene_[other].is(BodyType::fixed) && scene_.may_collide(snapshot, id, other) &&
             contains(other, snapshot.states[other].pose, point);
    });
  }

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

  bool contains(EntityId id, const Pose& pose, Vec3 point) const {
    return point_.nearest({point}, scene_[id].solid, pose, 0).distance < 0;
  }

  void judge(const Visit& visit, Vec3 point, std::vector<Leap>& crossings) const {
    if (!visit.pierced) return;
    const Vec3 start = visit.start * point;
    const Vec3 end = visit.end * point;
    for (const auto& [id, obstacle] : visit.obstacles) {
      if (contains(id, obstacle.pose, end)) return;
    }
    for (const auto& [id, obstacle] : visit.obstacles) {
      if (scene_[id].solid.raycast(obstacle.pose, start, end - start)) crossings.push_back(obstacle.leap);
    }
  }

  const Scene& scene_;
  geometry::Solid point_;
  std::map<Key, Visit> visits_;
};

}  // namespace carrysim::checks
