#include "checks/floating.hpp"

#include "checks/limits.hpp"

namespace carrysim {
namespace {

constexpr double rest_time = 0.5;        // s.
constexpr double rest_distance = 0.001;  // m.

}  // namespace

FloatingCheck::FloatingCheck(const Scene& scene)
    : scene_(scene), due_(IdSet::all(scene.size())), rests_(scene.size()) {}

void FloatingCheck::observe(const Frame& frame, const IdSet& unsupported, Ledger& ledger) {
  frame.add_touched_to(due_);
  due_.insert(unsupported);
  for (const EntityId id : due_) {
    const State& state = frame.states[id];
    const bool supported = !unsupported.contains(id);
    due_.set(id, !supported);
    Rest& rest = rests_[id];
    if (supported || !state.present || length(state.pose.position - rest.position) > rest_distance) {
      rest = {state.pose.position};
    } else if (++rest.ticks >= scene_.world().ticks(rest_time) && LimitsAt(scene_, frame.tick).floating(id) &&
               ledger.is_new(Check::floating, id)) {
      const char* const how = state.frozen ? " is frozen" : state.asleep ? " sleeps" : " rests";
      ledger.add(id, no_entity,
                 {.check = Check::floating,
                  .tick = frame.tick,
                  .message = scene_[id].name() + how + " with nothing to hold it up"});
    }
  }
}

}  // namespace carrysim
