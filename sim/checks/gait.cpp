#include "checks/gait.hpp"

namespace carrysim::checks {
namespace {

void widen(Gait& gait, const std::vector<Step>& steps) {
  for (const Step& step : steps) {
    if (std::holds_alternative<action::WalkTo>(step.action)) gait.walk = std::max(gait.walk, step.speed);
    if (const auto* walk = std::get_if<action::Walk>(&step.action))
      gait.walk = std::max(gait.walk, length({walk->velocity[0], 0, walk->velocity[1]}));
    if (const auto* jump = std::get_if<action::Jump>(&step.action))
      gait.jump = std::max(gait.jump, jump->speed);
    widen(gait, step.steps);
  }
}

}  // namespace

Gait gait_of(const Player& player) {
  Gait gait;
  widen(gait, player.script);
  return gait;
}

}  // namespace carrysim::checks
