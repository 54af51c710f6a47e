#include "carry/model_type.hpp"

namespace carrysim::carry {

// One row for each built-in model. ROW(name) stands for `ModelType name_model()`, in a file of its own.
#define CARRYSIM_MODELS(ROW) \
  ROW(force_spring)          \
  ROW(velocity_spring)       \
  ROW(raycast)               \
  ROW(spring_raycast)        \
  ROW(teleport)              \
  ROW(guarded)

#define CARRYSIM_DECLARE_MODEL(name) ModelType name##_model();
#define CARRYSIM_LIST_MODEL(name) std::make_shared<const ModelType>(name##_model()),

CARRYSIM_MODELS(CARRYSIM_DECLARE_MODEL)

const ModelTypes& built_in_models() {
  static const ModelTypes models{CARRYSIM_MODELS(CARRYSIM_LIST_MODEL)};
  return models;
}

}  // namespace carrysim::carry
