#include "platform/processes/post_mortem.hpp"

#include <fmt/core.h>

#include <cstring>
#include <set>
#include <vector>

#include "core/text.hpp"

namespace carrysim::platform {
namespace {

/// A wild write may have taken the terminator.
std::string text_of(const CallNote::Text& text) { return {text.data(), ::strnlen(text.data(), text.size())}; }

std::string occasion_of(const CallNote& note) {
  const std::string scenario = text_of(note.scenario);
  return scenario.empty() ? "while it was being loaded"
                          : fmt::format("in the scenario {}, at tick {}", quote(scenario), note.tick);
}

}  // namespace

std::string stall_of(double time_limit) {
  return fmt::format("did not return within the time limit of {} s", exact(time_limit));
}

std::string accusation(const CallNotes& notes, const std::string& deed) {
  const auto suspicion = [](const CallNote& note) {
    return note.at_fault ? 3 : note.in_call ? 2 : note.calls > 0 ? 1 : 0;
  };
  int worst = 1;
  for (const CallNote& note : notes) worst = std::max(worst, suspicion(note));
  std::vector<const CallNote*> suspects;
  for (const CallNote& note : notes) {
    if (suspicion(note) == worst) suspects.push_back(&note);
  }

  const bool is_certain =
      !suspects.empty() && suspects.front()->in_call && (worst == 3 || suspects.size() == 1);
  std::set<std::string> lines;
  for (const CallNote* note : suspects) {
    lines.insert(
        fmt::format("{} {}{}", text_of(note->callee), is_certain ? deed + ", " : "", occasion_of(*note)));
  }
  const std::vector<std::string> sorted(lines.begin(), lines.end());
  if (is_certain) return join(sorted, "; ");
  return fmt::format("something {}, perhaps a plugin's own thread or memory that it damaged; last called: {}",
                     deed, sorted.empty() ? "no plugin" : join(sorted, "; "));
}

}  // namespace carrysim::platform
