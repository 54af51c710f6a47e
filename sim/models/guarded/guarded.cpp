#include <map>
#include <utility>

#include "models/force_spring.hpp"
#include "models/guarded/planner.hpp"
#include "models/turning.hpp"

namespace carrysim::models::guarded {
namespace {

constexpr double snag_time = 0.5;     // s.
constexpr double still_speed = 0.02;  // m/s, and rad/s.

/// The share of the hand's own motion that the body copies at once. The spring closes the rest.
constexpr double anticipation = 0.5;

/// Plans each held body's move before the step, and reviews after it what the physics made of that.
class GuardedRun {
 public:
  explicit GuardedRun(const Surroundings& world) : world_(world), review_(world), planner_(world, review_) {}

  void watch(EntityId body) { review_.add(body); }
  void wish(EntityId player, const Wish& wish) { wishes_[player] = wish; }

  void before_step() {
    for (const auto& [player, wish] : wishes_) {
      const EntityId body = world_[player].holding;
      if (player == world_[body].first_carrier) carry(body);
    }
    wishes_.clear();
    review_.before_step();
  }

  void after_step() { review_.after_step(); }
  void end_tick() { review_.end_tick(); }

 private:
  void carry(EntityId body) {
    std::vector<Wish> wishes;
    for (const auto& [player, wish] : wishes_) {
      if (world_[player].holding == body) wishes.push_back(wish);
    }
    const Grant granted = planner_.carry(body, wishes);
    for (const auto& [player, wish] : wishes_) {
      if (world_[player].holding == body) world_.report(player, granted.velocity, granted.blocked);
    }
  }

  Surroundings world_;
  StepReview review_;
  Planner planner_;
  std::map<EntityId, Wish> wishes_;  ///< Of this tick, by player.
};

/// Says where one carrier wants the body, and when it lets go. It moves nothing itself.
class GuardedHold {
 public:
  explicit GuardedHold(const CarryInput& input)
      : run_(*static_cast<GuardedRun*>(input.raw.run_state)),
        turning_(input),
        follow_strength_(input.setting("follow_strength")),
        max_follow_speed_(input.setting("max_follow_speed")),
        strength_(input.setting("max_strength") * newtons_per_kg),
        max_hold_distance_(input.setting("max_hold_distance")),
        snag_distance_(input.setting("snag_distance")),
        holds_rotation_(input.wanted_rotation.has_value()) {
    run_.watch(input.id);  // Even if it is thrown in this very tick.
  }

  carrysim_answer drive(const CarryInput& input) {
    if (const auto reason = reason_to_let_go(input)) return answer::release(*reason);

    const Motion deck = input.world.deck_motion(input.raw.surface);
    const Vec3 hold_point = input.hold_point;
    const Vec3 moved = hold_point - resting_hold_point_.value_or(hold_point);
    const Vec3 copied = moved * anticipation;
    resting_hold_point_ = hold_point + velocity_at(deck, hold_point) * input.dt;
    const Quat rotation = input.wanted_rotation.value_or(Quat{});
    const double turned = angle_between(std::exchange(last_rotation_, rotation), rotation);

    const Vec3 follow =
        copied / input.dt + (input.offset() - copied) * std::min(follow_strength_, 1 / input.dt);
    const Vec3 spin = turning_.spin(input);
    run_.wish(input.raw.carrier->id,
              {{.linear = capped(follow, max_follow_speed_) + velocity_at(deck, input.grip),
                .angular = input.raw.orientation == CARRYSIM_KEEP ? spin : spin + deck.angular_velocity,
                .grip = input.grip,
                .strength = strength_},
               holds_rotation_,
               length(moved) + turned < still_speed * input.dt,
               input.raw.surface});
    return {.kind = CARRYSIM_NOTHING};
  }

  void warp(const Pose& change) {
    if (resting_hold_point_) resting_hold_point_ = change * *resting_hold_point_;
    if (holds_rotation_) last_rotation_ = change.rotation * last_rotation_;
  }

 private:
  std::optional<std::int32_t> reason_to_let_go(const CarryInput& input) {
    if (length(input.offset()) > max_hold_distance_) return CARRYSIM_TOO_FAR;
    if (input.raw.grounded != 0 && input.raw.surface == input.id) return CARRYSIM_STOOD_ON;

    // A body that is pressed on a wall is far from the hold point too, but it is still within reach.
    const double beyond_reach = length(input.grip - input.eye) - length(input.hold_point - input.eye);
    const bool snagged =
        input.world[input.raw.body->first_carrier].blocked != 0 && beyond_reach > snag_distance_;
    snagged_ticks_ = snagged ? snagged_ticks_ + 1 : 0;
    if (snagged_ticks_ > std::llround(snag_time * input.world->tick_rate)) return CARRYSIM_SNAGGED;
    return std::nullopt;
  }

  GuardedRun& run_;
  Turning turning_;
  double follow_strength_;
  double max_follow_speed_;
  double strength_;  ///< N.
  double max_hold_distance_;
  double snag_distance_;
  bool holds_rotation_;
  std::optional<Vec3> resting_hold_point_;  ///< Where it would be now, had the carrier kept still.
  Quat last_rotation_;                      ///< The one that was wanted.
  Tick snagged_ticks_ = 0;
};

}  // namespace
}  // namespace carrysim::models::guarded

namespace carrysim::models {

carrysim_model guarded_model() {
  static constexpr carrysim_setting snag_distance{
      .name = "snag_distance",
      .description =
          "a blocked body is released after half a second this much farther from the eye than the hold point "
          "is, in meters.",
      .default_value = 1,
      .max = infinity,
      .type = CARRYSIM_LIMIT};
  static constexpr std::array<const char*, 7> borrowed{"turn_strength",   "max_turn_speed",
                                                       "follow_strength", "max_follow_speed",
                                                       "max_strength",    "max_hold_distance"};
  return run_by<guarded::GuardedRun>(held_by<guarded::GuardedHold>(
      {.name = "guarded",
       .flags = CARRYSIM_SHARES_LOAD | CARRYSIM_NEEDS_TICKS | CARRYSIM_RIDES_SURFACE,
       .settings = &snag_distance,
       .setting_count = 1,
       .borrowed_settings = borrowed.data(),
       .max_release_speed = 7}));
}

}  // namespace carrysim::models
