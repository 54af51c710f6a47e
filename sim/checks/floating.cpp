#include <vector>

#include "checks/detector.hpp"

namespace carrysim::checks {
namespace {

constexpr double rest_time = 0.5;        // s.
constexpr double rest_distance = 0.001;  // m.

/// Finds bodies that stay put with nothing to hold them up.
class FloatingCheck final : public Detector {
 public:
  explicit FloatingCheck(const Evidence& evidence)
      : Detector(evidence), due_(IdSet::all(scene_.size())), rests_(scene_.size()) {}

  void observe(const Snapshot& snapshot) override {
    snapshot.add_touched_to(due_);
    due_.insert(unsupported_);
    for (const EntityId id : due_) {
      const State& state = snapshot.states[id];
      const bool supported = !unsupported_.contains(id);
      due_.set(id, !supported);
      Rest& rest = rests_[id];
      if (supported || !state.present || length(state.pose.position - rest.position) > rest_distance) {
        rest = {state.pose.position};
      } else if (++rest.ticks >= scene_.world().ticks(rest_time) &&
                 LimitsAt(scene_, snapshot.tick).floating(id) && ledger_.is_new(Check::floating, id)) {
        const char* const how = state.frozen ? " is frozen" : state.asleep ? " sleeps" : " rests";
        ledger_.add(id, no_entity,
                    {.check = Check::floating,
                     .tick = snapshot.tick,
                     .message = scene_[id].name() + how + " with nothing to hold it up"});
      }
    }
  }

 private:
  /// Where and since when a body has hung without support.
  struct Rest {
    Vec3 position;
    Tick ticks = 0;
  };

  IdSet due_;  ///< Those to look at in the next snapshot, touched or not.
  std::vector<Rest> rests_;
};

}  // namespace

std::unique_ptr<Detector> detect_floating(const Evidence& evidence) {
  if (evidence.scene.world().gravity == Vec3{}) return nullptr;
  return std::make_unique<FloatingCheck>(evidence);
}

}  // namespace carrysim::checks
