#pragma once

#include "trace/trace.hpp"

// What a full trace and a golden both say of a scene.
namespace carrysim::trace {

/// All that is needed to draw an entity and to judge its metrics, with piles already generated.
Node describe(const Scene& scene, EntityId id);

/// The entities whose states the scenario wants stored.
IdSet stored_entities(const Scene& scene);

/// The opening brace, and the members up to `build`.
std::string opening(int format, int revision, const std::string& scenario, double tick_rate,
                    const dynamics::EngineBuild& build);
std::string opening(int format, const Scene& scene);

/// A further member of the outermost object. See append_json() for `open_levels`.
void append_member(std::string& text, const char* key, const Node& value, int open_levels);

}  // namespace carrysim::trace
