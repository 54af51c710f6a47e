#include "trace/playback.hpp"

#include "core/overloaded.hpp"
#include "load/catalog.hpp"
#include "load/load.hpp"
#include "trace/fields.hpp"

namespace carrysim {
namespace {

template <class Enum, std::size_t N>
std::optional<Enum> enum_named(const std::array<std::string_view, N>& names, const std::string& name) {
  const auto* const found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

/// The checks trust these links, which an edited trace may have crossed.
void drop_false_links(const Scene& scene, State& state) {
  std::erase_if(state.carriers, [&](EntityId id) { return scene[id].player == nullptr; });
}

}  // namespace

Playback::Playback(const Trace& trace, const std::vector<std::string>& names)
    : trace_(trace), frame_{.states = std::vector<State>(names.size())} {
  std::map<std::string_view, EntityId> index;
  for (EntityId id = 0; id < names.size(); ++id) index.emplace(names[id], id);
  for (const std::string& name : trace.names) ids_.push_back(index.contains(name) ? index[name] : no_entity);
}

std::optional<Tick> Playback::next_tick() const {
  return next_ < trace_.frames.size() ? std::optional(trace_.frames[next_].tick) : std::nullopt;
}

void Playback::seek(Tick tick, std::vector<EntityId>& changed) {
  const auto translate = Overloaded{
      [&](const Field&, EntityId& id) { id = id == no_entity ? id : ids_[id]; },
      [&](const Field&, std::vector<EntityId>& ids) {
        for (EntityId& id : ids) id = ids_[id];
        std::erase(ids, no_entity);
        std::ranges::sort(ids);
      },
      [](const Field&, const auto&) {},
  };
  frame_.tick = tick;
  for (; next_ < trace_.frames.size() && trace_.frames[next_].tick <= tick; ++next_) {
    for (const auto& [own_id, state] : trace_.frames[next_].changes) {
      const EntityId id = ids_[own_id];
      if (id == no_entity) continue;
      frame_.states[id] = state;
      for_each_field(translate, frame_.states[id]);
      changed.push_back(id);
    }
  }
}

Scenario scenario_of(const Trace& trace, const Resources& resources) {
  return scenario_from(without_custom_models(trace.settings), resources);
}

Findings check_trace(const Trace& trace, const TickObserver& observer, const Resources& resources) {
  const Scenario scenario = scenario_of(trace, resources);
  if (scenario.trace.every != 1 || scenario.trace.bodies) {
    throw InputError(
        {}, "the trace was thinned by its scenario's 'trace' key, and checks need every tick of every body");
  }
  const Scene scene(scenario);
  std::vector<std::string> names;
  for (EntityId id = 0; id < scene.size(); ++id) names.push_back(scene[id].name());

  Playback playback(trace, names);
  Frame& frame = playback.frame();
  for (const NamedEvent& event : trace.events) {
    const auto type = enum_named<EventType>(event_names, event.type);
    const Reason reason = enum_named<Reason>(reason_names, event.reason).value_or(Reason::none);
    if (type)
      frame.events.push_back(
          {event.tick, *type, scene.find(event.body), scene.find(event.player), reason, event.step});
  }
  Checker checker(scene);
  std::vector<EntityId> changed;
  for (Tick tick = 0; tick <= std::min(trace.last_tick(), scenario.last_tick()); ++tick) {
    changed.clear();
    playback.seek(tick, changed);
    for (const EntityId id : changed) {
      drop_false_links(scene, frame.states[id]);
      frame.states[id].pose = scene[id].centered(frame.states[id].pose);
    }
    checker.observe(frame);
    if (observer) observer(frame, checker);
  }
  return checker.finish(frame);
}

}  // namespace carrysim
