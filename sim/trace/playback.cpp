#include "trace/playback.hpp"

#include <map>

#include "core/overloaded.hpp"
#include "trace/fields.hpp"

namespace carrysim::trace {

Playback::Playback(const Trace& trace, const std::vector<std::string>& names)
    : trace_(trace), snapshot_{.states = std::vector<State>(names.size())} {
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
  snapshot_.tick = tick;
  for (; next_ < trace_.frames.size() && trace_.frames[next_].tick <= tick; ++next_) {
    for (const auto& [own_id, state] : trace_.frames[next_].changes) {
      const EntityId id = ids_[own_id];
      if (id == no_entity) continue;
      snapshot_.states[id] = state;
      for_each_field(translate, snapshot_.states[id]);
      changed.push_back(id);
    }
  }
}

}  // namespace carrysim::trace
