#include <fmt/core.h>

#include <set>

#include "carry/plugin/declaration.hpp"
#include "core/text.hpp"
#include "models/table.hpp"

namespace carrysim::carry {
namespace {

void warn_of_velocity_spring(const Scene& scene, const Player& player, std::vector<Diagnostic>& warnings) {
  double farthest_hold = player.hold_distance;
  std::set<EntityId> grabbed;
  const auto note = [&](const Step& step) {
    if (const auto* hold = std::get_if<action::HoldDistance>(&step.action))
      farthest_hold = std::max(farthest_hold, hold->distance);
    const auto* grab = std::get_if<action::Grab>(&step.action);
    for (EntityId id = 0; grab != nullptr && id < scene.first_player(); ++id) {
      if (scene[id].body->carryable && (grab->body.ids.empty() || grab->body.id() == id)) grabbed.insert(id);
    }
  };
  for_each_step(player.script, note);

  if (const double limit = player.carry.velocity_spring.max_hold_distance; limit <= 2 * farthest_hold) {
    warnings.push_back(
        {player.where, fmt::format("'max_hold_distance' ({} m) is not above twice the hold distance ({} m), "
                                   "so a fast turn drops the body",
                                   exact(limit), exact(farthest_hold))});
  }
  for (const EntityId id : grabbed) {
    const Body& body = *scene[id].body;
    const auto warn = [&](const char* flaw) {
      const std::string& name = body.groups.empty() ? body.name : body.groups.front();
      warnings.push_back(
          {body.where, fmt::format("{} is held by a velocity spring, and {}", quote(name), flaw)});
    };
    if (body.ccd == Ccd::off) warn("without 'ccd: true' it can be pushed through thin walls");
    if (body.restitution > 0) warn("with 'restitution' it can shake against walls");
  }
}

}  // namespace

const ModelTypes& built_in_models() {
  static const ModelTypes all = [] {
    ModelTypes types;
    for (const carrysim_model& model : models::all_models()) {
      ModelType type = declare_model(model, "");
      type.is_custom = false;
      type.uses_force = type.name == "force_spring" || type.name == "joint";
      if (type.name == "velocity_spring") type.warn = warn_of_velocity_spring;
      types.push_back(std::make_shared<const ModelType>(std::move(type)));
    }
    return types;
  }();
  return all;
}

}  // namespace carrysim::carry
