#pragma once

#include <variant>

#include "dynamics/engine.hpp"
#include "scenario/rules.hpp"

// What a model can answer, once that has been checked. plugin.h explains each.
namespace carrysim::carry {
namespace command {

struct Nothing {};

struct Force {
  Vec3 force;  ///< At the grip.
  Vec3 torque;
  bool blocked = false;
};

struct Velocity {
  Vec3 linear;
  Vec3 angular;
  Vec3 shift;
  bool blocked = false;
};

struct Place {
  Pose pose;
  bool blocked = false;
};

struct Tie {
  dynamics::HandJoint joint;  ///< Without its grip.
  bool blocked = false;
};

struct Release {
  Reason reason;
};

}  // namespace command

using Command = std::variant<command::Nothing, command::Force, command::Velocity, command::Place,
                             command::Tie, command::Release>;

}  // namespace carrysim::carry
