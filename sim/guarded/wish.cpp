#include "guarded/wish.hpp"

namespace guarded {
namespace {

constexpr double snag_time = 0.5;     // s.
constexpr double still_speed = 0.02;  // m/s, and rad/s.

/// The share of the hand's own motion that the body copies at once. The spring closes the rest.
constexpr double anticipation = 0.5;

// With a heft of 1, a load that takes all of the carriers' strength is this much slower, and hangs so low.
constexpr double full_slowing = 4;
constexpr double full_sag = 0.2;  // m.

/// Where the hand would be now, had the carrier kept still. A body that is not where the last step left it
/// has been teleported, and the carrier perhaps with it.
Pose resting_pose(const Hand& hand, const Pose& now, const Body& body, const Record& record) {
  if (hand.own.has_pulled == 0) return now;
  const Pose& resting = hand.own.resting;
  if (!record.has_left_at || length(body.pose.position - record.left_at.position) < 0.01) return resting;
  const Pose along{body.pose * seen_from(record.left_at, resting.position),
                   body.pose.rotation * inverse(record.left_at.rotation) * resting.rotation};
  return length(now.position - along.position) < length(now.position - resting.position) ? along : resting;
}

}  // namespace

std::int32_t judge_reach(Hand& hand, const Body& body, double dt) {
  const Vec3 grip = body.pose * hand.grip;
  if (length(hand.hold_point - grip) > hand.settings.max_hold_distance) return GUARDED_TOO_FAR;

  // A body that is pressed on a wall is far from the hold point too, but it is still within reach.
  const double beyond_reach = length(grip - hand.eye) - length(hand.hold_point - hand.eye);
  const bool is_snagged = hand.blocked != 0 && beyond_reach > hand.settings.snag_distance;
  hand.own.snagged_time = is_snagged ? hand.own.snagged_time + dt : 0;
  return hand.own.snagged_time > snag_time + dt / 2 ? GUARDED_SNAGGED : GUARDED_HOLDING;
}

void aim(Hand& hand, const Body& body, const Record& record, const Body& deck, double dt) {
  const guarded_settings& settings = hand.settings;
  const bool is_free = hand.orientation == GUARDED_FREE;
  const Pose now{hand.hold_point, is_free ? body.pose.rotation : hand.rotation};
  const Pose resting = resting_pose(hand, now, body, record);
  const Vec3 moved = now.position - resting.position;
  const double turned = is_free ? 0 : length(turn_between(resting.rotation, now.rotation));
  if (hand.own.has_pulled == 0)
    hand.own.burden = body.mass * length(body.gravity) / std::max(settings.strength, 1e-9);
  hand.own.has_pulled = 1;
  hand.own.resting = {now.position + deck.velocity_at(now.position) * dt, now.rotation};
  hand.own.is_still = length(moved) + turned < still_speed * dt ? 1 : 0;

  const double heaviness = settings.heft * std::min(hand.own.burden, 1.0);
  const double pace = 1 / (1 + (full_slowing - 1) * heaviness);
  const Vec3 grip = body.pose * hand.grip;
  const Vec3 offset = now.position + normalized(body.gravity) * (full_sag * heaviness) - grip;
  const Vec3 copied = moved * (anticipation * pace);
  const Vec3 follow = copied / dt + (offset - copied) * std::min(settings.follow_strength * pace, 1 / dt);
  hand.own.linear = capped(follow, settings.max_follow_speed) + deck.velocity_at(grip);

  const Vec3 error = is_free ? Vec3{} : turn_between(body.pose.rotation, now.rotation);
  hand.own.angular =
      capped(error * std::min(settings.turn_strength * pace, 1 / dt), settings.max_turn_speed * pace);
  if (hand.orientation != GUARDED_KEEP) hand.own.angular += deck.angular_velocity;
}

Wish blend(const Hand* first, const Body& body, double dt) {
  const auto for_each_hand = [&](auto visit) {
    for (const Hand* hand = first; hand != nullptr; hand = hand->own.next) {
      if (hand->body == body.id) visit(*hand, std::max(hand->settings.strength, 1e-9));
    }
  };
  Wish all{.ground = first->ground};
  for_each_hand([&](const Hand& hand, double strength) {
    all.strength += strength;
    all.holds_rotation |= hand.orientation != GUARDED_FREE;
    all.is_still &= hand.own.is_still != 0;
  });
  Vec3 grip{};
  for_each_hand([&](const Hand& hand, double strength) {
    all.linear += hand.own.linear * (strength / all.strength);
    all.angular += hand.own.angular * (strength / all.strength);
    grip += body.pose.rotation * hand.grip * (strength / all.strength);
  });
  Vec3 moment{};
  double spread = 0;
  for_each_hand([&](const Hand& hand, double strength) {
    const Vec3 lever = body.pose.rotation * hand.grip - grip;
    const Vec3 rest = hand.own.linear - all.linear - cross(all.angular, lever);
    moment += cross(lever, rest) * (strength / all.strength);
    // The second term keeps hands that are far wider apart than the grips from overshooting.
    spread += length(lever) * (length(lever) + length(rest) * dt) * (strength / all.strength);
  });
  if (spread > 1e-9) all.angular += moment / spread;
  all.linear += cross(grip, all.angular);
  return all;
}

}  // namespace guarded
