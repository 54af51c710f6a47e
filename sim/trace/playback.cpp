#include "trace/playback.hpp"

#include "core/overloaded.hpp"

namespace carrysim::trace {

Playback::Playback(FrameSource frames, std::vector<EntityId> ids, std::size_t count)
    : frames_(std::move(frames)),
      ids_(std::move(ids)),
      next_(frames_()),
      snapshot_{.states = std::vector<State>(count)} {}

void Playback::seek(Tick tick, IdSet& changed) {
  const auto translate = Overloaded{
      [&](const Field&, EntityId& id) { id = id == no_entity ? id : ids_[id]; },
      [&](const Field&, std::vector<EntityId>& ids) {
        if (ids.empty()) return;
        for (EntityId& id : ids) id = ids_[id];
        std::erase(ids, no_entity);
        std::ranges::sort(ids);
      },
      [](const Field&, const auto&) {},
  };
  snapshot_.tick = tick;
  for (; next_ != nullptr && next_->tick <= tick; next_ = frames_()) {
    last_tick_ = next_->tick;
    for (const auto& [own_id, state] : next_->changes) {
      const EntityId id = ids_[own_id];
      if (id == no_entity) continue;
      snapshot_.states[id] = state;
      for_each_field(translate, snapshot_.states[id]);
      changed.insert(id);
    }
  }
}

}  // namespace carrysim::trace
