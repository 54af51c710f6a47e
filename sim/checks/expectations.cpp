#include "checks/expectations.hpp"

namespace carrysim {

ExpectationCheck::ExpectationCheck(const Scene& scene) : scene_(scene) {
  const Scenario& scenario = scene.scenario();
  for (const Expectation& expectation : scenario.expect) {
    if (expectation.during || expectation.always || expectation.eventually) {
      const Span span = expectation.during.value_or(Span{});
      watches_.push_back({&expectation, scenario.tick_at(span.from), scenario.tick_at(span.from),
                          scenario.tick_at(span.to)});
    } else {
      const Tick at = scenario.tick_at(expectation.at.value_or(infinity));
      watches_.push_back({&expectation, 0, at, at});
    }
  }
}

void ExpectationCheck::observe(const Frame& frame, Ledger& ledger) {
  for (Watch& watch : watches_) {
    const Condition& condition = watch.expectation->condition;
    if (frame.tick == watch.start) watch.test.emplace(scene_, condition, frame);
    if (watch.decided || condition.event || frame.tick < watch.first || frame.tick > watch.last) continue;

    const bool eventually = watch.expectation->eventually.has_value();
    const bool holds = watch.test->holds(frame);
    watch.decided = holds == eventually || frame.tick == watch.last;
    if (holds || !watch.decided) continue;
    Violation violation = *watch.test->violation(frame);
    if (eventually) violation.message = "never came true; in the end " + violation.message;
    fail(watch, frame.tick, violation, ledger);
  }
}

void ExpectationCheck::finish(const Frame& last, Ledger& ledger) {
  // A blow-up ends the run. Where that fails it anyway, what was left unjudged is not worth a word.
  const auto is_finite_check = [](const FailurePattern& pattern) { return pattern.check == Check::finite; };
  const bool may_blow_up = std::ranges::any_of(scene_.scenario().allow_failure, is_finite_check) ||
                           std::ranges::any_of(scene_.scenario().expect_failure, is_finite_check);
  for (const Watch& watch : watches_) {
    if (watch.expectation->condition.event && watch.test && watch.last <= last.tick) {
      if (const auto violation = watch.test->event_violation(last.events, watch.last))
        fail(watch, watch.last, *violation, ledger);
    } else if (!watch.decided && may_blow_up) {
      fail(watch, last.tick, {no_entity, "the run ended before this could be judged"}, ledger);
    }
  }
}

void ExpectationCheck::fail(const Watch& watch, Tick tick, const Violation& violation, Ledger& ledger) {
  ledger.add(violation.subject, no_entity,
             {.check = Check::expect,
              .id = watch.expectation->id,
              .tick = tick,
              .message = violation.message,
              .where = watch.expectation->where});
}

}  // namespace carrysim
