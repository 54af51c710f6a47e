#pragma once

#include <vector>

#include "player/script.hpp"
#include "props/decks.hpp"
#include "props/freezer.hpp"
#include "props/jiggle.hpp"
#include "props/landing.hpp"
#include "scene/contact_log.hpp"
#include "scene/scene.hpp"
#include "simulation/screens.hpp"
#include "simulation/stage.hpp"

namespace carrysim::simulation {

/// One run of a scenario, a tick at a time. It touches no file, clock or global.
class Simulation {
 public:
  /// `scene` must outlive the simulation.
  explicit Simulation(const Scene& scene);
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;

  const Snapshot& snapshot() const { return world_.snapshot(); }

  /// At the last tick, or at the first one with a model's failure or a value that is not finite.
  bool finished() const { return broken_ || snapshot().tick >= world_.scene().scenario().last_tick(); }

  void step(const StageObserver& stages = {});

 private:
  void play_timeline();
  void run_scripts();
  void move_players();
  void act_on_props();
  void advance_physics();
  void ride_ground();
  void settle_props();
  void abandon_scripts();

  void play(const Incident& entry);
  void remove(EntityId id);
  void spawn(const std::vector<EntityId>& bodies);
  void teleport(EntityId id, const Incident& entry);

  World world_;
  carry::Carriers carriers_;
  std::vector<player::Avatar> avatars_;
  std::vector<player::Script> scripts_;  ///< One for each avatar.
  std::optional<Screens> screens_;       ///< Only with a frame rate.
  props::Decks decks_;
  props::Jiggle jiggle_;
  props::Landing landing_;
  props::Freezer freezer_;
  ContactLog contact_log_;
  std::size_t next_incident_ = 0;
  bool broken_ = false;
};

/// What is valid in a scenario, but probably not meant. Needs no run.
std::vector<Diagnostic> find_warnings(const Scene& scene);

}  // namespace carrysim::simulation
