#include "checks/expected_feel.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "scene/condition.hpp"

namespace carrysim::checks {
namespace {

/// Empty if there is none.
std::string shortfall_of(const Feel& feel, const Expectation& expectation) {
  std::string first_miss;
  std::vector<std::string> measured;
  for (const FeelField& field : feel_fields) {
    const std::optional<Range>& range = expectation.feel.*field.bounds;
    if (!range) continue;
    const std::optional<double>& value = feel.*field.value;
    if (!value) return fmt::format("has no {}, which needs {}", field.name, field.needs);
    const std::string unit = *field.unit == 0 ? "" : std::string(" ") + field.unit;
    measured.push_back(fmt::format("{} {:.5g}{}", field.name, *value, unit));
    if (first_miss.empty() && !range->contains(*value))
      first_miss = fmt::format("has {}, expected {}", measured.back(), describe(*range, unit));
  }
  if (!expectation.condition.negated) return first_miss;
  if (!first_miss.empty()) return "";
  return fmt::format("meets {} with {}, expected not to", expectation.condition.wording,
                     join(measured, ", "));
}

}  // namespace

std::optional<Failure> feel_violation(const Scene& scene, const Expectation& expectation,
                                      const std::vector<Feel>& feels) {
  const Ref& bodies = expectation.condition.body;
  bool was_held = false;
  for (const Feel& feel : feels) {
    if (!bodies.contains(scene.find(feel.name))) continue;
    was_held = true;
    if (const std::string shortfall = shortfall_of(feel, expectation); !shortfall.empty())
      return Failure{.body = feel.name, .message = feel.name + " " + shortfall};
  }
  if (was_held) return std::nullopt;
  return Failure{.body = bodies.name, .message = bodies.name + " was not held, so its feel was not measured"};
}

}  // namespace carrysim::checks
