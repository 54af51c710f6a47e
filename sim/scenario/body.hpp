#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "scenario/rules.hpp"
#include "scenario/shape.hpp"

// Bodies, joints and piles. Each field is a scenario key, which keys/body_keys.cpp explains.
namespace carrysim::inline scenario {

/// The published jiggle, which fills in what a body that jiggles leaves out.
inline constexpr double usual_jiggle_frequency = 1.5;  // Hz.
inline constexpr double usual_jiggle_amount = 0.2;     // N·s.

/// The published damping of a held body, for the models that ask for it.
inline constexpr double usual_carry_damping = 8;  // 1/s.

struct CarryableSettings {
  int max_carriers = 0;                 ///< 0 is no limit.
  std::optional<double> carry_damping;  ///< 1/s.
  double normal_damping = 0.1;          ///< 1/s.
  bool disable_collision_when_carried = false;
  std::vector<Ref> ignore_layers_when_carried;
  std::optional<double> jiggle_frequency;  ///< Hz.
  std::optional<double> jiggle_amount;     ///< N·s.
  bool has_glow = false;
  Vec3 glow_color{0, 1, 1};
  double glow_energy = 0.5;
  double hum_volume_db = -80;
  std::string hum_audio;
};

struct FreezeSettings {
  bool forced_sleep = true;
  double linear_speed = 0.1;      ///< m/s.
  double angular_speed = 8;       ///< °/s.
  double delay = 0.1;             ///< s.
  double push_speed = 2;          ///< m/s.
  double speed_per_damage = 0.1;  ///< m/s.
  bool thaw_unsupported = true;
  double thaw_impact = infinity;  ///< N·s.
  double thaw_load = infinity;    ///< kg.
};

/// Whose way it is to combine friction and bounce, to match layers, and to fill in a body's defaults.
enum class PhysicsRules { carrysim, godot };

/// Whether a body's damping is added to the world's, or stands in its place.
enum class DampingMode { combine, replace };

/// Two things meet only if each is on a layer that the other collides with.
struct Layers {
  std::vector<Ref> member_of{Ref{"default"}};
  std::optional<std::vector<Ref>> collides_with;  ///< Every layer, if left out.
};

enum class Ease { linear, in, out, smooth };

struct Keyframe {
  double at = 0;  ///< s.
  std::optional<Vec3> position;
  std::optional<Vec3> rotation;  ///< Degrees.
  Ease ease = Ease::linear;
};

/// What a kinematic body does about a dynamic body or a player in its way.
enum class WhenBlocked { push, stop };

enum class BodyType { dynamic, fixed, kinematic };

/// Continuous collision detection: none, ours, or Bullet's own.
enum class Ccd { off, on, stock };

struct Body {
  std::string name;
  Location where;
  BodyType type = BodyType::dynamic;
  Shape shape;
  ShapeFile collider;  ///< The node of a Godot scene that the loader takes `shape` from, if any.
  Vec3 position;
  std::optional<Place> below;  ///< The loader turns it into `position`.
  Vec3 rotation;               ///< Degrees.
  Vec3 velocity;               ///< m/s.
  Vec3 angular_velocity;       ///< °/s.
  std::vector<Keyframe> path;
  bool loop = false;
  WhenBlocked when_blocked = WhenBlocked::push;
  double mass = 1;  ///< kg.
  std::optional<Vec3> center_of_mass;
  double gravity_scale = 1;
  double angular_damping = 0.1;  ///< 1/s.
  double linear_damping = 0;     ///< 1/s.
  DampingMode linear_damping_mode = DampingMode::combine;
  DampingMode angular_damping_mode = DampingMode::combine;
  double friction = 0.8;
  double restitution = 0;
  bool rough = false;
  bool absorbent = false;
  Ccd ccd = Ccd::off;
  Layers layers;
  std::optional<CarryableSettings> carryable;
  std::optional<FreezeSettings> freeze;
  bool ray_support = false;
  bool kinematic_at_rest = false;
  std::optional<double> grid_snap;  ///< m.
  Limits limits;

  std::vector<std::string> groups;  ///< The pile that generated it, then the ragdoll, if any.
  bool spawned_later = false;

  /// Of its origin.
  Pose start() const { return {position, from_euler(rotation)}; }
};

enum class JointType { ball, hinge, cone, fixed, slider };

// These two are in a slider's meters and newtons, or in a hinge's degrees and newton meters.

struct JointMotor {
  double speed = 0;
  double max_force = 0;
};

struct JointSpring {
  double stiffness = 0;  ///< Of a hinge, for each radian, as is the next.
  double damping = 0;
  double rest = 0;
};

struct Joint {
  std::string name;
  Location where;
  JointType type = JointType::ball;
  Ref body;
  Ref other;
  Vec3 anchor;                                 ///< In the world, at the start.
  Vec3 axis = up;                              ///< In the world, at the start.
  std::optional<std::array<double, 2>> range;  ///< Degrees, or a slider's meters.
  double swing = 45;                           ///< Degrees.
  double twist = 45;                           ///< Degrees.
  double friction = 0;                         ///< N·m, or a slider's N.
  bool collide = false;
  std::optional<JointMotor> motor;
  std::optional<JointSpring> spring;
  double break_force = infinity;   ///< N.
  double break_torque = infinity;  ///< N·m.

  bool generated = false;

  bool is_powered() const { return motor || spring; }
  bool can_break() const { return std::isfinite(break_force) || std::isfinite(break_torque); }
};

enum class PieceKind { box, sphere, capsule, cylinder, hull, compound, ragdoll };
enum class Arrangement { heap, stack };

struct Pile {
  std::string name;
  Location where;
  int count = 0;
  Arrangement arrangement = Arrangement::heap;
  Vec3 position;
  std::vector<PieceKind> pieces{PieceKind::hull, PieceKind::compound};
  std::array<double, 2> size{0.4, 0.8};  ///< m.
  double flatness = 0.4;
  double radius = 1;  ///< m.
  double tilt = 20;   ///< Degrees.
  std::array<int, 2> columns{1, 1};
  double gap = 0;  ///< m.
  Body piece;      ///< What every piece shares. With a shape, every piece has that shape.
};

}  // namespace carrysim::inline scenario
