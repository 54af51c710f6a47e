#include "scene/aim.hpp"

namespace carrysim::inline scene {

const Place* place_of(const Step& step) {
  if (const auto* walk = std::get_if<action::WalkTo>(&step.action)) return &walk->target;
  const auto* look = std::get_if<action::LookAt>(&step.action);
  return look != nullptr ? &look->target : nullptr;
}

Vec3 point_of(const Place& place, const Scene& scene, const Snapshot& snapshot) {
  const EntityId body = place.body();
  return body == no_entity ? place.point : snapshot.states[body].pose * scene[body].solid.bounds().center();
}

Pose frame_of(const Step& step, const Scene& scene, const Snapshot& snapshot) {
  const EntityId base = step.relative_to.id();
  return step.relative_to ? scene[base].origin_of(snapshot.states[base].pose) : Pose{};
}

Vec3 straight_goal(const Step& walk, const Scene& scene, const Snapshot& snapshot, EntityId player) {
  const Place& place = std::get<action::WalkTo>(walk.action).target;
  const Vec3 feet = snapshot.states[player].pose.position;
  if (place.body() == no_entity) {
    const Pose frame = frame_of(walk, scene, snapshot);
    return frame * Vec3{place.point.x, (inverse(frame) * feet).y, place.point.z};
  }
  if (snapshot.states[player].holding == place.body()) return feet;
  const Pose& pose = snapshot.states[place.body()].pose;
  const Vec3 way = normalized(horizontal(point_of(place, scene, snapshot) - feet));
  const double to_surface =
      dot(pose.position - feet, way) - scene[place.body()].solid.extent(pose.rotation, -way);
  const Player& walker = *scene[player].player;
  const double to_touch = to_surface - walker.radius;
  double distance = to_touch - approach_gap(walker);
  if (scene[place.body()].body->carryable) {
    const Vec3 to_center = pose.position - feet;
    const double range = std::max(0.0, walker.interaction_range - reach_slack);
    const double level_range = std::sqrt(std::max(0.0, range * range - to_center.y * to_center.y));
    distance = std::clamp(dot(to_center, way) - level_range, distance, to_touch);
  }
  return feet + way * std::max(0.0, distance);
}

}  // namespace carrysim::inline scene
