#include "scene/condition.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/text.hpp"
#include "scene/contacts.hpp"

namespace carrysim::inline scene {
namespace {

std::string point_text(Vec3 v) {
  const auto tidy = [](double value) { return std::round(value * 1e4) / 1e4 + 0.0; };
  return fmt::format("[{:.6g}, {:.6g}, {:.6g}]", tidy(v.x), tidy(v.y), tidy(v.z));
}

/// Finds the first fact that fails for one subject. Words are built only on request: a wait tests every tick.
class Facts {
 public:
  explicit Facts(bool explain) : explain_(explain) {}

  template <class Words>
  void require(bool holds, Words words) {
    if (!holds && !failure_) failure_ = explain_ ? std::string(words()) : std::string();
  }

  template <class Measure>
  void within(const std::optional<Range>& range, std::string_view name, std::string_view unit,
              Measure measure) {
    if (!range || failure_) return;
    const auto value = static_cast<double>(measure());
    if (explain_) measured_.push_back(fmt::format("{} {:.5g}{}", name, value, unit));
    require(range->contains(value), [&] {
      return fmt::format("has {} {:.5g}{}, expected {}", name, value, unit, describe(*range, unit));
    });
  }

  void flag(std::optional<bool> wanted, std::string_view name, bool actual) {
    require(!wanted || *wanted == actual, [&] {
      return fmt::format("is {}{}, expected {}", actual ? "" : "not ", name, actual ? "not to be" : "to be");
    });
  }

  /// Turns the verdict round. `wording` says what the facts were.
  void negate(const std::string& wording) {
    if (std::exchange(failure_, std::nullopt)) return;
    require(false, [&] {
      return fmt::format("meets {}{}, expected not to", wording,
                         measured_.empty() ? "" : " with " + join(measured_, ", "));
    });
  }

  const std::optional<std::string>& failure() const { return failure_; }

 private:
  bool explain_;
  std::optional<std::string> failure_;
  std::vector<std::string> measured_;
};

double hold_point_distance(const Scene& scene, const Snapshot& snapshot, EntityId id) {
  const auto of_carrier = [&](EntityId player) {
    const State& carrier = snapshot.states[player];
    if (carrier.holding == no_entity) return infinity;
    const Vec3 grip = scene[carrier.holding].grip_of(scene[player].player->carry);
    return length(carrier.hold_point - snapshot.states[carrier.holding].pose * grip);
  };
  if (scene[id].player != nullptr) return of_carrier(id);
  double farthest = 0;
  for (const EntityId player : snapshot.states[id].carriers)
    farthest = std::max(farthest, of_carrier(player));
  return farthest;
}

bool touches(const Scene& scene, const Snapshot& snapshot, EntityId id, const Ref& others) {
  return std::ranges::any_of(others.ids, [&](EntityId other) {
    return other != id && snapshot.states[other].present &&
           scene[id]
                   .solid_in(snapshot.states[id])
                   .gap(snapshot.states[id].pose, scene[other].solid_in(snapshot.states[other]),
                        snapshot.states[other].pose, contact_gap)
                   .distance < contact_gap;
  });
}

void test_motion(const Condition& c, const Entity& entity, const Motion& motion, const Pose& start,
                 Facts& facts) {
  const Vec3 at = entity.origin_of(motion.pose).position;
  facts.require(!c.inside || overlap(*c.inside, {at, at}), [&] {
    return fmt::format("is at {}, expected inside {} to {}", point_text(at), point_text(c.inside->low),
                       point_text(c.inside->high));
  });
  facts.within(c.height, "height", " m", [&] { return at.y; });
  facts.within(c.bottom, "bottom", " m",
               [&] { return motion.pose.position.y - entity.solid.extent(motion.pose.rotation, -up); });
  facts.within(c.speed, "speed", " m/s", [&] { return length(motion.velocity); });
  facts.within(c.spin, "spin", "°/s", [&] { return degrees(length(motion.angular_velocity)); });
  facts.within(c.displacement, "displacement", " m",
               [&] { return length(at - entity.origin_of(start).position); });
  facts.within(c.turned, "turned", "°",
               [&] { return degrees(angle_between(start.rotation, motion.pose.rotation)); });
  facts.within(c.tilt, "tilt", "°",
               [&] { return degrees(angle_between({}, rotation_between(up, motion.pose.rotation * up))); });
}

void test_status(const Condition& c, const Scene& scene, const Snapshot& snapshot, EntityId id,
                 Facts& facts) {
  const State& state = snapshot.states[id];
  const bool is_player = scene[id].player != nullptr;
  const bool held = is_player ? state.holding != no_entity : state.held();
  const char* const held_word = is_player ? "holding anything" : "held";
  facts.flag(c.hold_point_distance ? true : c.held, held_word, held);
  facts.flag(c.held, held_word, held);
  facts.within(c.hold_point_distance, "hold_point_distance", " m",
               [&] { return hold_point_distance(scene, snapshot, id); });
  facts.within(c.carriers, "carriers", "", [&] { return state.carriers.size(); });
  facts.flag(c.frozen, "frozen", state.frozen);
  facts.flag(c.asleep, "asleep", state.asleep);
  facts.flag(c.grounded, "grounded", state.grounded);
  facts.flag(c.crouched, "crouched", state.crouched);
  facts.flag(c.blocked, "blocked", state.blocked);
  facts.require(c.standing_on.matches(state.ground), [&] {
    return fmt::format("stands on {}, expected {}",
                       state.ground == no_entity ? "nothing" : scene[state.ground].name(),
                       c.standing_on.name);
  });
  facts.require(!c.touching || touches(scene, snapshot, id, c.touching),
                [&] { return "does not touch " + c.touching.name; });
}

void test_impact(const Range& wanted, const Scene& scene, const Knock& hardest, Facts& facts) {
  facts.require(wanted.contains(hardest.speed), [&] {
    const std::string what =
        hardest.other == no_entity
            ? "had no impact"
            : fmt::format("hit {} with an impact of {:.3g} m/s", scene[hardest.other].name(), hardest.speed);
    return fmt::format("{}, expected {}", what, describe(wanted, " m/s"));
  });
}

}  // namespace

std::string describe(const Range& range, std::string_view unit) {
  if (range.min == range.max) return fmt::format("{:.6g}{}", range.min, unit);
  if (std::isinf(range.max)) return fmt::format("at least {:.6g}{}", range.min, unit);
  if (std::isinf(range.min)) return fmt::format("at most {:.6g}{}", range.max, unit);
  return fmt::format("{:.6g} to {:.6g}{}", range.min, range.max, unit);
}

ConditionTest::ConditionTest(const Scene& scene, const Condition& condition, const Snapshot& start)
    : scene_(&scene), condition_(&condition), start_tick_(start.tick) {
  for (const EntityId id : subjects()) {
    start_poses_.push_back(motion_of(start, id).pose);
    if (condition.impact) knocks_.emplace_back(scene, id, condition.other).update(start);
  }
}

void ConditionTest::follow(const Snapshot& snapshot) {
  for (HardestKnock& knock : knocks_) knock.update(snapshot);
}

const std::vector<EntityId>& ConditionTest::subjects() const {
  return condition_->body ? condition_->body.ids : condition_->player.ids;
}

Motion ConditionTest::motion_of(const Snapshot& snapshot, EntityId id) const {
  const Motion& motion = snapshot.states[id];
  if (!condition_->relative_to) return motion;
  const Motion& base = snapshot.states[condition_->relative_to.id()];
  const Pose to_base = inverse((*scene_)[condition_->relative_to.id()].origin_of(base.pose));
  return {to_base * motion.pose,
          to_base.rotation * (motion.velocity - velocity_at(base, motion.pose.position)),
          to_base.rotation * (motion.angular_velocity - base.angular_velocity)};
}

std::optional<Failure> ConditionTest::test(const Snapshot& snapshot, bool explain) const {
  if (condition_->event) return event_violation(snapshot.events, snapshot.tick);
  for (std::size_t i = 0; i < subjects().size(); ++i) {
    const EntityId id = subjects()[i];
    Facts facts(explain);
    facts.require(snapshot.states[id].present, [] { return "is not in the world"; });
    test_motion(*condition_, (*scene_)[id], motion_of(snapshot, id), start_poses_[i], facts);
    test_status(*condition_, *scene_, snapshot, id, facts);
    const bool is_knocked =
        !facts.failure() && condition_->impact && knocks_[i].get().speed > condition_->impact->max;
    if (condition_->impact) test_impact(*condition_->impact, *scene_, knocks_[i].get(), facts);
    if (condition_->negated && snapshot.states[id].present) facts.negate(condition_->wording);
    if (facts.failure())
      return explain ? Failure{.body = (*scene_)[id].name(),
                               .tick = is_knocked ? knocks_[i].get().tick : snapshot.tick,
                               .message = (*scene_)[id].name() + " " + *facts.failure()}
                     : Failure{};
  }
  return std::nullopt;
}

/// Goes on from the last count, since a wait asks on every tick.
std::size_t ConditionTest::count_events(const std::vector<Event>& events, Tick until) const {
  const Condition& c = *condition_;
  if (!tally_ || until < tally_->until) {
    const auto first = std::ranges::lower_bound(events, start_tick_, {}, &Event::tick);
    tally_ = Tally{.next = static_cast<std::size_t>(first - events.begin())};
  }
  for (tally_->until = until; tally_->next < events.size() && events[tally_->next].tick <= until;
       ++tally_->next) {
    const Event& event = events[tally_->next];
    if (event.type == c.event && event.tick >= start_tick_ && c.body.matches(event.body) &&
        c.player.matches(event.player) && c.other.matches(event.other) &&
        (!c.reason || c.reason == event.reason))
      ++tally_->count;
  }
  return tally_->count;
}

bool ConditionTest::has_events(const std::vector<Event>& events, Tick until) const {
  const Range wanted = condition_->count.value_or(Range{1});
  return wanted.contains(static_cast<double>(count_events(events, until))) != condition_->negated;
}

std::optional<Failure> ConditionTest::event_violation(const std::vector<Event>& events, Tick until) const {
  if (has_events(events, until)) return std::nullopt;
  const Condition& c = *condition_;
  const Range wanted = c.count.value_or(Range{1});
  const std::size_t count = count_events(events, until);
  std::string what(name_of(*c.event));
  if (c.body) what += " of " + c.body.name;
  if (c.player) what += " by " + c.player.name;
  if (c.other) what += " with " + c.other.name;
  if (c.reason) what += fmt::format(" with reason {}", name_of(*c.reason));
  return Failure{.body = subjects().size() == 1 ? (*scene_)[subjects().front()].name() : "",
                 .message = fmt::format("{} happened {}, expected {}", what, counted(count, "time"),
                                        !c.negated ? describe(wanted, "")
                                        : c.count  ? "anything but " + describe(wanted, "")
                                                   : "never")};
}

}  // namespace carrysim::inline scene
