#include <fmt/core.h>

#include "checks/findings.hpp"
#include "core/text.hpp"

namespace carrysim::checks {
namespace {

/// Marks what `pattern` matches. False if that is nothing.
bool mark(const Scene& scene, const FailurePattern& pattern, std::vector<Failure>& failures) {
  bool found = false;
  for (Failure& failure : failures) {
    if (failure.check != pattern.check || failure.id != pattern.id) continue;
    const EntityId body = scene.find(failure.body);
    const EntityId other = scene.find(failure.other);
    // An overlap has two sides, and the user need not know which one is named first.
    if ((pattern.body.matches(body) && pattern.other.matches(other)) ||
        (other != no_entity && pattern.body.matches(other) && pattern.other.matches(body))) {
      failure.expected = found = true;
    }
  }
  return found;
}

std::string describe(const FailurePattern& pattern) {
  std::string text(name_of(pattern.check));
  if (!pattern.id.empty()) text += " " + quote(pattern.id);
  if (pattern.body) text += " of " + pattern.body.name;
  if (pattern.other) text += " with " + pattern.other.name;
  return text;
}

}  // namespace

void apply_expected_failures(const Scene& scene, Tick last_tick, Findings& findings) {
  for (const FailurePattern& pattern : scene.scenario().allow_failure)
    mark(scene, pattern, findings.failures);
  for (const FailurePattern& pattern : scene.scenario().expect_failure) {
    if (mark(scene, pattern, findings.failures)) continue;
    findings.failures.push_back(
        {.check = Check::expect_failure,
         .body = pattern.body.name,
         .other = pattern.other.name,
         .id = pattern.id,
         .tick = last_tick,
         .message = fmt::format("{} was expected to fail, and did not", describe(pattern)),
         .where = pattern.where});
  }
}

}  // namespace carrysim::checks
