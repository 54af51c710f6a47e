#include "checks/floating.hpp"

#include "checks/limits.hpp"

namespace carrysim {
namespace {

constexpr double rest_time = 0.5;        // s.
constexpr double rest_distance = 0.001;  // m.

bool cannot_float(const Entity& entity, const State& state) {
  return !entity.is(BodyType::dynamic) || state.held();
}

}  // namespace

FloatingCheck::FloatingCheck(const Scene& scene)
    : scene_(scene), support_(scene, cannot_float), due_(IdSet::all(scene.size())), rests_(scene.size()) {}

void FloatingCheck::observe(const Frame& frame, const Contacts& contacts, Ledger& ledger) {
  if (scene_.world().gravity == Vec3{}) return;
  support_.update(frame, contacts);
  frame.add_touched_to(due_);
  due_.insert(support_.unsupported());
  for (const EntityId id : due_) {
    const State& state = frame.states[id];
    const bool supported = !support_.unsupported().contains(id);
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
