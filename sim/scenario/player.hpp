#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "scenario/body.hpp"

// Players and their scripts. Each field is a scenario key, which load/tables/player_keys.cpp explains.
namespace carrysim::carry {
struct ModelType;  // Opaque here.
}

namespace carrysim::inline scenario {

enum class Orientation { free, keep, follow_view };
enum class DampingFrame { world, carrier };
enum class CarryUpdate { tick, frame };
enum class Gate { when_blocked, off, always };

struct ForceSpringSettings {
  std::optional<double> spring_constant;   ///< N/m. Empty for `auto`.
  std::optional<double> damping_constant;  ///< N·s/m. Likewise.
  double max_carry_distance = 3;           ///< m.
  double max_distance_force_multiplier = 3;
  double max_strength = 40;  ///< kg.
  double max_force_multiplier = 1;
  double max_torque = 60;  ///< N·m.
};

struct VelocitySpringSettings {
  double follow_strength = 12;   ///< 1/s.
  double max_follow_speed = 20;  ///< m/s.
  Gate gate = Gate::when_blocked;
  double max_acceleration = 60;  ///< m/s².
  int block_streak = 1;
  int unblock_streak = 3;
  double angular_damping = 1;    ///< The share of spin lost each tick.
  double max_hold_distance = 8;  ///< m.
};

struct CarrySettings {
  std::shared_ptr<const carry::ModelType> model;  ///< Never null once loaded.
  bool collide_with_carrier = false;
  Orientation orientation = Orientation::free;
  double turn_strength = 12;    ///< 1/s.
  double max_turn_speed = 720;  ///< °/s.
  std::optional<Vec3> grip;     ///< From the body's origin. Its center of mass, if left out.
  DampingFrame damping_frame = DampingFrame::world;
  double max_release_speed = infinity;  ///< m/s.
  CarryUpdate update = CarryUpdate::tick;
  ForceSpringSettings force_spring;
  VelocitySpringSettings velocity_spring;
  double probe_reach = 0.1;              ///< m.
  std::map<std::string, double> values;  ///< Of the keys that models declare for themselves.
};

struct LeashSettings {
  std::optional<bool> enabled;  ///< The loader fills this in from the carry model.
  double soft_distance = 2.4;   ///< m.
  double hard_distance = 3.2;   ///< m.
  double away_speed_at_limit = 0;
  bool auto_drop = true;
  double break_distance = 6;  ///< m. 0 is off.
};

struct PushSettings {
  double min_speed = 0.2;         ///< m/s.
  std::optional<double> impulse;  ///< N·s per m/s, at 60 Hz. Empty for `auto`.
  double max_impulse = 50;        ///< N·s, at 60 Hz.
  bool through_walls = false;
};

struct Latency {
  double delay = 0;                 ///< s.
  std::optional<double> send_rate;  ///< Hz. If empty, the tick rate.
  double loss = 0;                  ///< A share of the packets.
  double smoothing = 0;             ///< s.
};

struct LineLook {
  double thickness = 0.05;  ///< m, a radius.
  Vec3 color{0.2, 0.8, 1};
  double emission_energy = 2;
};

struct Step;

/// What a step does.
namespace action {

struct WalkTo {
  Place target;
};
struct Walk {
  std::array<double, 2> velocity;
};
struct Look {
  std::optional<double> yaw;
  std::optional<double> pitch;
};
struct LookAt {
  Place target;
};
struct HoldDistance {
  double distance;
};
struct Rotate {
  Vec3 angles;
};
struct Grab {
  Ref body;  ///< Has no ids for `auto`.
};
struct Drop {
  bool confirmed;
};
struct Throw {
  double speed;
};
struct Jump {
  double speed;
};
struct Wait {
  double seconds;
};
struct WaitUntil {
  Condition condition;
};
struct Repeat {
  int times;
};
struct Crouch {
  bool down;
};

}  // namespace action

struct Step {
  std::variant<std::monostate, action::WalkTo, action::Walk, action::Look, action::LookAt,
               action::HoldDistance, action::Rotate, action::Grab, action::Drop, action::Throw, action::Jump,
               action::Wait, action::WaitUntil, action::Repeat, action::Crouch>
      action;
  std::optional<double> at;  ///< s.
  double speed = 1.5;        ///< m/s.
  Ref relative_to;
  std::optional<bool> route;
  bool face = true;
  std::optional<double> timeout;  ///< s.
  double duration = 0;            ///< s: the `for` of a walk.
  double over = 0;                ///< s.
  std::vector<Step> steps;
  bool background = false;
  bool may_fail = false;
  Location where;

  int number = 0;  ///< From 1, in the order written, counting the steps inside a `repeat`.
};

struct Player {
  std::string name;
  Location where;
  Vec3 position;               ///< The feet.
  std::optional<Place> below;  ///< The loader turns it into `position`.
  double yaw = 0;              ///< Degrees.
  double pitch = 0;            ///< Degrees.
  double eye_height = 1.5;
  double hold_distance = 1.5;
  Vec3 hold_offset;
  double interaction_range = 3;
  bool grab_through_walls = false;
  double radius = 0.35;
  double height = 1.8;
  std::optional<double> crouch_height;
  double step_height = 0.35;
  double mass = 70;          ///< kg.
  double shove_force = 300;  ///< N.
  bool bodiless = false;
  Layers layers;
  CarrySettings carry;
  LeashSettings leash;
  PushSettings push;
  std::optional<Latency> latency;
  LineLook line;
  Limits limits;
  std::vector<Step> script;

  /// Of the capsule.
  double height_when(bool crouched) const {
    return crouched ? crouch_height.value_or(std::max(height * 2 / 3, 2 * radius)) : height;
  }

  /// Above the feet, once crouching has lowered it by `drop`.
  double eye_height_at(double drop) const { return std::max(eye_height - drop, 0.0); }
};

/// How far above the feet a player reaches and pushes from, in meters.
inline constexpr double hip_height = 0.5;

/// Whether a step is a walk that finds its own way. Nothing is in the way of a bodiless player.
inline bool is_routed(const Step& step, const Player& player) {
  const auto* walk = std::get_if<action::WalkTo>(&step.action);
  return walk != nullptr && !player.bodiless && step.route.value_or(walk->target.has_height);
}

/// The step with that number, or null.
inline const Step* find_step(const std::vector<Step>& script, int number) {
  for (const Step& step : script) {
    if (step.number == number) return &step;
    if (const Step* inner = find_step(step.steps, number)) return inner;
  }
  return nullptr;
}

/// Visits the steps inside a `repeat` too.
template <class Visit>
void for_each_step(const std::vector<Step>& steps, Visit& visit) {
  for (const Step& step : steps) {
    visit(step);
    for_each_step(step.steps, visit);
  }
}

}  // namespace carrysim::inline scenario
