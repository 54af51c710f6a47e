#include "carry/models/guarded/guarded.hpp"

#include <utility>

#include "carry/models/force_spring.hpp"
#include "carry/models/guarded/step_review.hpp"
#include "carry/models/velocity_spring.hpp"

namespace carrysim {
namespace {

constexpr double snag_time = 0.5;     // s.
constexpr double still_speed = 0.02;  // m/s, and rad/s.

/// The share of the hand's own motion that the body copies at once. The spring closes the rest.
constexpr double anticipation = 0.5;

}  // namespace

Reason Guarded::reason_to_let_go(const CarryInput& input) {
  const World& world = input.world;
  if (length(input.offset()) > settings_.velocity_spring.max_hold_distance) return Reason::too_far;
  if (input.hand.grounded && input.hand.surface == input.id) return Reason::stood_on;

  // A body that is pressed on a wall is far from the hold point too, but it is still within reach.
  const Hand& hand = input.hand;
  const double beyond_reach = length(input.grip - hand.eye) - length(hand.hold_point - hand.eye);
  const bool snagged = world[world[input.id].carriers.front()].blocked &&
                       beyond_reach > settings_.snag_distance.value_or(infinity);
  snagged_ticks_ = snagged ? snagged_ticks_ + 1 : 0;
  return snagged_ticks_ > world.settings().ticks(snag_time) ? Reason::snagged : Reason::none;
}

Command Guarded::drive(const CarryInput& input) {
  if (const Reason reason = reason_to_let_go(input); reason != Reason::none) return command::Release{reason};

  const Motion deck = deck_motion(input.world, input.hand.surface);
  const Vec3 hold_point = input.hand.hold_point;
  const Vec3 moved = hold_point - resting_hold_point_.value_or(hold_point);
  const Vec3 copied = moved * anticipation;
  resting_hold_point_ = hold_point + velocity_at(deck, hold_point) * input.dt;
  const Quat rotation = input.wanted_rotation.value_or(Quat{});
  const double turned = angle_between(std::exchange(last_rotation_, rotation), rotation);

  const VelocitySpringSettings& spring = settings_.velocity_spring;
  const Vec3 follow =
      copied / input.dt + (input.offset() - copied) * std::min(spring.follow_strength, 1 / input.dt);
  const Vec3 spin = input.wanted_rotation ? follow_spin(settings_, input) : Vec3{};
  return command::Follow{
      .linear = capped(follow, spring.max_follow_speed) + velocity_at(deck, input.grip),
      .angular = settings_.orientation == Orientation::keep ? spin : spin + deck.angular_velocity,
      .grip = input.grip,
      .strength = settings_.force_spring.max_strength * newtons_per_kg,
      .holds_rotation = input.wanted_rotation.has_value(),
      .is_still = length(moved) + turned < still_speed * input.dt};
}

}  // namespace carrysim
