#pragma once

#include <map>

#include "scene/world.hpp"

namespace carrysim::carry {

/// What models have changed about held bodies, to be undone when the last carrier lets go.
class HeldChanges {
 public:
  struct Damping {
    double linear;  ///< 1/s.
    double angular;
  };

  explicit HeldChanges(World& world) : world_(world) {}

  void set_mass(EntityId body, double mass) {
    if (!changes_[body].mass) changes_[body].mass = world_.mass(body).mass;
    world_.set_mass(body, mass);
  }

  void set_gravity_scale(EntityId body, double scale) {
    if (!changes_[body].gravity_scale) changes_[body].gravity_scale = world_.gravity_scale(body);
    world_.set_gravity_scale(body, scale);
  }

  void set_layers(const HeldLayers& layers) {
    changes_[layers.body].has_layers = true;
    world_.set_layers(layers.body, layers);
  }

  void set_damping(EntityId body, Damping damping) { changes_[body].damping = damping; }

  std::optional<Damping> damping(EntityId body) const {
    const auto found = changes_.find(body);
    return found != changes_.end() ? found->second.damping : std::nullopt;
  }

  void undo(EntityId body) {
    const auto undone = changes_.extract(body);
    if (undone.empty()) return;
    const Changes& changes = undone.mapped();
    if (changes.mass) world_.set_mass(body, *changes.mass);
    if (changes.gravity_scale) world_.set_gravity_scale(body, *changes.gravity_scale);
    if (changes.has_layers) world_.set_layers(body, std::nullopt);
  }

 private:
  struct Changes {
    std::optional<double> mass;           ///< As it was.
    std::optional<double> gravity_scale;  ///< Likewise.
    std::optional<Damping> damping;       ///< As it is.
    bool has_layers = false;
  };

  World& world_;
  std::map<EntityId, Changes> changes_;
};

}  // namespace carrysim::carry
