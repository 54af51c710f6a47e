#include "simulation/warnings.hpp"

#include <fmt/core.h>

#include <set>

#include "core/text.hpp"
#include "scene/contacts.hpp"

namespace carrysim {
namespace {

using Warnings = std::vector<Diagnostic>;

constexpr double noticeable_overlap = 0.005;  // m.
constexpr std::size_t most_overlaps = 10;

template <class Visit>
void for_each_step(const std::vector<Step>& steps, Visit& visit) {
  for (const Step& step : steps) {
    visit(step);
    for_each_step(step.steps, visit);
  }
}

void warn_of_overlaps(const Scene& scene, Warnings& warnings) {
  Frame start{.states = std::vector<State>(scene.size())};
  for (EntityId id = 0; id < scene.size(); ++id) {
    const Body* body = scene[id].body;
    start.states[id].pose = scene[id].start();
    start.states[id].present = body == nullptr || !body->spawned_later;
  }
  for (const Joint& joint : scene.scenario().joints) {
    std::vector<EntityId>& passes = start.states[joint.body.id()].passes_through;
    if (!joint.collide) passes.insert(std::ranges::lower_bound(passes, joint.other.id()), joint.other.id());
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

void warn_of_body(const Entity& entity, Warnings& warnings) {
  const Body& body = *entity.body;
  if (body.type != BodyType::dynamic) return;
  if (body.ccd == Ccd::stock && !supports_stock_ccd(body)) {
    warnings.push_back(
        {body.where,
         fmt::format(
             "'ccd: stock' does nothing for {}: Bullet skips compounds, and shapes that are off center",
             quote(body.groups.empty() ? body.name : body.groups.front()))});
  }
}

void warn_of_velocity_spring(const Scene& scene, const Player& player, Warnings& warnings) {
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
  for (EntityId id = 0; id < scene.first_player(); ++id) warn_of_body(scene[id], warnings);
  for (const Player& player : scene.scenario().players) {
    if (player.carry.model == Model::velocity_spring) warn_of_velocity_spring(scene, player, warnings);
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

}  // namespace carrysim
