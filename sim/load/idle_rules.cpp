#include <fmt/core.h>

#include "core/text.hpp"
#include "load/passes.hpp"

namespace carrysim::load {
namespace {

constexpr double half_turn = 180;

class IdleRules {
 public:
  explicit IdleRules(const Scenario& scenario) : scenario_(scenario) {}

  std::vector<Diagnostic> find() {
    judge(scenario_.limits, true);
    for (const Player& player : scenario_.players) judge(player.limits, true);
    for (const Pile& pile : scenario_.piles) judge(pile.piece.limits, pile.piece.carryable.has_value());
    for (const Body& body : scenario_.bodies) {
      if (body.groups.empty()) judge(body.limits, body.carryable.has_value());
    }
    for (const Expectation& expectation : scenario_.expect) {
      judge_ranges(expectation);
      judge_time(expectation);
      judge_subject(expectation);
    }
    return std::move(found_);
  }

 private:
  void judge_view(const LimitRule& rule, bool is_about_a_hold) {
    if (std::isinf(rule.view_jitter.value_or(infinity))) return;
    if (!is_about_a_hold) return add(rule.where, "view_jitter", "this body is not carryable");
    if (scenario_.players.empty()) return add(rule.where, "view_jitter", "the scenario has no player");
    if (!scenario_.world.frames.rate)
      add(rule.where, "view_jitter", "nothing is drawn without 'world.frame_rate'");
  }

  void judge(const Limits& limits, bool is_about_a_hold) {
    for (const LimitRule& rule : limits) {
      judge_view(rule, is_about_a_hold);
      const std::optional<double> seconds = rule.penetration.duration;
      if (!seconds || rule.penetration.depth == infinity ||
          scenario_.world.ticks(*seconds) <= scenario_.last_tick())
        continue;
      add(rule.where, "penetration",
          fmt::format(
              "no overlap lasts over {} s in a run of {} s; write 'penetration: off' if that is meant",
              exact(*seconds), exact(scenario_.duration)));
    }
  }

  void judge_ranges(const Expectation& expectation) {
    const Condition& c = expectation.condition;
    const auto spans = [&](const char* key, const std::optional<Range>& range, double most,
                           const std::string& why) {
      if (range && (c.negated ? range->max < 0 || range->min > most : range->min <= 0 && range->max >= most))
        add(expectation.where, key, why);
    };
    const std::string unsigned_value = "it is never below 0";
    spans("speed", c.speed, infinity, unsigned_value);
    spans("spin", c.spin, infinity, unsigned_value);
    spans("displacement", c.displacement, infinity, unsigned_value);
    spans("impact", c.impact, infinity, unsigned_value);
    spans("count", c.count, infinity, unsigned_value);
    const FeelBounds& feel = expectation.feel;
    spans("sag", feel.sag, infinity, unsigned_value);
    spans("overshoot", feel.overshoot, infinity, unsigned_value);
    spans("settling_time", feel.settling_time, infinity, unsigned_value);
    spans("release_speed", feel.release_speed, infinity, unsigned_value);
    spans("view_jitter", feel.view_jitter, infinity, unsigned_value);
    spans("drops", feel.drops, infinity, unsigned_value);
    spans("turned", c.turned, half_turn, "it is the shortest turn, from 0 to 180°");
    spans("tilt", c.tilt, half_turn, "it is from 0 to 180°");
    if (!scenario_.players.empty()) {
      spans("carriers", c.carriers, static_cast<double>(scenario_.players.size()),
            "the scenario has only " + counted(scenario_.players.size(), "player"));
    }
  }

  void judge_time(const Expectation& expectation) {
    const Condition& c = expectation.condition;
    const Span span = expectation.during.value_or(Span{0, expectation.at.value_or(infinity)});
    if (scenario_.tick_at(span.from) != scenario_.tick_at(span.to) && !expectation.eventually) return;
    const char* const why = "it is measured from the first tick that is tested, where it is 0";
    if (admits_zero(c, c.displacement)) add(expectation.where, "displacement", why);
    if (admits_zero(c, c.turned)) add(expectation.where, "turned", why);
    if (admits_zero(c, c.impact)) add(expectation.where, "impact", why);
  }

  void judge_subject(const Expectation& expectation) {
    const Condition& c = expectation.condition;
    if (c.body.ids.empty()) return;
    const auto all = [&](auto is_so) {
      return std::ranges::all_of(c.body.ids, [&](EntityId id) { return is_so(scenario_.bodies[id]); });
    };
    const auto since = [&](const char* key, bool is_idle, const char* fact) {
      if (is_idle) add(expectation.where, key, quote(c.body.name) + " " + fact);
    };
    const auto expects_none = [&](std::initializer_list<EventType> types) {
      return c.event && std::ranges::count(types, *c.event) > 0 && admits_zero(c, c.count.value_or(Range{1}));
    };
    using E = EventType;
    if (all([](const Body& body) { return body.when_blocked != WhenBlocked::stop; }))
      since("count", expects_none({E::stalled, E::resumed}), "has no 'when_blocked: stop'");
    const auto can_break_off = [&](const Joint& joint) {
      return joint.can_break() && c.body.contains(joint.body.id());
    };
    since("count",
          c.reason == Reason::overload && expects_none({E::detached}) &&
              std::ranges::none_of(scenario_.joints, can_break_off),
          "hangs from no joint that can break");
    if (c.other && c.other.ids == c.body.ids && c.body.ids.size() == 1) {
      since("count", expects_none({E::touched, E::parted, E::stalled}), "never meets itself");
      since("impact", admits_zero(c, c.impact), "never meets itself");
    }
    if (all([](const Body& body) { return !body.carryable; })) {
      const char* const fact = "is not carryable";
      since("count",
            expects_none(
                {E::grabbed, E::released, E::picked_up, E::dropped, E::thrown, E::blocked, E::unblocked}),
            fact);
      since("held", c.held == c.negated, fact);
      since("carriers", admits_zero(c, c.carriers), fact);
    }
    if (all([](const Body& body) { return body.type != BodyType::dynamic; })) {
      const char* const fact = "is not dynamic";
      since("count", expects_none({E::frozen, E::unfrozen, E::damaged, E::teleported}), fact);
      since("frozen", c.frozen == c.negated, fact);
      const auto is_level = [&](EntityId id) {
        return id < scenario_.bodies.size() && scenario_.bodies[id].type != BodyType::dynamic;
      };
      if (c.other && std::ranges::all_of(c.other.ids, is_level)) {
        const char* const apart = "never collides with what is static or kinematic; try 'touching'";
        since("count", expects_none({E::touched, E::parted, E::stalled}), apart);
        since("impact", admits_zero(c, c.impact), apart);
      }
    }
    if (!c.relative_to && all([](const Body& body) { return body.type == BodyType::fixed; })) {
      const char* const fact = "is static";
      since("speed", admits_zero(c, c.speed), fact);
      since("spin", admits_zero(c, c.spin), fact);
      since("displacement", admits_zero(c, c.displacement), fact);
      since("turned", admits_zero(c, c.turned), fact);
    }
  }

  /// Whether a value of 0 passes.
  static bool admits_zero(const Condition& c, const std::optional<Range>& range) {
    return range && range->contains(0) != c.negated;
  }

  void add(const Location& where, const char* key, const std::string& why) {
    found_.push_back({where, fmt::format("this '{}' can never fail: {}", key, why)});
  }

  const Scenario& scenario_;
  std::vector<Diagnostic> found_;
};

}  // namespace

std::vector<Diagnostic> find_idle_rules(const Scenario& scenario) { return IdleRules(scenario).find(); }

void refuse_idle_rules(const Scenario& scenario) {
  Diagnostics problems;
  for (Diagnostic& rule : find_idle_rules(scenario)) problems.add(rule.where, std::move(rule.message));
  problems.throw_if_any();
}

}  // namespace carrysim::load
