#include "simulation/simulation.hpp"

#include "props/damping.hpp"

namespace carrysim::simulation {

Simulation::Simulation(const Scene& scene)
    : world_(scene),
      carriers_(world_),
      decks_(scene),
      jiggle_(scene),
      landing_(scene),
      freezer_(scene),
      contact_log_(scene) {
  avatars_.reserve(scene.scenario().players.size());
  for (EntityId id = scene.first_player(); id < scene.size(); ++id) {
    avatars_.emplace_back(world_, carriers_, id);
    scripts_.emplace_back(scene[id].player->script);
  }
  if (scene.world().frames.rate) screens_.emplace(world_, carriers_);
  contact_log_.update(snapshot());
}

void Simulation::step(const StageObserver& stages) {
  world_.begin_tick();
  play_timeline();
  stages.ended(Stage::timeline);
  decks_.aim(world_);
  stages.ended(Stage::decks);
  run_scripts();
  stages.ended(Stage::scripts);
  if (screens_) screens_->draw(avatars_);
  move_players();
  stages.ended(Stage::players);
  carriers_.drive();
  stages.ended(Stage::carry);
  act_on_props();
  stages.ended(Stage::props);
  advance_physics();
  stages.ended(Stage::physics);
  if (broken_) return;
  carriers_.after_step();
  stages.ended(Stage::carry);
  ride_ground();
  stages.ended(Stage::ride);
  settle_props();
  if (finished()) abandon_scripts();
  stages.ended(Stage::settle);
}

void Simulation::run_scripts() {
  for (std::size_t i = 0; i < avatars_.size(); ++i) {
    avatars_[i].controls().velocity = {};
    if (world_[avatars_[i].id()].present) scripts_[i].advance({world_, carriers_, avatars_[i]});
  }
}

void Simulation::move_players() {
  for (player::Avatar& avatar : avatars_) {
    if (world_[avatar.id()].present) avatar.move();
  }
}

void Simulation::act_on_props() {
  jiggle_.apply(world_);
  props::damp_loose_bodies(world_);
  freezer_.apply_pushes(world_);
  landing_.catch_falls(world_);
}

void Simulation::advance_physics() {
  const WorldSettings& settings = world_.settings();
  for (int i = 0; i < settings.substeps; ++i) {
    if (i > 0) decks_.aim(world_);
    world_.step_physics(settings.dt() / settings.substeps);
    decks_.advance(world_);
  }
  world_.end_physics();
  if (snapshot().failure) broken_ = true;
  for (const EntityId id : *snapshot().touched) broken_ |= !world_[id].asleep && !is_finite(world_[id]);
}

void Simulation::ride_ground() {
  for (player::Avatar& avatar : avatars_) {
    if (world_[avatar.id()].present) avatar.ride();
  }
  for (player::Avatar& avatar : avatars_) {
    if (world_[avatar.id()].present) avatar.end_tick();
  }
}

void Simulation::settle_props() {
  carriers_.end_tick();
  landing_.settle(world_);
  freezer_.update(world_);
  for (const Event& event : contact_log_.update(snapshot())) world_.log(event);
}

void Simulation::abandon_scripts() {
  for (std::size_t i = 0; i < avatars_.size(); ++i) {
    if (world_[avatars_[i].id()].present) scripts_[i].abandon({world_, carriers_, avatars_[i]});
  }
}

}  // namespace carrysim::simulation
