#pragma once

#include "judge/run.hpp"
#include "load/load.hpp"
#include "support/matchers.hpp"
#include "support/recording.hpp"
#include "support/sandbox.hpp"
#include "trace/reader.hpp"

namespace carrysim::test {

inline Run traced_run(const std::string& yaml, const Overrides& overrides = {}) {
  const Scenario scenario = parse_scenario(yaml, "s.yaml", overrides);
  return run_scene(Scene(scenario), {.write_trace = true});
}

inline Trace trace_of(const std::string& yaml, const Overrides& overrides = {}) {
  return parse_trace(traced_run(yaml, overrides).trace, "s.json");
}

/// The stored state of a body at a tick at which it moves.
inline State& stored(Trace& trace, const std::string& name, std::size_t tick) {
  for (auto& [id, state] : trace.frames.at(tick).changes) {
    if (trace.names[id] == name) return state;
  }
  throw std::invalid_argument(name + " is not in that frame");
}

}  // namespace carrysim::test
