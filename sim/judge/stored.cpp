#include "judge/stored.hpp"

#include "core/text.hpp"
#include "load/catalog.hpp"
#include "load/load.hpp"
#include "trace/playback.hpp"

namespace carrysim::judge {

Scenario scenario_of(const trace::Trace& trace, const load::Resources& resources) {
  return scenario_from(load::without_custom_models(trace.settings), resources);
}

checks::Findings check_trace(const trace::Trace& trace, const Scene& scene, const RunOptions& options) {
  const Scenario& scenario = scene.scenario();
  if (scenario.trace.every != 1 || scenario.trace.bodies) {
    throw InputError(
        {}, "the trace was thinned by its scenario's 'trace' key, and checks need every tick of every body");
  }
  std::vector<EntityId> ids;
  for (const std::string& name : trace.names) ids.push_back(scene.find(name));

  trace::Playback playback(frames_of(trace), ids, scene.size());
  Snapshot& snapshot = playback.snapshot();
  for (const trace::NamedEvent& event : trace.events) {
    const auto type = enum_named<EventType>(event_names, event.type);
    const Reason reason = enum_named<Reason>(reason_names, event.reason).value_or(Reason::none);
    if (type)
      snapshot.events.push_back({event.tick, *type, scene.find(event.body), scene.find(event.player), reason,
                                 event.step, scene.find(event.other)});
  }
  IdSet changed(scene.size());
  const auto next = [&, tick = Tick{0}]() mutable -> const Snapshot* {
    if (tick > std::min(trace.last_tick(), scenario.last_tick())) return nullptr;
    changed.clear();
    playback.seek(tick++, changed);
    for (const EntityId id : changed) {
      State& state = snapshot.states[id];
      // The checks trust these links, which an edited trace may have crossed.
      std::erase_if(state.carriers, [&](EntityId carrier) { return scene[carrier].player == nullptr; });
      state.pose = scene[id].centered(state.pose);
    }
    return &snapshot;
  };
  return judge_snapshots(scene, next, options).findings;
}

checks::Findings check_trace(const trace::Trace& trace) {
  const Scenario scenario = scenario_of(trace);
  return check_trace(trace, Scene(scenario));
}

}  // namespace carrysim::judge
