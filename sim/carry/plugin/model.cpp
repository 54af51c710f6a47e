#include <stdexcept>
#include <string>

#include "carry/model.hpp"
#include "carry/plugin/convert.hpp"
#include "carry/plugin/declaration.hpp"
#include "carry/plugin/surroundings.hpp"
#include "platform/plugin_call.hpp"

namespace carrysim::carry {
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

/// Runs a user's model through the C interface, and trusts nothing that it answers.
class CustomHold final : public Hold {
 public:
  CustomHold(const CarrySettings& settings, const BeginGrab& begin_grab)
      : begin_grab_(begin_grab), title_(settings.model->title()) {
    for (const ModelKey& key : settings.model->keys) values_.push_back(settings.values.at(key.name));
  }

  ~CustomHold() override {
    if (!drive_) return;
    const platform::PluginCall call(title_, scenario_, tick_);
    drive_ = nullptr;
  }

  Command drive(const CarryInput& input) override {
    if (const Scenario& scenario = input.world.scene().scenario(); held_ticks_ == 0)
      scenario_ = scenario.name.empty() ? to_string(Location{scenario.where.file}) : scenario.name;
    tick_ = input.world.snapshot().tick;

    Surroundings surroundings(input.world, input.id);
    const carrysim_input question = describe(input, surroundings);
    ++held_ticks_;
    try {
      // Reading the answer follows a pointer of the model's, and so counts as part of the call.
      const platform::PluginCall call(title_, scenario_, tick_);
      carrysim_answer answer{};
      ask(question, answer);
      surroundings.rethrow_failure();
      return command_from(answer, question.body->carriers > 1);
    } catch (const std::invalid_argument& mistake) {
      return command::Fail{title_ + " " + mistake.what()};
    }
  }

 private:
  carrysim_input describe(const CarryInput& input, Surroundings& surroundings) const {
    carrysim_input question{.settings = values_.data(),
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

  void ask(const carrysim_input& question, carrysim_answer& answer) {
    try {
      if (!drive_) drive_ = begin_grab_();
      drive_(question, answer);
    } catch (const std::exception& error) {
      throw std::invalid_argument(std::string("threw an exception: ") + error.what());
    } catch (...) {
      throw std::invalid_argument("threw an exception");
    }
  }

  const BeginGrab& begin_grab_;
  std::vector<double> values_;
  std::string title_;
  std::string scenario_;
  Drive drive_;  ///< Empty until the first tick.
  Tick tick_ = 0;
  Tick held_ticks_ = 0;
};

struct CustomModel final : Model {
  explicit CustomModel(BeginGrab begin) : begin_grab(std::move(begin)) {}

  std::unique_ptr<Hold> grab(const CarrySettings& settings, EntityId /*body*/) override {
    return std::make_unique<CustomHold>(settings, begin_grab);
  }

  BeginGrab begin_grab;
};

}  // namespace

std::shared_ptr<const ModelType> with_code(ModelType declared, BeginGrab begin_grab) {
  declared.start = [begin = std::move(begin_grab)](World&) { return std::make_unique<CustomModel>(begin); };
  return std::make_shared<const ModelType>(std::move(declared));
}

}  // namespace carrysim::carry
