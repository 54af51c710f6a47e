#include "run/simulation.hpp"

#include "props/damping.hpp"

namespace carrysim {

Simulation::Simulation(const Scene& scene)
    : world_(scene), carriers_(world_), decks_(scene), jiggle_(scene), landing_(scene), freezer_(scene) {
  avatars_.reserve(scene.scenario().players.size());
  for (EntityId id = scene.first_player(); id < scene.size(); ++id) {
    avatars_.emplace_back(world_, carriers_, id);
    scripts_.emplace_back(scene[id].player->script);
  }
}

void Simulation::step() {
  world_.begin_tick();
  play_timeline();
  decks_.aim(world_);
  run_scripts();
  move_players();
  carriers_.drive();
  act_on_props();
  advance_physics();
  if (broken_) return;
  carriers_.review_step();
  ride_ground();
  settle_props();
  if (finished()) abandon_scripts();
}

void Simulation::run_scripts() {
  for (std::size_t i = 0; i < avatars_.size(); ++i) {
    avatars_[i].controls().velocity = {};
    if (world_[avatars_[i].id()].present) scripts_[i].advance({world_, carriers_, avatars_[i]});
  }
}

void Simulation::move_players() {
  for (Avatar& avatar : avatars_) {
    if (world_[avatar.id()].present) avatar.move();
  }
}

void Simulation::act_on_props() {
  jiggle_.apply(world_);
  damp_loose_bodies(world_);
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
  broken_ = frame().fault || !std::ranges::all_of(frame().states, [](const State& state) {
              return state.asleep || is_finite(state);
            });
}

void Simulation::ride_ground() {
  for (Avatar& avatar : avatars_) {
    if (world_[avatar.id()].present) avatar.ride();
  }
  for (Avatar& avatar : avatars_) {
    if (world_[avatar.id()].present) avatar.end_tick();
  }
}

void Simulation::settle_props() {
  carriers_.restore_collisions();
  landing_.settle(world_);
  freezer_.update(world_);
}

void Simulation::abandon_scripts() {
  for (std::size_t i = 0; i < avatars_.size(); ++i) {
    if (world_[avatars_[i].id()].present) scripts_[i].abandon({world_, carriers_, avatars_[i]});
  }
}

}  // namespace carrysim
