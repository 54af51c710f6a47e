#pragma once

#include <memory>

#include "models/kit/surroundings.hpp"

// The built-in models are written against plugin.h alone. This makes that read as C++.
namespace carrysim::models {

/// A carrysim_input, in our own types.
struct CarryInput {
  const carrysim_input& raw;
  Surroundings world{*raw.world};
  EntityId id = raw.body->id;
  Motion body = motion_of(*raw.body);
  Vec3 eye = from_c(raw.eye);
  Vec3 hold_point = from_c(raw.hold_point);
  Vec3 grip = from_c(raw.grip);
  Vec3 frame_velocity = from_c(raw.frame_velocity);
  std::optional<Quat> wanted_rotation =
      raw.holds_rotation != 0 ? std::optional(from_c(raw.wanted_rotation)) : std::nullopt;
  double dt = raw.dt;

  Vec3 offset() const { return hold_point - grip; }
  Vec3 turn_error() const { return from_c(raw.turn_error); }
  bool is_shared() const { return raw.body->carriers > 1; }
  double setting(const char* name) const { return raw.setting(&raw, name); }
};

namespace answer {

inline carrysim_answer force(Vec3 force, Vec3 torque) {
  return {.kind = CARRYSIM_FORCE, .force = to_c(force), .torque = to_c(torque)};
}

inline carrysim_answer velocity(Vec3 linear, Vec3 angular, bool blocked, Vec3 shift = {}) {
  return {.kind = CARRYSIM_VELOCITY,
          .velocity = to_c(linear),
          .angular_velocity = to_c(angular),
          .blocked = blocked ? 1 : 0,
          .shift = to_c(shift)};
}

inline carrysim_answer pose(const Pose& pose, bool blocked = false) {
  return {.kind = CARRYSIM_POSE, .pose = to_c(pose), .blocked = blocked ? 1 : 0};
}

inline carrysim_answer release(std::int32_t reason) { return {.kind = CARRYSIM_RELEASE, .reason = reason}; }

}  // namespace answer

/// Gives `model` the calls of a class. One is made from the input at each grab, and has `drive`. It may have
/// `warp`.
template <class Hold>
carrysim_model held_by(carrysim_model model) {
  model.state_size = sizeof(std::optional<Hold>);
  static constexpr auto slot = [](void* state) { return static_cast<std::optional<Hold>*>(state); };
  model.grab = [](const carrysim_input* input, void* state) {
    std::construct_at(slot(state))->emplace(CarryInput{*input});
  };
  model.cleanup = [](void* state) { std::destroy_at(slot(state)); };
  model.drive = [](const carrysim_input* input, void* state, carrysim_answer* answer) {
    *answer = slot(state)->value().drive({*input});
  };
  if constexpr (requires { &Hold::warp; }) {
    model.warp = [](const carrysim_input*, void* state, carrysim_pose change) {
      slot(state)->value().warp(from_c(change));
    };
  }
  return model;
}

/// The same for a class that lives for a run, and is made from its Surroundings.
template <class Run>
carrysim_model run_by(carrysim_model model) {
  model.run_state_size = sizeof(Run);
  model.run_stage = [](const carrysim_world* world, void* state, std::int32_t stage) {
    Run* const run = static_cast<Run*>(state);
    if (stage == CARRYSIM_BEGIN_RUN) std::construct_at(run, Surroundings(*world));
    if (stage == CARRYSIM_BEFORE_STEP) run->before_step();
    if (stage == CARRYSIM_AFTER_STEP) run->after_step();
    if (stage == CARRYSIM_END_TICK) run->end_tick();
    if (stage == CARRYSIM_END_RUN) std::destroy_at(run);
  };
  return model;
}

}  // namespace carrysim::models
