#include "checks/script_check.hpp"

#include <fmt/core.h>

#include "checks/limits.hpp"

namespace carrysim {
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
    case Reason::not_begun: return "had not begun when the run ended";
    case Reason::grab_refused: return "was refused: " + why_refused(scene, events[index > 0 ? index - 1 : 0]);
    default: return "had not finished when the run ended";
  }
}

}  // namespace

void check_scripts(const Scene& scene, const std::vector<Event>& events, Ledger& ledger) {
  std::set<std::pair<EntityId, int>> reported;
  for (std::size_t i = 0; i < events.size(); ++i) {
    const Event& event = events[i];
    if (event.type != EventType::step_failed || event.player < scene.first_player() ||
        event.player >= scene.size())
      continue;
    if (!LimitsAt(scene, event.tick).script(event.player) ||
        !reported.emplace(event.player, event.step).second)
      continue;
    const Step* step = find_step(scene[event.player].player->script, event.step);
    ledger.add(event.player, no_entity,
               {.check = Check::script,
                .tick = event.tick,
                .message = fmt::format("step {} of {} {}", event.step, scene[event.player].name(),
                                       what_happened(scene, events, i)),
                .where = step != nullptr ? step->where : Location{}});
  }
}

}  // namespace carrysim
