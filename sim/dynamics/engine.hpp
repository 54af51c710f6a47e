#pragma once

#include <memory>
#include <string>

#include "core/interface.hpp"
#include "core/motion.hpp"
#include "dynamics/definitions.hpp"
#include "dynamics/drive.hpp"

namespace carrysim::dynamics {

enum class Mode {
  dynamic,
  frozen,  ///< Immovable.
  driven   ///< Immovable by contacts, and placed by us.
};

/// Where a player stands. If that is a dynamic body, it bears `mass` at `point`, and not the capsule.
struct Footing {
  EntityId ground = no_entity;
  Vec3 point;
  double mass = 0;
};

/// What others feel of a deck or a player during a step. It does not move the body: set_pose() does.
struct SurfaceMotion {
  Vec3 linear;
  Vec3 angular;
  bool is_moving = false;  ///< So that what is near it cannot sleep.
  Footing footing;
};

/// The impulse that the moving body `other` gave the frozen `body` during a step.
struct Impact {
  EntityId body;
  EntityId other;
  Vec3 impulse;
};

/// A point at which a watched body was pressed during a step.
struct Touch {
  EntityId body;
  EntityId other;
  Vec3 point;
  Vec3 normal;     ///< Out of `other`.
  double impulse;  ///< On `body`, along the normal, in N·s.
};

/// One physics world, for one run. The same calls must give the same bits. What is beyond an engine throws
/// std::domain_error, with words for the user.
class Engine : public Interface {
 public:
  virtual void add(EntityId id, const BodyDef& body) = 0;
  virtual void remove(EntityId id) = 0;  ///< Its joints must be gone.
  virtual void add_joint(std::size_t index, const JointDef& joint) = 0;
  virtual void remove_joint(std::size_t index) = 0;

  virtual void set_collision(EntityId id, const Collision& collision) = 0;
  virtual void set_mode(EntityId id, Mode mode) = 0;  ///< For a body that was added as dynamic. Stops it.
  virtual void set_pose(EntityId id, const Pose& pose) = 0;
  virtual void set_velocity(EntityId id, Vec3 linear, Vec3 angular) = 0;
  virtual void set_surface_motion(EntityId id, const SurfaceMotion& motion) = 0;
  virtual void wake(EntityId id) = 0;
  virtual void set_mass(EntityId id, const geometry::MassProperties& mass) = 0;  ///< About the same axes.
  virtual void set_gravity_scale(EntityId id, double scale) = 0;
  virtual void set_watched(EntityId id, bool watched) = 0;

  /// Acts on every step until clear_forces().
  virtual void add_force(EntityId id, Vec3 force, Vec3 torque) = 0;
  virtual void clear_forces() = 0;

  /// Fills in the impulses of `drives`, each of which has a dynamic body. With WorldDef::reports_impacts, it
  /// appends to `impacts`.
  virtual void step(double dt, std::span<Drive> drives, std::vector<Impact>& impacts) = 0;

  // Of the step just made.
  virtual void collect_touches(std::vector<Touch>& touches) = 0;  ///< Appends those of watched bodies.
  virtual JointImpulse joint_impulse(std::size_t index) const = 0;

  /// Makes a body ready for find_gaps(), in place of any earlier one with its id.
  virtual void add_probe(EntityId id, const BodyDef& body) = 0;

  /// Appends the separation of each pair of pieces within `range`, by the engine's own query.
  virtual void find_gaps(const Placed& a, const Placed& b, double range,
                         std::vector<geometry::Separation>& found) = 0;

  virtual Mode mode(EntityId id) const = 0;
  virtual Motion motion(EntityId id) const = 0;
  virtual bool is_asleep(EntityId id) const = 0;
};

/// Such as "3.24" and "float64". Results are exact only within one build.
struct EngineBuild {
  EngineName name = EngineName::bullet;
  std::string version;
  std::string precision;

  bool operator==(const EngineBuild&) const = default;
};

/// "Bullet 3.24 float64".
std::string to_string(const EngineBuild& build);

/// A row of the table of engines.
struct EngineType {
  EngineBuild build;
  std::unique_ptr<Engine> (*make)(const WorldDef&);

  /// Whether its own continuous collision detection works for a body. It skips the others silently.
  bool (*supports_stock_ccd)(const Body&) = [](const Body&) { return true; };

  /// Throws std::domain_error, with the cause and the cure, if this machine cannot run it.
  void (*require)() = [] {};

  /// Whether it would run with nothing more installed.
  bool (*is_at_hand)() = [] { return true; };
};

const EngineType& engine_type(EngineName name);

}  // namespace carrysim::dynamics
