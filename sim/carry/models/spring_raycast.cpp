#include "carry/model.hpp"
#include "carry/models/placing.hpp"
#include "carry/models/velocity_spring.hpp"
#include "props/damping.hpp"
#include "props/face_rays.hpp"

namespace carrysim::carry {
namespace {

/// The gap that counts as flush, in meters. Without it, Bullet would see a contact and push the obstacle.
constexpr double flush_gap = 1e-4;

/// Surfaces at an angle undo each other's corrections, by less on each pass.
constexpr int correction_passes = 32;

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
  const props::Corners corners = travel > reach ? props::Corners::always : props::Corners::if_center_misses;
  std::vector<Surface> surfaces;
  for (int axis = 0; axis < 3; ++axis) {
    for (const Vec3 face : {unit_axis(axis), -unit_axis(axis)}) {
      const auto hit = probe_face(input.world, input.id, face, std::max(reach, travel), corners);
      if (!hit) continue;
      // The box keeps up with a deck, but would only chase a loose body that it had bumped.
      const bool is_deck = input.world.scene()[hit->entity].is(BodyType::kinematic);
      surfaces.push_back(
          {hit->normal, hit->gap - flush_gap, hit->gap + dot(input.offset(), hit->normal),
           is_deck ? velocity_at(input.world[hit->entity], input.body.pose.position) : Vec3{}});
    }
  }
  // Rounded, so that the two walls of a corridor tie the same way on every tick.
  std::ranges::stable_sort(surfaces, {}, [](const Surface& s) { return std::round(s.hold_gap / flush_gap); });
  return surfaces;
}

/// Keeps the body flush with a surface that attracts it, and out of any other.
void respect(const Surface& surface, double dt, command::Velocity& command) {
  const double gap = surface.gap + dot(command.shift, surface.normal);
  const double leaving = dot(command.linear - surface.velocity, surface.normal);
  command.shift -= surface.normal * (surface.attracts ? gap : std::min(gap, 0.0));
  command.linear -=
      surface.normal * (surface.attracts ? leaving : std::min(leaving + std::max(gap, 0.0) / dt, 0.0));
}

/// A velocity spring whose faces feel for surfaces and stop flush with them. While the player is in free
/// fall, where a spring would trail, it places the body as `raycast` does.
class SpringRaycast final : public Hold {
 public:
  explicit SpringRaycast(const CarrySettings& settings) : settings_(settings) {}

  Command drive(const CarryInput& input) override {
    if (!input.hand.grounded) return fall_along(input);
    lag_.reset();
    return follow(input);
  }

  void warp(const Pose& change) override {
    if (lag_) lag_ = change.rotation * *lag_;
  }

 private:
  command::Velocity follow(const CarryInput& input) const {
    command::Velocity command{
        follow_velocity(settings_.velocity_spring, input.offset()) + input.frame_velocity,
        follow_spin(settings_, input)};
    const double reach = settings_.probe_reach;
    std::vector<Surface> surfaces = feel_for_surfaces(input, reach, length(command.linear) * input.dt);
    for (Surface& surface : surfaces) {
      const double approach = -dot(command.linear, surface.normal) * input.dt;
      // Of two that face each other, only the first can have the body.
      const bool is_opposed = std::ranges::any_of(surfaces, [&](const Surface& other) {
        return other.attracts && dot(other.normal, surface.normal) < -0.1;
      });
      surface.attracts = surface.gap <= std::max(reach, approach) && surface.hold_gap <= reach && !is_opposed;
      command.blocked |= surface.attracts && surface.hold_gap < -reach;
    }
    for (int pass = 0; pass < correction_passes; ++pass) {
      for (const Surface& surface : surfaces) respect(surface, input.dt, command);
    }
    return command;
  }

  command::Place fall_along(const CarryInput& input) {
    const Pose placed = pose_before_obstacle(input);
    // The spring's lag fades at the spring's own rate, so the switch causes no jump.
    const Vec3 lag = lag_.value_or(input.body.pose.position - placed.position);
    lag_ = lag * props::damping_factor(settings_.velocity_spring.follow_strength, input.dt);
    const Quat turn = from_rotation_vector(follow_spin(settings_, input) * input.dt);
    return {{placed.position + *lag_, normalized(turn * input.body.pose.rotation)}};
  }

  const CarrySettings& settings_;
  std::optional<Vec3> lag_;  ///< In free fall: how far the body still is from where the ray would put it.
};

}  // namespace

ModelType spring_raycast_model() {
  return {.name = "spring_raycast",
          .start = holds_only<SpringRaycast>,
          .shared_keys = {"turn_strength", "max_turn_speed", "follow_strength", "max_follow_speed",
                          "angular_damping", "probe_reach"}};
}

}  // namespace carrysim::carry
