#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "core/node.hpp"
#include "core/text.hpp"
#include "dynamics/engine.hpp"
#include "scenario/scenario.hpp"
#include "scene/scene.hpp"
#include "trace/grain.hpp"

namespace carrysim::trace {

inline constexpr int trace_format = 1;   ///< Every field of every frame, for users' scripts.
inline constexpr int golden_format = 2;  ///< The same run in a tenth of the size.

/// Goes up with each release that makes an unchanged scenario run differently.
inline constexpr int simulation_revision = 3;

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
  int format = trace_format;
  int revision = 1;  ///< Of the simulation. The first did not record it.
  std::string scenario;
  double tick_rate = 0;
  dynamics::EngineBuild build;
  Node settings;
  Node shapes;
  std::vector<std::string> names;  ///< The keys of `shapes`, for which the EntityIds in frames stand.
  Grain grain;
  std::vector<StoredFrame> frames;  ///< In rising order from tick 0. Empty only in the head of a TraceStream.
  std::vector<NamedEvent> events;
  MetricTable metrics;
  MetricTable limits;
  Node failures;
  bool passed = true;  ///< Its own checks.

  Tick last_tick() const { return frames.back().tick; }

  /// The number under `section.key` in the settings, or `fallback`.
  double setting(std::string_view section, std::string_view key, double fallback) const {
    const Node* map = settings.find(section);
    const Node* value = map != nullptr ? map->find(key) : nullptr;
    return value != nullptr ? parse_number(value->text).value_or(fallback) : fallback;
  }
};

/// Gives frames in order, and then null. There is at least one, and each is good until the next call.
using FrameSource = std::function<const StoredFrame*()>;

/// `trace` must outlive them.
inline FrameSource frames_of(const Trace& trace) {
  return [&trace, next = std::size_t{0}]() mutable {
    return next < trace.frames.size() ? &trace.frames[next++] : nullptr;
  };
}

struct TraceStream {
  Trace head;
  FrameSource frames;
};

}  // namespace carrysim::trace
