#include <fmt/core.h>

#include <set>

#include "checks/detector.hpp"
#include "checks/script_causes.hpp"

namespace carrysim::checks {
namespace {

std::string why_refused(const Scene& scene, const Event& refusal) {
  const std::string body = refusal.body == no_entity ? "" : scene[refusal.body].name();
  switch (refusal.reason) {
    case Reason::out_of_range: return body + " is out of range";
    case Reason::behind_wall: return body + " is behind a wall; 'grab_through_walls: true' allows that";
    case Reason::not_carryable: return body + " is not carryable";
    case Reason::absent: return body + " is not in the world";
    case Reason::hands_full: return "the player already holds another body";
    case Reason::max_carriers: return body + " takes no more carriers";
    default: return "nothing in range can be picked up";
  }
}

std::string what_happened(const Scene& scene, const std::vector<Event>& events, std::size_t index) {
  switch (events[index].reason) {
    case Reason::timeout: return "timed out";
    case Reason::no_route:
    case Reason::no_footing:
    case Reason::too_far: return "found no route";
    case Reason::absent: return "aims at a body that is not in the world";
    case Reason::not_begun: return "had not begun when the run ended";
    case Reason::grab_refused: return "was refused: " + why_refused(scene, events[index > 0 ? index - 1 : 0]);
    default: return "had not finished when the run ended";
  }
}

/// Empty if the script or the timeline ended the hold.
std::string_view why_let_go(Reason reason) {
  switch (reason) {
    case Reason::leash_break: return "the leash broke";
    case Reason::too_far: return "it got too far from the hand";
    case Reason::snagged: return "it snagged";
    case Reason::stood_on: return "the player stood on it";
    case Reason::overload: return "its joint snapped";
    case Reason::model: return "the carry model let go";
    default: return {};
  }
}

/// Finds steps that fail, and holds that end by themselves when the scenario does not ask for that.
class ScriptCheck final : public Detector {
 public:
  explicit ScriptCheck(const Evidence& evidence) : Detector(evidence) {}

  void observe(const Snapshot& snapshot) override { read_events(snapshot, snapshot.tick - 1); }
  void finish(const Snapshot& last) override { read_events(last, last.tick); }

 private:
  void read_events(const Snapshot& snapshot, Tick until) {
    for (; next_event_ < snapshot.events.size() && snapshot.events[next_event_].tick <= until;
         ++next_event_) {
      const Event& event = snapshot.events[next_event_];
      if (event.player < scene_.first_player() || event.player >= scene_.size() ||
          !LimitsAt(scene_, event.tick).script(event.player))
        continue;
      if (event.type == EventType::step_failed) fail_step(snapshot, next_event_);
      if (event.type == EventType::released && event.body < scene_.size()) judge_release(event);
    }
  }

  void fail_step(const Snapshot& snapshot, std::size_t index) {
    const Event& event = snapshot.events[index];
    if (!failed_steps_.emplace(event.player, event.step).second) return;
    const Step* step = find_step(scene_[event.player].player->script, event.step);
    std::string message = fmt::format("step {} of {} {}", event.step, scene_[event.player].name(),
                                      what_happened(scene_, snapshot.events, index));
    if (step != nullptr && std::holds_alternative<action::WalkTo>(step->action) &&
        event.reason != Reason::not_begun && event.reason != Reason::absent) {
      const bool is_stuck = event.reason == Reason::timeout || event.reason == Reason::unfinished;
      message += ": " + (is_stuck ? describe_stuck_walk(scene_, snapshot, event.player, *step)
                                  : describe_missing_route(scene_, snapshot, event, *step));
    }
    ledger_.add(event.player, no_entity,
                {.check = Check::script,
                 .tick = event.tick,
                 .message = message,
                 .where = step != nullptr ? step->where : Location{}});
  }

  void judge_release(const Event& release) const {
    const std::string_view why = why_let_go(release.reason);
    if (why.empty() || asks_for_drop(scene_, release) ||
        !ledger_.is_new(Check::script, release.player, release.body))
      return;
    ledger_.add(
        release.player, release.body,
        {.check = Check::script,
         .tick = release.tick,
         .message = fmt::format(
             "{} lost hold of {}: {} (if that is meant, expect {{event: released, reason: {}}})",
             scene_[release.player].name(), scene_[release.body].name(), why, name_of(release.reason))});
  }

  std::size_t next_event_ = 0;
  std::set<std::pair<EntityId, int>> failed_steps_;
};

}  // namespace

std::unique_ptr<Detector> detect_script(const Evidence& evidence) {
  return std::make_unique<ScriptCheck>(evidence);
}

}  // namespace carrysim::checks
