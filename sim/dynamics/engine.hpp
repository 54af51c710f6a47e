#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "geometry/mass.hpp"
#include "scenario/scenario.hpp"

namespace carrysim {

class Solid;

/// Which Bullet this is, such as "3.24" and "float64". Results are exact only within one build.
struct EngineBuild {
  std::string version;
  std::string precision;

  bool operator==(const EngineBuild&) const = default;
};

EngineBuild engine_build();

struct Motion {
  Pose pose;  ///< Of a dynamic body: where its center of mass is, and how its own axes are turned.
  Vec3 velocity;
  Vec3 angular_velocity;  ///< rad/s.

  bool operator==(const Motion&) const = default;
};

/// The impulse that `other` gave `body` during the last step.
struct Impact {
  EntityId body;
  EntityId other;
  Vec3 impulse;
};

/// One Bullet world, for one run. Bullet is repeatable only if no world is reused.
class Physics {
 public:
  enum class Mode {
    dynamic,
    frozen,  ///< Immovable.
    driven   ///< Immovable by contacts, and placed by us.
  };

  /// Asked when two bodies first come near. After the answer changes, call refresh_filter().
  using Filter = std::function<bool(EntityId, EntityId)>;

  Physics(const Scenario& scenario, Filter filter);
  Physics(const Physics&) = delete;
  Physics& operator=(const Physics&) = delete;
  ~Physics();

  /// `solid` is centered on the center of mass, and must outlive the body.
  void add(EntityId id, const Body& body, const Solid& solid, const MassProperties& mass);
  void remove(EntityId id);  ///< Its joints must be gone.
  void add_joint(std::size_t index, const Joint& joint);
  void remove_joint(std::size_t index);
  void refresh_filter(EntityId id);

  /// For a body that was added as dynamic. Stops it.
  void set_mode(EntityId id, Mode mode);
  Mode mode(EntityId id) const;

  void set_pose(EntityId id, const Pose& pose);

  /// A kinematic body's velocity acts on what touches it, but does not move it.
  void set_velocity(EntityId id, Vec3 linear, Vec3 angular);

  /// Whether a kinematic body keeps what is near it awake.
  void set_stirring(EntityId id, bool stirring);

  /// Lets `bearer` move into a kinematic body that rides on it, which would otherwise pin it down with
  /// infinite mass. If it is dynamic, it bears `mass` at `point` instead.
  void set_bearer(EntityId rider, EntityId bearer, Vec3 point, double mass);

  void wake(EntityId id);

  /// Acts on every step until clear_forces().
  void add_force(EntityId id, Vec3 force, Vec3 torque);
  void clear_forces();

  void step(double dt);

  Motion motion(EntityId id) const;
  bool is_asleep(EntityId id) const;

  /// Appends what moving bodies did to frozen ones in the last step.
  void collect_impacts(std::vector<Impact>& impacts) const;

 private:
  struct Engine;
  std::unique_ptr<Engine> engine_;
};

/// Whether Bullet's own continuous collision detection works for a body. It skips the others silently.
bool supports_stock_ccd(const Body& body);

}  // namespace carrysim
