#include <map>
#include <utility>

#include "carry/model.hpp"
#include "carry/models/force_spring.hpp"
#include "carry/models/guarded/planner.hpp"
#include "carry/models/velocity_spring.hpp"
#include "scenario/caps.hpp"

namespace carrysim::carry::guarded {
namespace {

constexpr double snag_time = 0.5;     // s.
constexpr double still_speed = 0.02;  // m/s, and rad/s.

/// The share of the hand's own motion that the body copies at once. The spring closes the rest.
constexpr double anticipation = 0.5;

/// Of this tick, by player.
using Wishes = std::map<EntityId, Wish>;

/// Says where one carrier wants the body, and when it lets go. It moves nothing itself.
class GuardedHold final : public Hold {
 public:
  GuardedHold(const CarrySettings& settings, Wishes& wishes)
      : settings_(settings), snag_distance_(settings.values.at("snag_distance")), wishes_(wishes) {}

  Command drive(const CarryInput& input) override {
    if (const Reason reason = reason_to_let_go(input); reason != Reason::none)
      return command::Release{reason};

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
    wishes_[input.carrier] = {
        .linear = capped(follow, spring.max_follow_speed) + velocity_at(deck, input.grip),
        .angular = settings_.orientation == Orientation::keep ? spin : spin + deck.angular_velocity,
        .grip = input.grip,
        .strength = settings_.force_spring.max_strength * newtons_per_kg,
        .holds_rotation = input.wanted_rotation.has_value(),
        .is_still = length(moved) + turned < still_speed * input.dt,
        .surface = input.hand.surface};
    return command::Defer{};
  }

  void warp(const Pose& change) override {
    if (resting_hold_point_) resting_hold_point_ = change * *resting_hold_point_;
    if (settings_.orientation != Orientation::free) last_rotation_ = change.rotation * last_rotation_;
  }

 private:
  Reason reason_to_let_go(const CarryInput& input) {
    const World& world = input.world;
    if (length(input.offset()) > settings_.velocity_spring.max_hold_distance) return Reason::too_far;
    if (input.hand.grounded && input.hand.surface == input.id) return Reason::stood_on;

    // A body that is pressed on a wall is far from the hold point too, but it is still within reach.
    const Hand& hand = input.hand;
    const double beyond_reach = length(input.grip - hand.eye) - length(hand.hold_point - hand.eye);
    const bool snagged = world[world[input.id].carriers.front()].blocked && beyond_reach > snag_distance_;
    snagged_ticks_ = snagged ? snagged_ticks_ + 1 : 0;
    return snagged_ticks_ > world.settings().ticks(snag_time) ? Reason::snagged : Reason::none;
  }

  const CarrySettings& settings_;
  double snag_distance_;
  Wishes& wishes_;
  std::optional<Vec3> resting_hold_point_;  ///< Where it would be now, had the carrier kept still.
  Quat last_rotation_;                      ///< The one that was wanted.
  Tick snagged_ticks_ = 0;
};

/// Plans each held body's move before the step, and reviews after it what the physics made of that.
class Guarded final : public Model {
 public:
  explicit Guarded(World& world) : world_(world), review_(world), planner_(world, review_) {}

  std::unique_ptr<Hold> grab(const CarrySettings& settings, EntityId body) override {
    review_.add(body);  // Even if it is thrown in this very tick.
    return std::make_unique<GuardedHold>(settings, wishes_);
  }

  void before_step() override {
    for (const auto& [player, wish] : wishes_) {
      const EntityId body = world_[player].holding;
      if (player == world_[body].carriers.front()) carry(body);
    }
    wishes_.clear();
    review_.before_step();
  }

  void after_step() override { review_.after_step(); }
  void end_tick() override { review_.end_tick(); }

 private:
  void carry(EntityId body) {
    const std::vector<EntityId>& carriers = world_[body].carriers;
    std::vector<Wish> wishes;
    wishes.reserve(carriers.size());
    for (const EntityId player : carriers) wishes.push_back(wishes_.at(player));
    const command::Velocity granted = planner_.carry(body, wishes);
    for (const EntityId player : carriers)
      show_effort(world_, player, std::nullopt, granted.linear, granted.blocked);
  }

  World& world_;
  StepReview review_;
  Planner planner_;
  Wishes wishes_;
};

}  // namespace
}  // namespace carrysim::carry::guarded

namespace carrysim::carry {

ModelType guarded_model() {
  return {.name = "guarded",
          .start = [](World& world) { return std::make_unique<guarded::Guarded>(world); },
          .keys = {{.name = "snag_distance",
                    .doc = "a blocked body is released after half a second this much farther from the eye "
                           "than the hold point is, in meters.",
                    .kind = ModelKey::Kind::limit,
                    .fallback = 1,
                    .max = caps::magnitude}},
          .shared_keys = {"turn_strength", "max_turn_speed", "follow_strength", "max_follow_speed",
                          "max_strength", "max_hold_distance"},
          .shares_load = true,
          .rides_surface = true,
          .max_release_speed = 7};
}

}  // namespace carrysim::carry
