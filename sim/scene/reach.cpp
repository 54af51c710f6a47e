#include "scene/reach.hpp"

namespace carrysim::inline scene {
namespace {

constexpr double arm_length = 1;      // m: how far a hand reaches down behind something.
constexpr double deepest_aim = 0.02;  // m.

class Reach {
 public:
  Reach(const World& world, EntityId player, Vec3 feet, EntityId body)
      : world_(world), player_(player), feet_(feet), body_(body) {}

  Vec3 above_feet(double height) const { return feet_ + up * height; }
  Vec3 eye() const {
    return above_feet(world_.scene()[player_].player->eye_height_at(world_[player_].eye_drop));
  }

  /// Just under the body's surface, where that is nearest to `point`. The surface itself may have sunk into
  /// the floor, or poke through a wall of no thickness.
  Vec3 aim_near(Vec3 point) const {
    const geometry::Solid& solid = world_.scene()[body_].solid;
    const Pose& pose = world_[body_].pose;
    const double range = length(point - pose.position) + solid.radius();
    const geometry::Separation nearest = probe_.nearest({point}, solid, pose, range);
    return nearest.point - nearest.normal * std::min(deepest_aim, solid.thickness() / 4);
  }

  bool is_clear(Vec3 from, Vec3 to) const {
    return !world_.raycast(from, to - from, [this](EntityId id) { return is_wall(id); });
  }

  /// Whether the hand gets to the part of the body that is nearest to `near`.
  bool reaches(Vec3 near) const {
    const Vec3 aim = aim_near(near);
    if (is_clear(eye(), aim) || is_clear(above_feet(hip_height), aim)) return true;
    const Vec3 over = aim + up * std::min(arm_length, eye().y - aim.y);
    return over.y > aim.y && is_clear(eye(), over) && is_clear(over, aim);
  }

 private:
  bool is_wall(EntityId id) const {
    const Entity& entity = world_.scene()[id];
    const Entity& player = world_.scene()[player_];
    if (id == body_ || entity.body == nullptr || (player.collides_with & entity.layers) == 0 ||
        (entity.collides_with & player.layers) == 0)
      return false;
    return !entity.is(BodyType::dynamic) || (!entity.body->carryable && !world_[id].joined.empty());
  }

  const World& world_;
  EntityId player_;
  Vec3 feet_;
  EntityId body_;
  geometry::Solid probe_{Sphere{0.001}};
};

}  // namespace

bool is_open_to_push(const World& world, EntityId player, EntityId body) {
  const Reach reach(world, player, world[player].pose.position, body);
  const Vec3 hip = reach.above_feet(hip_height);
  return reach.is_clear(hip, reach.aim_near(hip));
}

bool is_in_plain_reach(const World& world, EntityId player, Vec3 feet, EntityId body) {
  const Reach reach(world, player, feet, body);
  return reach.reaches(reach.eye());
}

bool is_open_to_grab(const World& world, EntityId player, EntityId body) {
  const Reach reach(world, player, world[player].pose.position, body);
  if (reach.reaches(reach.eye())) return true;

  // The corners of its bounds, and the middles of their edges and faces.
  const Aabb around = grown(world.scene()[body].solid.bounds(), deepest_aim);
  for (const double x : {-1, 0, 1}) {
    for (const double y : {-1, 0, 1}) {
      for (const double z : {-1, 0, 1}) {
        const Vec3 side{x, y, z};
        if (side != Vec3{} &&
            reach.reaches(world[body].pose * (around.center() + scaled(around.half(), side))))
          return true;
      }
    }
  }
  return false;
}

}  // namespace carrysim::inline scene
