#pragma once

#include <vector>

#include "scene/support.hpp"
#include "scene/world.hpp"

namespace carrysim::props {

/// Freezes bodies that come to rest, so that a pile can be climbed, and thaws them again for cause.
class Freezer {
 public:
  explicit Freezer(const Scene& scene);

  /// Thaws a body now. Unless it is a yank, the body is pushed on the next tick.
  void damage(World& world, EntityId id, const Incident& hit);

  /// Before the physics step, once velocities are damped.
  void apply_pushes(World& world);

  /// Last in the tick, since it would not learn of a later move.
  void update(World& world);

 private:
  struct Push {
    EntityId id;
    Tick due;
    Vec3 velocity;
  };

  void survey(const World& world);
  void thaw_on_impact(World& world);
  bool has_come_to_rest(const World& world, EntityId id);
  Reason reason_to_thaw(const World& world, EntityId id) const;

  IdSet freezables_;
  IdSet unfrozen_;  ///< Of those.
  std::vector<Tick> slow_ticks_;
  std::vector<Push> pushes_;
  bool weighs_loads_ = false;
  Contacts contacts_;
  Support support_;
  IdSet in_hand_;  ///< Held, or jointed to what is.
  std::vector<double> loads_;
};

}  // namespace carrysim::props
