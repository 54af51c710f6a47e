#include "scenario/player.hpp"

namespace carrysim::inline scenario {

const Step* find_step(const std::vector<Step>& script, int number) {
  for (const Step& step : script) {
    if (step.number == number) return &step;
    if (const Step* inner = find_step(step.steps, number)) return inner;
  }
  return nullptr;
}

}  // namespace carrysim::inline scenario
