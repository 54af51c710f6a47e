#include "models/placing.hpp"

namespace carrysim::models {
namespace {

/// It keeps this far from what it meets, in meters, so that the engine finds nothing to push.
constexpr double safe_margin = 0.001;
constexpr int most_slides = 4;
constexpr int most_recoveries = 4;

/// Freezes the body, and moves it as a character is moved: out of overlaps, and then by sweeps that slide.
/// It passes through nothing, and pushes nothing.
class Kinematic {
 public:
  explicit Kinematic(const CarryInput& input)
      : max_speed_(input.setting("max_follow_speed")),
        max_spin_(radians(input.setting("max_turn_speed"))),
        max_hold_distance_(input.setting("max_hold_distance")) {}

  carrysim_answer drive(const CarryInput& input) const {
    if (length(input.offset()) > max_hold_distance_) return answer::release(CARRYSIM_TOO_FAR);
    const geometry::Move wanted = geometry::move_between(input.body.pose, pose_at_hold_point(input));
    const Vec3 riding = input.frame_velocity * input.dt;
    const Vec3 shift = riding + capped(wanted.shift - riding, max_speed_ * input.dt);
    Pose pose = input.body.pose;
    pose.rotation = turned(input, pose, capped(wanted.turn, max_spin_ * input.dt));
    pose.position = recovered(input, pose);
    pose.position = slid(input, pose, shift);
    const Vec3 denied = input.body.pose.position + shift - pose.position;
    return answer::pose(pose, length(denied) > std::max(length(shift) / 2, 2 * safe_margin));
  }

 private:
  static Quat turned(const CarryInput& input, const Pose& pose, Vec3 turn) {
    if (turn == Vec3{}) return pose.rotation;
    const std::optional<BodyHit> hit = input.world.sweep(input.id, pose, {{}, turn});
    // Short of the surface, or a body that is wedged would be worked into it a little in every tick.
    const double reach = length(turn) * input.raw.body->radius;
    const double share = hit ? std::max(0.0, hit->fraction - safe_margin / reach) : 1;
    return normalized(from_rotation_vector(turn * share) * pose.rotation);
  }

  /// A door may have moved into it.
  static Vec3 recovered(const CarryInput& input, Pose pose) {
    for (int round = 0; round < most_recoveries; ++round) {
      const std::span<const carrysim_contact> overlaps = input.world.overlaps(input.id, pose, 0);
      if (overlaps.empty()) break;
      const carrysim_contact& deepest = *std::ranges::min_element(overlaps, {}, &carrysim_contact::distance);
      const Vec3 way = from_c(deepest.normal) * -deepest.distance;
      const std::optional<BodyHit> hit = input.world.sweep(input.id, pose, {way, {}});
      pose.position += way * (hit ? hit->fraction : 1);
    }
    return pose.position;
  }

  static Vec3 slid(const CarryInput& input, Pose pose, Vec3 shift) {
    Vec3 rest = shift;
    std::optional<Vec3> last_normal;
    for (int slide = 0; slide < most_slides && dot(rest, shift) > 0; ++slide) {
      const std::optional<BodyHit> hit = input.world.sweep(input.id, pose, {rest, {}});
      if (!hit) return pose.position + rest;
      const double approach = std::max(-dot(rest, hit->normal), 1e-12);
      const double share = std::max(0.0, hit->fraction - safe_margin / approach);
      pose.position += rest * share;
      rest = along_plane(rest * (1 - share), hit->normal);
      if (last_normal && dot(rest, *last_normal) < 0) {
        const Vec3 crease = normalized(cross(hit->normal, *last_normal));
        rest = crease * dot(rest, crease);
      }
      last_normal = hit->normal;
    }
    return pose.position;
  }

  double max_speed_;
  double max_spin_;
  double max_hold_distance_;
};

}  // namespace

carrysim_model kinematic_model() {
  static constexpr std::array<const char*, 4> borrowed{"max_turn_speed", "max_follow_speed",
                                                       "max_hold_distance"};
  return held_by<Kinematic>({.name = "kinematic", .borrowed_settings = borrowed.data()});
}

}  // namespace carrysim::models
