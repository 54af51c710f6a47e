#include <fmt/core.h>

#include <set>

#include "core/text.hpp"
#include "dynamics/engine.hpp"
#include "scene/contacts.hpp"
#include "simulation/simulation.hpp"

namespace carrysim::simulation {
namespace {

using Warnings = std::vector<Diagnostic>;

constexpr double noticeable_overlap = 0.005;  // m.
constexpr std::size_t most_overlaps = 10;

void warn_of_overlaps(const Scene& scene, Warnings& warnings) {
  Snapshot start{.states = std::vector<State>(scene.size())};
  for (EntityId id = 0; id < scene.size(); ++id) {
    const Body* body = scene[id].body;
    start.states[id].pose = scene[id].start();
    start.states[id].present = body == nullptr || !body->spawned_later;
  }
  for (const Joint& joint : scene.scenario().joints) {
    if (!joint.collide) set_member(start.states[joint.body.id()].passes_through, joint.other.id(), true);
  }
  Contacts contacts(scene);
  contacts.update(start);
  std::size_t found = 0;
  for (const Pair& pair : contacts.pairs()) {
    if (pair.distance > -noticeable_overlap || ++found > most_overlaps) continue;
    const bool blames_b = scene[pair.b].is_checked();
    const Entity& mover = scene[blames_b ? pair.b : pair.a];
    warnings.push_back({mover.where(), fmt::format("{} starts {} inside {}", quote(mover.name()),
                                                   format_length(-pair.distance),
                                                   quote(scene[blames_b ? pair.a : pair.b].name()))});
  }
}

void warn_of_body(const Entity& entity, EngineName engine, Warnings& warnings) {
  const Body& body = *entity.body;
  if (body.type != BodyType::dynamic) return;
  if (body.ccd == Ccd::stock && !dynamics::engine_type(engine).supports_stock_ccd(body)) {
    warnings.push_back(
        {body.where,
         fmt::format(
             "'ccd: stock' does nothing for {}: Bullet skips compounds, and shapes that are off center",
             quote(body.groups.empty() ? body.name : body.groups.front()))});
  }
}

void warn_of_idle_rotate(const Player& player, Warnings& warnings) {
  const auto note = [&](const Step& step) {
    if (std::holds_alternative<action::Rotate>(step.action)) {
      warnings.push_back({step.where, "'rotate' does nothing while the player's 'orientation' is free"});
    }
  };
  for_each_step(player.script, note);
}

}  // namespace

std::vector<Diagnostic> find_warnings(const Scene& scene) {
  Warnings warnings = scene.scenario().ignored_keys;
  warn_of_overlaps(scene, warnings);
  for (EntityId id = 0; id < scene.first_player(); ++id)
    warn_of_body(scene[id], scene.world().engine, warnings);
  for (const Player& player : scene.scenario().players) {
    if (player.carry.model->warn != nullptr) player.carry.model->warn(scene, player, warnings);
    if (player.carry.orientation == Orientation::free) warn_of_idle_rotate(player, warnings);
  }
  // The pieces of a pile, and two players with one crate, would say the same again.
  std::set<std::string> said;
  Warnings distinct;
  for (Diagnostic& warning : warnings) {
    if (said.insert(to_string(warning)).second) distinct.push_back(std::move(warning));
  }
  return distinct;
}

}  // namespace carrysim::simulation
