#include "checks/script_causes.hpp"

namespace carrysim::checks {
namespace {

template <class Predicate>
bool any_step(const std::vector<Step>& script, Predicate holds) {
  return std::ranges::any_of(script,
                             [&](const Step& step) { return holds(step) || any_step(step.steps, holds); });
}

bool lets_go(const Step& step) {
  return std::holds_alternative<action::Drop>(step.action) ||
         std::holds_alternative<action::Throw>(step.action);
}

bool is_about(const Condition& condition, const Event& release, bool needs_reason) {
  if (!condition.body.matches(release.body) || !condition.player.matches(release.player)) return false;
  if (condition.reason ? condition.reason != release.reason : needs_reason) return false;
  const std::optional<Range>& carriers = condition.carriers;
  if (!condition.event) {
    return condition.held == condition.negated ||
           (carriers &&
            (condition.negated ? carriers->contains(1) && !carriers->contains(0) : carriers->max < 1));
  }
  const Range count = condition.count.value_or(Range{1});
  return (condition.event == EventType::released || condition.event == EventType::dropped) &&
         (condition.negated ? count.contains(0) : count.max >= 1);
}

/// Whether a release at `tick` falls in the time that an expectation looks at, or leads up to it.
bool is_in_time(const Scenario& scenario, const Expectation& expectation, Tick tick) {
  const Span span = expectation.during.value_or(Span{0, expectation.at.value_or(infinity)});
  const bool counts_from_start = !expectation.condition.event || tick >= scenario.tick_at(span.from);
  return counts_from_start && tick <= scenario.tick_at(span.to);
}

}  // namespace

bool asks_for_drop(const Scene& scene, const Event& release) {
  const Scenario& scenario = scene.scenario();
  const Player& carrier = *scene[release.player].player;
  const bool lets_go_anyway = any_step(carrier.script, lets_go);
  const auto expects = [&](const Expectation& expectation) {
    const std::optional<Range>& drops = expectation.feel.drops;
    const bool allows_drops = drops && expectation.condition.body.contains(release.body) &&
                              (expectation.condition.negated ? drops->contains(0) : drops->max >= 1);
    return (allows_drops || is_about(expectation.condition, release, lets_go_anyway)) &&
           is_in_time(scenario, expectation, release.tick);
  };
  const auto waits = [&](const Player& player) {
    return any_step(player.script, [&](const Step& step) {
      // A carrier who waits is not dropping anything meanwhile.
      const auto* wait = std::get_if<action::WaitUntil>(&step.action);
      return wait != nullptr && is_about(wait->condition, release, lets_go_anyway && &player != &carrier);
    });
  };
  return std::ranges::any_of(scenario.expect, expects) || std::ranges::any_of(scenario.players, waits);
}

}  // namespace carrysim::checks
