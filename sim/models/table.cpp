#include "models/table.hpp"

namespace carrysim::models {

// One row for each built-in model. ROW(name) stands for `carrysim_model name_model()`, in a file of its own.
#define CARRYSIM_MODELS(ROW) \
  ROW(force_spring)          \
  ROW(velocity_spring)       \
  ROW(raycast)               \
  ROW(spring_raycast)        \
  ROW(teleport)              \
  ROW(guarded)               \
  ROW(joint)                 \
  ROW(kinematic)

#define CARRYSIM_DECLARE_MODEL(name) carrysim_model name##_model();
#define CARRYSIM_LIST_MODEL(name) name##_model(),

CARRYSIM_MODELS(CARRYSIM_DECLARE_MODEL)

std::vector<carrysim_model> all_models() { return {CARRYSIM_MODELS(CARRYSIM_LIST_MODEL)}; }

}  // namespace carrysim::models
