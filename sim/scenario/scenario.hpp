#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "scenario/engines.hpp"
#include "scenario/player.hpp"
#include "scenario/recorded.hpp"

namespace carrysim::inline scenario {

inline constexpr int scenario_format = 1;

struct FrameSettings {
  std::optional<double> rate;   ///< Hz. If empty, nothing is drawn, and the rest has no effect.
  double unevenness = 0;        ///< A share of a frame's length.
  double hitch_rate = 0;        ///< 1/s.
  double hitch_duration = 0.1;  ///< s.
  int max_ticks = 8;
  bool interpolation = false;

  bool operator==(const FrameSettings&) const = default;
};

struct WorldSettings {
  EngineName engine = EngineName::bullet;
  JoltSettings jolt;
  double tick_rate = 60;  ///< Hz.
  int substeps = 1;
  Vec3 gravity{0, -9.8, 0};
  int seed = 1;
  std::optional<int> solver_iterations;
  double ambient_damping = 0;                     ///< 1/s.
  std::optional<bool> jiggle;                     ///< If empty, each body decides.
  std::optional<double> ambient_angular_damping;  ///< 1/s. If empty, `ambient_damping`.
  PhysicsRules rules = PhysicsRules::carrysim;
  FrameSettings frames;

  /// How deep the engine lets one body rest in another, in meters.
  double slop() const { return engine == EngineName::jolt ? jolt.penetration_slop : 0; }

  double dt() const { return 1 / tick_rate; }
  Tick ticks(double seconds) const { return std::llround(seconds * tick_rate); }
};

/// What the timeline can do to the world.
namespace incident {

struct Remove {
  Ref target;
};
struct Spawn {
  Ref target;
};
struct Teleport {
  Ref target;
};
struct Impulse {
  Ref target;
};
struct Damage {
  Ref target;
};
struct Detach {
  Ref target;  ///< A joint, or a body. The loader turns `ids` into indices of joints.
};

}  // namespace incident

enum class DamageType { hit, yank };

struct Incident {
  double at = 0;  ///< s.
  std::variant<std::monostate, incident::Remove, incident::Spawn, incident::Teleport, incident::Impulse,
               incident::Damage, incident::Detach>
      action;
  std::optional<Vec3> position;
  std::optional<Vec3> rotation;  ///< Degrees.
  std::optional<double> yaw;     ///< Degrees.
  bool with_load = false;
  Vec3 linear;   ///< N·s.
  Vec3 angular;  ///< N·m·s.
  double amount = 0;
  Vec3 direction;
  DamageType type = DamageType::hit;
  Location where;
};

/// A named point of the level.
struct Marker {
  std::string name;
  Location where;
  Vec3 position;
};

struct TraceSettings {
  int every = 1;
  std::optional<std::vector<Ref>> bodies;
};

struct Tolerance {
  double position = 0.001;  ///< m.
  double rotation = 0.1;    ///< Degrees.
};

/// Where the motion that is judged comes from, which sets what its snapshots can tell.
enum class Source { simulation, recording, recording_without_carriers };

/// A validated scenario with its piles generated and its names resolved. Constant once loaded.
struct Scenario {
  std::string name;
  Location where;
  int format = scenario_format;
  std::string description;
  std::vector<std::string> tags;
  double duration = 0;  ///< s.
  WorldSettings world;
  std::vector<Body> bodies;  ///< These three are in order of height at the start.
  std::vector<Player> players;
  std::vector<Joint> joints;
  std::vector<Marker> markers;  ///< In name order.
  std::vector<Pile> piles;
  std::vector<Incident> timeline;  ///< In time order.
  Limits limits;
  std::vector<Expectation> expect;
  std::vector<FailurePattern> expect_failure;
  std::vector<FailurePattern> allow_failure;
  std::optional<std::vector<std::string>> expect_warning;
  TraceSettings trace;
  Tolerance tolerance;
  bool golden = true;
  std::vector<Recorded> recorded;

  std::vector<std::string> layer_names;  ///< A layer's Ref holds its index here.
  std::vector<Diagnostic> ignored_keys;  ///< Written, but of no use to the carry models that were chosen.
  Source source = Source::simulation;

  bool is_recorded() const { return source != Source::simulation; }
  Tick last_tick() const { return std::max<Tick>(1, world.ticks(duration)); }

  /// The tick at a time of the run, where infinity is its end.
  Tick tick_at(double seconds) const { return std::isinf(seconds) ? last_tick() : world.ticks(seconds); }
};

}  // namespace carrysim::inline scenario
