#include "scene/scene.hpp"

namespace carrysim::inline scene {
namespace {

std::uint64_t mask_of(const std::vector<Ref>& layers) {
  std::uint64_t mask = 0;
  for (const Ref& layer : layers) mask |= std::uint64_t{1} << layer.id();
  return mask;
}

Entity make_entity(const Shape& shape, const Layers& layers, const geometry::MassProperties& mass = {}) {
  return {.mass = mass,
          .solid = geometry::Solid(shape, mass.center),
          .layers = mask_of(layers.member_of),
          .collides_with = layers.collides_with ? mask_of(*layers.collides_with) : ~std::uint64_t{0}};
}

}  // namespace

Shape shape_of(const Player& player, bool crouched) {
  if (player.bodiless) return {};
  const double height = player.height_when(crouched);
  return Compound{{Part{Capsule{player.radius, height}, up * (height / 2)}}};
}

Scene::Scene(const Scenario& scenario) : scenario_(scenario) {
  entities_.reserve(scenario.bodies.size() + scenario.players.size());
  for (const Body& body : scenario.bodies) {
    Entity& entity =
        entities_.emplace_back(make_entity(body.shape, body.layers, geometry::mass_properties(body)));
    entity.body = &body;
    // In Godot, the mask of what cannot be pushed keeps nothing out.
    if (world().rules == PhysicsRules::godot && !entity.is_checked())
      entity.collides_with = ~std::uint64_t{0};
    if (body.carryable) entity.ignores_when_carried = mask_of(body.carryable->ignore_layers_when_carried);
  }
  for (const Player& player : scenario.players) {
    Entity& entity = entities_.emplace_back(make_entity(shape_of(player), player.layers));
    entity.player = &player;
    entity.crouched_solid.emplace(shape_of(player, true));
  }
  for (EntityId id = 0; id < size(); ++id) by_name_.push_back(id);
  std::ranges::sort(by_name_, {}, [&](EntityId id) {
    return std::pair<bool, std::string_view>(id >= first_player(), entities_[id].name());
  });
}

EntityId Scene::find(std::string_view name) const {
  const auto name_of = [&](EntityId id) -> std::string_view { return entities_[id].name(); };
  for (const auto ids :
       {std::span(by_name_).first(first_player()), std::span(by_name_).subspan(first_player())}) {
    const auto found = std::ranges::lower_bound(ids, name, {}, name_of);
    if (found != ids.end() && name_of(*found) == name) return *found;
  }
  return no_entity;
}

bool Scene::is_intangible(const Snapshot& snapshot, EntityId id) const {
  const Body* body = entities_[id].body;
  return snapshot.states[id].held() && body != nullptr && body->carryable &&
         body->carryable->disable_collision_when_carried;
}

dynamics::Collision Scene::collision_of(const Snapshot& snapshot, EntityId id) const {
  const State& state = snapshot.states[id];
  const Entity& entity = entities_[id];
  if (!state.present || entity.solid.empty()) return {};
  const auto lent = std::ranges::find(snapshot.held_layers, id, &HeldLayers::body);
  const bool is_own = lent == snapshot.held_layers.end();
  return {is_own ? entity.layers : lent->layers,
          is_own ? entity.collides_with : lent->collides_with,
          state.held() ? entity.ignores_when_carried : 0,
          !entity.is_checked(),
          is_intangible(snapshot, id),
          state.passes_through,
          world().rules == PhysicsRules::godot};
}

bool Scene::may_collide(const Snapshot& snapshot, EntityId a, EntityId b) const {
  return meet(a, collision_of(snapshot, a), b, collision_of(snapshot, b));
}

}  // namespace carrysim::inline scene
