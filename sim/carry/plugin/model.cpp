#include "carry/plugin/model.hpp"

#include <stdexcept>

#include "carry/plugin/call.hpp"
#include "carry/plugin/convert.hpp"
#include "carry/plugin/surroundings.hpp"

namespace carrysim {
namespace {

/// Throws std::invalid_argument with what the model did wrong.
Command command_from(const carrysim_answer& answer, bool is_shared) {
  if (is_shared && (answer.kind == CARRYSIM_VELOCITY || answer.kind == CARRYSIM_POSE))
    throw std::invalid_argument("answered with a velocity or a pose for a shared body; only forces add up");
  switch (answer.kind) {
    case CARRYSIM_FORCE:
      return command::Force{from_c(answer.force, "answered with the force"),
                            from_c(answer.torque, "answered with the torque"), answer.blocked != 0};
    case CARRYSIM_VELOCITY:
      return command::Velocity{
          .linear = from_c(answer.velocity, "answered with the velocity"),
          .angular = from_c(answer.angular_velocity, "answered with the angular velocity"),
          .blocked = answer.blocked != 0};
    case CARRYSIM_POSE:
      return command::Place{from_c(answer.pose, "answered with a pose"), answer.blocked != 0};
    case CARRYSIM_RELEASE: return command::Release{Reason::model};
    case CARRYSIM_FAIL:
      throw std::invalid_argument(answer.message != nullptr ? std::string("failed: ") + answer.message
                                                            : "failed");
    case 0: throw std::invalid_argument("left the kind of its answer unset");
    default: throw std::invalid_argument("gave an answer of the unknown kind " + std::to_string(answer.kind));
  }
}

}  // namespace

Custom::~Custom() {
  if (!drive_) return;
  const PluginCall call(title_, scenario_, tick_);
  drive_ = nullptr;
}

Command Custom::drive(const CarryInput& input) {
  if (const Scenario& scenario = input.world.scene().scenario(); held_ticks_ == 0)
    scenario_ = scenario.name.empty() ? to_string(Location{scenario.where.file}) : scenario.name;
  tick_ = input.world.frame().tick;

  Surroundings surroundings(input.world, input.id);
  const carrysim_input question = describe(input, surroundings);
  ++held_ticks_;
  try {
    // Reading the answer follows a pointer of the model's, and so counts as part of the call.
    const PluginCall call(title_, scenario_, tick_);
    carrysim_answer answer{};
    ask(question, answer);
    surroundings.rethrow_failure();
    return command_from(answer, question.body->carriers > 1);
  } catch (const std::invalid_argument& mistake) {
    return command::Fail{title_ + " " + mistake.what()};
  }
}

carrysim_input Custom::describe(const CarryInput& input, Surroundings& surroundings) const {
  carrysim_input question{.settings = settings_.custom_values.data(),
                          .tick = tick_,
                          .held_ticks = held_ticks_,
                          .dt = input.dt,
                          .gravity = to_c(input.world.settings().gravity),
                          .body = surroundings.body(input.id),
                          .carrier = surroundings.body(input.carrier),
                          .eye = to_c(input.hand.eye),
                          .view = to_c(input.hand.view),
                          .grounded = input.hand.grounded ? 1 : 0,
                          .hold_point = to_c(input.hand.hold_point),
                          .grip = to_c(input.grip),
                          .frame_velocity = to_c(input.frame_velocity),
                          .holds_rotation = input.wanted_rotation ? 1 : 0,
                          .wanted_rotation = to_c(input.wanted_rotation.value_or(input.body.pose.rotation)),
                          .turn_error = to_c(input.wanted_rotation ? input.turn_error() : Vec3{})};
  surroundings.serve(question);
  return question;
}

void Custom::ask(const carrysim_input& question, carrysim_answer& answer) {
  try {
    if (!drive_) drive_ = settings_.custom->begin_grab();
    drive_(question, answer);
  } catch (const std::exception& error) {
    throw std::invalid_argument(std::string("threw an exception: ") + error.what());
  } catch (...) {
    throw std::invalid_argument("threw an exception");
  }
}

}  // namespace carrysim
