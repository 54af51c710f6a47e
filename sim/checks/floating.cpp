#include "checks/floating.hpp"

#include "checks/limits.hpp"
#include "scene/support.hpp"

namespace carrysim {
namespace {

constexpr double rest_time = 0.5;        // s.
constexpr double rest_distance = 0.001;  // m.

}  // namespace

void FloatingCheck::observe(const Frame& frame, const Contacts& contacts, Ledger& ledger) {
  if (scene_.world().gravity == Vec3{}) return;
  for (EntityId id = 0; id < scene_.size(); ++id)
    supported_[id] = !scene_[id].is(BodyType::dynamic) || frame.states[id].held();
  spread_support(frame, contacts, supported_);

  for (EntityId id = 0; id < scene_.first_player(); ++id) {
    const State& state = frame.states[id];
    Rest& rest = rests_[id];
    if (supported_[id] || !state.present || length(state.pose.position - rest.position) > rest_distance) {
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
