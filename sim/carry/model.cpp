#include "carry/model.hpp"

#include "carry/plugin/model.hpp"
#include "carry/models/force_spring.hpp"
#include "carry/models/guarded/guarded.hpp"
#include "carry/models/raycast.hpp"
#include "carry/models/spring_raycast.hpp"
#include "carry/models/teleport.hpp"
#include "carry/models/velocity_spring.hpp"

namespace carrysim {

std::unique_ptr<CarryModel> make_model(const CarrySettings& settings) {
  switch (settings.model) {
    case Model::velocity_spring: return std::make_unique<VelocitySpring>(settings);
    case Model::raycast: return std::make_unique<Raycast>();
    case Model::spring_raycast: return std::make_unique<SpringRaycast>(settings);
    case Model::teleport: return std::make_unique<Teleport>();
    case Model::guarded: return std::make_unique<Guarded>(settings);
    case Model::custom: return std::make_unique<Custom>(settings);
    case Model::force_spring: break;
  }
  return std::make_unique<ForceSpring>(settings);
}

bool shares_load(const CarrySettings& settings) {
  if (settings.custom) return settings.custom->shares_load;
  return settings.model == Model::force_spring || settings.model == Model::guarded;
}

}  // namespace carrysim
