#include <optional>
#include <vector>

#include "checks/detector.hpp"
#include "checks/expected_feel.hpp"
#include "scene/condition.hpp"

namespace carrysim::checks {
namespace {

/// Tests the scenario's `expect` list.
class ExpectationCheck final : public Detector {
 public:
  explicit ExpectationCheck(const Evidence& evidence) : Detector(evidence) {
    const Scenario& scenario = scene_.scenario();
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

  void observe(const Snapshot& snapshot) override {
    for (Watch& watch : watches_) {
      if (watch.expectation->feel.any()) {
        follow_feel(watch, snapshot);
        continue;
      }
      const Condition& condition = watch.expectation->condition;
      if (snapshot.tick == watch.start) watch.test.emplace(scene_, condition, snapshot);
      if (watch.test && !watch.decided) watch.test->follow(snapshot);
      if (watch.decided || condition.event || snapshot.tick < watch.first || snapshot.tick > watch.last)
        continue;

      const bool eventually = watch.expectation->eventually.has_value();
      const bool holds = watch.test->holds(snapshot);
      watch.decided = holds == eventually || snapshot.tick == watch.last;
      if (holds || !watch.decided) continue;
      Failure violation = *watch.test->violation(snapshot);
      if (eventually) violation.message = "never came true; in the end " + violation.message;
      fail(watch, violation.tick, violation);
    }
  }

  /// Counts events, which are complete only now.
  void finish(const Snapshot& last) override {
    // A blow-up ends the run. Where that fails it anyway, what was left unjudged is not worth a word.
    const auto is_finite_check = [](const FailurePattern& pattern) { return pattern.check == Check::finite; };
    const bool may_blow_up = std::ranges::any_of(scene_.scenario().allow_failure, is_finite_check) ||
                             std::ranges::any_of(scene_.scenario().expect_failure, is_finite_check);
    for (const Watch& watch : watches_) {
      if (watch.expectation->condition.event && watch.test && watch.last <= last.tick) {
        if (const auto violation = watch.test->event_violation(last.events, watch.last))
          fail(watch, watch.last, *violation);
      } else if (!watch.decided && may_blow_up) {
        fail(watch, last.tick, {.message = "the run ended before this could be judged"});
      }
    }
  }

 private:
  struct Watch {
    const Expectation* expectation;
    Tick start;  ///< Displacement and events count from here.
    Tick first;  ///< The ticks that are tested.
    Tick last;
    std::optional<ConditionTest> test;
    bool decided = false;
    std::optional<FeelMeter> meter;
  };

  void follow_feel(Watch& watch, const Snapshot& snapshot) {
    if (snapshot.tick < watch.start || snapshot.tick > watch.last) return;
    if (!watch.meter) watch.meter.emplace(scene_, watch.start);
    watch.meter->observe(snapshot);
    if (snapshot.tick < watch.last) return;
    watch.decided = true;
    for (const auto& [body, shake] : ledger_.view_jitters()) watch.meter->note_view_jitter(body, shake);
    if (const auto violation = feel_violation(scene_, *watch.expectation, watch.meter->finish()))
      fail(watch, snapshot.tick, *violation);
  }

  void fail(const Watch& watch, Tick tick, const Failure& violation) {
    ledger_.add(scene_.find(violation.body), no_entity,
                {.check = Check::expect,
                 .id = watch.expectation->id,
                 .tick = tick,
                 .message = violation.message,
                 .where = watch.expectation->where});
  }

  std::vector<Watch> watches_;
};

}  // namespace

std::unique_ptr<Detector> detect_expect(const Evidence& evidence) {
  return std::make_unique<ExpectationCheck>(evidence);
}

}  // namespace carrysim::checks
