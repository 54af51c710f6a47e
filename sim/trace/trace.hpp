#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/node.hpp"
#include "core/text.hpp"
#include "dynamics/engine.hpp"
#include "scenario/scenario.hpp"
#include "scene/snapshot.hpp"

namespace carrysim::trace {

inline constexpr int trace_format = 1;

/// Goes up with each release that makes an unchanged scenario run differently.
inline constexpr int simulation_revision = 2;

/// An event by names, so that it can be compared across traces and releases.
struct NamedEvent {
  Tick tick = 0;
  std::string type;
  std::string body;
  std::string player;
  std::string reason;
  int step = 0;
  std::string other;

  bool operator==(const NamedEvent&) const = default;
};

struct StoredFrame {
  Tick tick = 0;
  std::vector<std::pair<EntityId, State>> changes;
};

/// For each body or player, a value for each metric.
using MetricTable = std::map<std::string, std::map<std::string, double>>;

/// A trace that was read from JSON.
struct Trace {
  int revision = 1;  ///< Of the simulation. The first did not record it.
  std::string scenario;
  double tick_rate = 0;
  dynamics::EngineBuild build;
  Node settings;
  std::vector<std::string> names;   ///< What the EntityIds in `frames` stand for.
  std::vector<StoredFrame> frames;  ///< Never empty, and in rising order from tick 0.
  std::vector<NamedEvent> events;
  MetricTable metrics;
  MetricTable limits;
  bool passed = true;  ///< Its own checks.

  Tick last_tick() const { return frames.back().tick; }

  /// The number under `section.key` in the settings, or `fallback`.
  double setting(std::string_view section, std::string_view key, double fallback) const {
    const Node* map = settings.find(section);
    const Node* value = map != nullptr ? map->find(key) : nullptr;
    return value != nullptr ? parse_number(value->text).value_or(fallback) : fallback;
  }
};

}  // namespace carrysim::trace
