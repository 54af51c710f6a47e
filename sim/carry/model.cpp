#include "carry/model.hpp"

namespace carrysim::carry {

Model::Model(const ModelType& type, World& world)
    : type_(type),
      title_(type.title()),
      host_(world, {.trusts = !type.is_custom}),
      state_(type.code.run_state_size) {
  const Scenario& scenario = world.scene().scenario();
  scenario_ = scenario.name.empty() ? to_string(Location{scenario.where.file}) : scenario.name;
  pass(CARRYSIM_BEGIN_RUN);
}

void Model::pass(std::int32_t stage) {
  if (type_.code.run_stage == nullptr) return;
  call(no_entity, no_entity, [&] { invoke(type_.code.run_stage, host_.begin_call(), state(), stage); });
}

void Model::fail(EntityId player, EntityId body, const std::string& mistake) {
  World& world = host_.world();
  const Scene& scene = world.scene();
  Failure failure{.check = Check::model,
                  .tick = world.snapshot().tick,
                  .message = title_ + " " + mistake,
                  .where = scene.scenario().where};
  if (player != no_entity) {
    failure.body = scene[body].name();
    failure.message += ", as " + scene[player].name() + " held " + failure.body;
    failure.where = scene[player].where();
  }
  world.fail(std::move(failure));
}

}  // namespace carrysim::carry
