#pragma once

#include <optional>

#include "scene/scene.hpp"

namespace carrysim::checks {

struct JointLimit {
  double gap;    ///< m. Infinite when the check is off.
  double angle;  ///< Degrees.
};

/// The limits in force at one tick. An entity's own rules win over the scenario's, and where both of a pair
/// have their own, the looser one does. A limit that nobody wrote is scaled to the body.
class LimitsAt {
 public:
  /// With no tick, only the rules that hold for the whole run count.
  LimitsAt(const Scene& scene, std::optional<Tick> tick) : scene_(scene), tick_(tick) {}

  bool tunneling(EntityId a, EntityId b) const;
  PenetrationLimit penetration(EntityId a, EntityId b) const;

  /// For a body that a sheet runs through. It is the thinnest part that may be all that shows on the far
  /// side.
  PenetrationLimit skewering(EntityId body, EntityId sheet) const;
  double peak_penetration(EntityId a, EntityId b) const;

  /// A shake is known only after it has lasted, so the limit from when it began still covers it.
  double jitter(EntityId id) const;
  double view_jitter(EntityId body, EntityId player) const;
  bool floating(EntityId id) const;
  double launch(EntityId id) const;
  bool lost(EntityId id) const;
  JointLimit joint(EntityId a, EntityId b) const;
  bool script(EntityId id) const;

 private:
  PenetrationLimit penetration(EntityId a, EntityId b, double width) const;
  double shake(std::optional<double> LimitRule::*key, double seconds, EntityId id, EntityId other) const;

  template <class Key>
  auto find(const Limits& rules, Key key) const;

  template <class T, class Key>
  T resolve(Key key, EntityId a, EntityId b, T fallback) const;

  const Scene& scene_;
  std::optional<Tick> tick_;
};

/// How far above a thing an entity can be and still seem to rest on it, in meters.
double resting_gap(const Entity& entity);

/// The ticks at which some rule comes into force or has just lapsed, in order.
std::vector<Tick> limit_changes(const Scene& scene);

}  // namespace carrysim::checks
