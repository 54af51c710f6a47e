#pragma once

#include <vector>

#include "scene/contacts.hpp"
#include "scene/world.hpp"

namespace carrysim {

/// Freezes bodies that come to rest, so that a pile can be climbed, and thaws them again for cause.
class Freezer {
 public:
  explicit Freezer(const Scene& scene);

  /// Thaws a body now. Unless it is a yank, the body is pushed on the next tick.
  void damage(World& world, EntityId id, const Incident& hit);

  /// Before the physics step, once velocities are damped.
  void apply_pushes(World& world);

  /// After the physics step.
  void update(World& world);

 private:
  struct Freezable {
    EntityId id;
    const FreezeSettings* settings;
    Tick slow_ticks = 0;
  };

  struct Push {
    EntityId id;
    Tick due;
    Vec3 velocity;
  };

  void survey(const World& world);
  void thaw_on_impact(World& world);
  bool has_come_to_rest(const World& world, Freezable& body) const;
  Reason reason_to_thaw(const Freezable& body) const;

  std::vector<Freezable> freezables_;
  std::vector<Push> pushes_;
  bool weighs_loads_ = false;
  Contacts contacts_;
  std::vector<bool> supported_;
  std::vector<bool> in_hand_;  ///< Held, or jointed to what is.
  std::vector<double> loads_;
};

}  // namespace carrysim
