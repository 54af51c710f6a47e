#include "carry/models/velocity_spring.hpp"

#include <fmt/core.h>

#include <set>

#include "core/text.hpp"

namespace carrysim::carry {
namespace {

/// A smaller change of velocity, in m/s, says nothing about obstacles.
constexpr double tiny_change = 0.05;

}  // namespace

Vec3 follow_velocity(const VelocitySpringSettings& settings, Vec3 offset) {
  return capped(offset * settings.follow_strength, settings.max_follow_speed);
}

Vec3 never_slower(Vec3 command, Vec3 offset, Vec3 velocity) {
  const Vec3 toward = normalized(offset);
  const double closing = dot(velocity, toward);
  return closing > length(command) ? toward * closing : command;
}

Vec3 follow_spin(const CarrySettings& settings, const CarryInput& input) {
  if (!input.wanted_rotation)
    return input.body.angular_velocity * (1 - settings.velocity_spring.angular_damping);
  return capped(input.turn_error() * std::min(settings.turn_strength, 1 / input.dt),
                radians(settings.max_turn_speed));
}

Vec3 BlockedGate::pass(Vec3 command, Vec3 velocity, double dt) {
  const double most_change = settings_.max_acceleration * dt;
  // The gate's own limit must not count as tiny, or it could never open again.
  if (settings_.gate != Gate::off && length(asked_change_) > std::min(tiny_change, most_change / 2))
    judge(velocity);
  if (settings_.gate == Gate::always || blocked_)
    command = velocity + capped(command - velocity, most_change);
  last_velocity_ = velocity;
  asked_change_ = command - velocity;
  return command;
}

/// Judges the change of velocity, not the velocity itself, which would take a slide along a wall for success.
void BlockedGate::judge(Vec3 velocity) {
  const bool missed = dot(velocity - last_velocity_, asked_change_) < 0.5 * dot(asked_change_, asked_change_);
  misses_ = missed ? misses_ + 1 : 0;
  successes_ = missed ? 0 : successes_ + 1;
  if (misses_ >= settings_.block_streak) blocked_ = true;
  if (successes_ >= settings_.unblock_streak) blocked_ = false;
}

namespace {

/// Sets the body's velocity every tick. It feels weightless, and pushes with unlimited force unless gated.
class VelocitySpring final : public Hold {
 public:
  explicit VelocitySpring(const CarrySettings& settings)
      : settings_(settings), gate_(settings.velocity_spring) {}

  Command drive(const CarryInput& input) override {
    const VelocitySpringSettings& settings = settings_.velocity_spring;
    const Vec3 offset = input.offset();
    if (length(offset) > settings.max_hold_distance) return command::Release{Reason::too_far};

    const Vec3 velocity = input.body.velocity;
    const Vec3 follow =
        never_slower(follow_velocity(settings, offset), offset, velocity - input.frame_velocity);
    const Vec3 linear = gate_.pass(follow + input.frame_velocity, velocity, input.dt);
    return command::Velocity{
        .linear = linear, .angular = follow_spin(settings_, input), .blocked = gate_.blocked()};
  }

  void warp(const Pose& change) override { gate_.turn(change.rotation); }

 private:
  const CarrySettings& settings_;
  BlockedGate gate_;
};

void warn_of_velocity_spring(const Scene& scene, const Player& player, std::vector<Diagnostic>& warnings) {
  double farthest_hold = player.hold_distance;
  std::set<EntityId> grabbed;
  const auto note = [&](const Step& step) {
    if (const auto* hold = std::get_if<action::HoldDistance>(&step.action))
      farthest_hold = std::max(farthest_hold, hold->distance);
    const auto* grab = std::get_if<action::Grab>(&step.action);
    for (EntityId id = 0; grab != nullptr && id < scene.first_player(); ++id) {
      if (scene[id].body->carryable && (grab->body.ids.empty() || grab->body.id() == id)) grabbed.insert(id);
    }
  };
  for_each_step(player.script, note);

  if (const double limit = player.carry.velocity_spring.max_hold_distance; limit <= 2 * farthest_hold) {
    warnings.push_back(
        {player.where, fmt::format("'max_hold_distance' ({} m) is not above twice the hold distance ({} m), "
                                   "so a fast turn drops the body",
                                   exact(limit), exact(farthest_hold))});
  }
  for (const EntityId id : grabbed) {
    const Body& body = *scene[id].body;
    const auto warn = [&](const char* flaw) {
      const std::string& name = body.groups.empty() ? body.name : body.groups.front();
      warnings.push_back(
          {body.where, fmt::format("{} is held by a velocity spring, and {}", quote(name), flaw)});
    };
    if (body.ccd == Ccd::off) warn("without 'ccd: true' it can be pushed through thin walls");
    if (body.restitution > 0) warn("with 'restitution' it can shake against walls");
  }
}

}  // namespace

ModelType velocity_spring_model() {
  return {.name = "velocity_spring",
          .start = holds_only<VelocitySpring>,
          .shared_keys = {"turn_strength", "max_turn_speed", "follow_strength", "max_follow_speed", "gate",
                          "max_acceleration", "block_streak", "unblock_streak", "angular_damping",
                          "max_hold_distance"},
          .warn = warn_of_velocity_spring};
}

}  // namespace carrysim::carry
