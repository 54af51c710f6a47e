#include "core/damping.hpp"
#include "geometry/face_rays.hpp"
#include "models/kit/model.hpp"
#include "models/placing.hpp"
#include "models/velocity_spring.hpp"

namespace carrysim::models {
namespace {

/// The gap that counts as flush, in meters. Without it, Bullet would see a contact and push the obstacle.
constexpr double flush_gap = 1e-4;

/// Surfaces at an angle undo each other's corrections, by less on each pass.
constexpr int correction_passes = 32;

/// What the model is about to answer.
struct Steer {
  Vec3 linear;
  Vec3 shift;
  bool blocked = false;
};

struct Surface {
  Vec3 normal;
  double gap;       ///< Past flush.
  double hold_gap;  ///< The same, were the body at the hold point.
  Vec3 velocity;
  bool attracts = false;
};

/// What the six faces find, the nearest to the hold point first.
std::vector<Surface> feel_for_surfaces(const CarryInput& input, double reach, double travel) {
  // Longer rays keep speed from carrying a face past a surface. A far hit must not hide a near one.
  const geometry::Corners corners =
      travel > reach ? geometry::Corners::always : geometry::Corners::if_center_misses;
  const Surroundings& world = input.world;
  const BodyShape solid = world.shape(input.id);
  const geometry::FaceRays rays{
      solid, input.body.pose,
      input.raw.body->shape == CARRYSIM_BOX ? std::optional(from_c(input.raw.body->center_of_mass))
                                            : std::nullopt,
      [&](Vec3 from, Vec3 motion) { return world.raycast_as(input.id, from, motion); },
      [&](EntityId other, double range) {
        return solid.nearest(input.body.pose, world.shape(other), world.motion(other).pose, range);
      }};
  std::vector<Surface> surfaces;
  for (int axis = 0; axis < 3; ++axis) {
    for (const Vec3 face : {unit_axis(axis), -unit_axis(axis)}) {
      const auto hit = rays.from_face(face, std::max(reach, travel), corners);
      if (!hit) continue;
      // The box keeps up with a deck, but would only chase a loose body that it had bumped.
      surfaces.push_back({hit->normal, hit->gap - flush_gap, hit->gap + dot(input.offset(), hit->normal),
                          velocity_at(world.deck_motion(hit->entity), input.body.pose.position)});
    }
  }
  // Rounded, so that the two walls of a corridor tie the same way on every tick.
  std::ranges::stable_sort(surfaces, {}, [](const Surface& s) { return std::round(s.hold_gap / flush_gap); });
  return surfaces;
}

/// Keeps the body flush with a surface that attracts it, and out of any other.
void respect(const Surface& surface, double dt, Steer& command) {
  const double gap = surface.gap + dot(command.shift, surface.normal);
  const double leaving = dot(command.linear - surface.velocity, surface.normal);
  command.shift -= surface.normal * (surface.attracts ? gap : std::min(gap, 0.0));
  command.linear -=
      surface.normal * (surface.attracts ? leaving : std::min(leaving + std::max(gap, 0.0) / dt, 0.0));
}

/// A velocity spring whose faces feel for surfaces and stop flush with them. While the player is in free
/// fall, where a spring would trail, it places the body as `raycast` does.
class SpringRaycast {
 public:
  explicit SpringRaycast(const CarryInput& input) : follower_(input), reach_(input.setting("probe_reach")) {}

  carrysim_answer drive(const CarryInput& input) {
    if (input.raw.grounded == 0 && !input.is_shared()) return fall_along(input);
    lag_.reset();
    return follow(input);
  }

  void warp(const Pose& change) {
    if (lag_) lag_ = change.rotation * *lag_;
  }

 private:
  carrysim_answer follow(const CarryInput& input) const {
    Steer command{follow_velocity(follower_.settings, input.offset()) + input.frame_velocity};
    std::vector<Surface> surfaces = feel_for_surfaces(input, reach_, length(command.linear) * input.dt);
    for (Surface& surface : surfaces) {
      const double approach = -dot(command.linear, surface.normal) * input.dt;
      // Of two that face each other, only the first can have the body.
      const bool is_opposed = std::ranges::any_of(surfaces, [&](const Surface& other) {
        return other.attracts && dot(other.normal, surface.normal) < -0.1;
      });
      surface.attracts =
          surface.gap <= std::max(reach_, approach) && surface.hold_gap <= reach_ && !is_opposed;
      command.blocked |= surface.attracts && surface.hold_gap < -reach_;
    }
    for (int pass = 0; pass < correction_passes; ++pass) {
      for (const Surface& surface : surfaces) respect(surface, input.dt, command);
    }
    return answer::velocity(command.linear, follower_.spin(input), command.blocked, command.shift);
  }

  carrysim_answer fall_along(const CarryInput& input) {
    const Pose placed = pose_before_obstacle(input);
    // The spring's lag fades at the spring's own rate, so the switch causes no jump.
    const Vec3 lag = lag_.value_or(input.body.pose.position - placed.position);
    lag_ = lag * damping_factor(follower_.settings.follow_strength, input.dt);
    const Quat turn = from_rotation_vector(follower_.spin(input) * input.dt);
    return answer::pose({placed.position + *lag_, normalized(turn * input.body.pose.rotation)});
  }

  Follower follower_;
  double reach_;             ///< m.
  std::optional<Vec3> lag_;  ///< In free fall: how far the body still is from where the ray would put it.
};

}  // namespace

carrysim_model spring_raycast_model() {
  static constexpr std::array<const char*, 7> borrowed{"turn_strength",   "max_turn_speed",
                                                       "follow_strength", "max_follow_speed",
                                                       "angular_damping", "probe_reach"};
  return held_by<SpringRaycast>(
      {.name = "spring_raycast", .flags = CARRYSIM_SHARES_LOAD, .borrowed_settings = borrowed.data()});
}

}  // namespace carrysim::models
