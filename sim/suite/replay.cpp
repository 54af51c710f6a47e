#include "suite/replay.hpp"

#include "load/load.hpp"
#include "trace/fields.hpp"
#include "trace/readings.hpp"

namespace carrysim::suite {
namespace {

constexpr Tick ticks_kept_around_mark = 30;

/// Passes the bytes of a value to `copy`, which either stores them or fills them in.
template <class Copy, class T>
void transfer(Copy copy, T& value) {
  if constexpr (std::is_trivially_copyable_v<T>) {
    copy(&value, sizeof(value));
  } else {
    std::size_t size = value.size();
    transfer(copy, size);
    value.resize(size);
    for (auto& item : value) transfer(copy, item);
  }
}

template <class Copy>
void transfer_entity(Copy copy, State& state, checks::Reading& reading) {
  trace::for_each_field([&](const trace::Field&, auto& member) { transfer(copy, member); }, state);
  transfer(copy, reading);
}

}  // namespace

void ReplayRecorder::observe(const Snapshot& snapshot, const checks::Checker& checker) {
  const auto write = [&](const void* bytes, std::size_t size) { file_.write(bytes, size); };
  std::vector<checks::Reading> readings = checker.readings(snapshot);
  for (EntityId id = 0; id < scene_.size(); ++id) {
    if (snapshot.touched && !snapshot.touched->contains(id) && readings[id] == readings_[id]) continue;
    State state = snapshot.states[id];
    transfer(write, id);
    transfer_entity(write, state, readings[id]);
  }
  file_.write(&no_entity, sizeof(no_entity));
  std::vector<DrawnView> views = snapshot.views;
  transfer(write, views);
  readings_ = std::move(readings);
  events_.insert(events_.end(), snapshot.events.begin() + std::ssize(events_), snapshot.events.end());
}

Replay ReplayRecorder::finish(const judge::Run& run, Tick most_states, const std::vector<Tick>& marked) {
  Scenario whole = scene_.scenario();
  whole.trace = {};
  const Scene scene(whole);
  Tick moving = 0;
  for (EntityId id = 0; id < scene.size(); ++id) moving += scene[id].is(BodyType::fixed) ? 0 : 1;
  const WorldSettings& world = scene.world();
  moving += std::llround(world.frames.rate.value_or(0) * world.dt()) * std::ssize(whole.players);
  const Tick stride = 1 + moving * run.ticks / most_states;

  trace::TraceWriter trace(scene);
  trace::ReadingsWriter readings(scene);
  Snapshot snapshot{.states = std::vector<State>(scene.size()), .events = events_};
  file_.rewind();
  const auto read = [&](void* bytes, std::size_t size) { file_.read(bytes, size); };
  for (Tick tick = 0; tick <= run.ticks; ++tick) {
    EntityId id = 0;
    for (transfer(read, id); id != no_entity; transfer(read, id))
      transfer_entity(read, snapshot.states[id], readings_[id]);
    transfer(read, snapshot.views);
    const auto is_near = [&](Tick mark) { return std::abs(tick - mark) <= ticks_kept_around_mark; };
    if (tick < run.ticks && tick % stride != 0 && std::ranges::none_of(marked, is_near)) continue;
    snapshot.tick = tick;
    trace.observe(snapshot);
    readings.observe(tick, readings_);
    for (const DrawnView& view : snapshot.views) readings.show(view);
  }
  return {trace.finish(snapshot, run.findings), readings.finish(), load::settings_of(whole)};
}

}  // namespace carrysim::suite
