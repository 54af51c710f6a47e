#include <fmt/core.h>

#include "core/text.hpp"
#include "load/keys/negation.hpp"
#include "load/keys/tables.hpp"

namespace carrysim::load::keys {
namespace {

/// A T that is written as the `Written` that `type` reads.
template <class T, class Written, class Decode, class Encode>
Type<T> converted(Type<Written> type, Decode decode, Encode encode) {
  return {type.form,
          [read = type.read, decode](const Node& node, T& value, Diagnostics& problems) {
            Written written{};
            read(node, written, problems);
            value = decode(written);
          },
          [write = type.write, encode](const T& value) { return write(encode(value)); }};
}

Type<Span> span() {
  using Ends = std::array<double, 2>;
  const Type<Span> type = converted<Span>(
      tuple_of<2>(number_or("end", non_negative), "[from, to]"),
      [](Ends ends) {
        return Span{ends[0], ends[1]};
      },
      [](Span value) {
        return Ends{value.from, value.to};
      });
  return checked(type, [](const Node& node, Span value, Diagnostics& problems) {
    if (value.from > value.to) problems.add(node.where, "this span ends before it starts");
  });
}

struct WrittenRange {
  std::optional<double> min;
  std::optional<double> max;
  std::optional<double> near;
  double within = 0;
};

Type<Range> range() {
  using W = WrittenRange;
  const Type<W> map =
      Record<W>("range")
          .key("min", &W::min, maybe(number()), "The least value that passes.")
          .key("max", &W::max, maybe(number()), "The greatest value that passes.")
          .key("near", &W::near, maybe(number()), "The value to expect, instead of `min` and `max`.")
          .key("within", &W::within, number(non_negative), "How far from it the value may be.")
          .only_with({"near"})
          .required()
          .type();
  const auto check = [](const Node& node, const W& w, Diagnostics& problems) {
    if (w.near.has_value() == (w.min || w.max))
      problems.add(node.where, "give 'min', 'max' or both; or 'near' and 'within'");
    if (w.min && w.max && *w.min > *w.max) problems.add(node.where, "'min' is above 'max'");
  };
  const auto decode = [](const W& w) {
    return w.near ? Range{*w.near - w.within, *w.near + w.within}
                  : Range{w.min.value_or(-infinity), w.max.value_or(infinity)};
  };
  return converted<Range>(checked(map, check), decode, [](Range r) { return W{r.min, r.max}; });
}

/// A range, or one whole number.
Type<Range> tally() {
  const auto exactly = [](int n) { return Range{static_cast<double>(n), static_cast<double>(n)}; };
  return map_or(range(), converted<Range>(integer(non_negative), exactly,
                                          [](Range r) { return static_cast<int>(r.min); }));
}

Type<Aabb> region() {
  const Type<Aabb> type =
      Record<Aabb>("region")
          .key("min", &Aabb::low, vec3(), "The corner with the least coordinates, in meters.")
          .required()
          .key("max", &Aabb::high, vec3(), "The opposite corner.")
          .required()
          .type();
  return checked(type, [](const Node& node, const Aabb& box, Diagnostics& problems) {
    if (min(box.low, box.high) != box.low) problems.add(node.where, "'min' is above 'max' on one axis");
  });
}

Record<Condition> facts() {
  using C = Condition;
  const std::vector<std::string> either{"body", "player"};
  return Record<C>("condition")
      .key("body", &C::body, ref(),
           "The body that it is about. For a pile or a ragdoll, it must hold for every piece.")
      .key("player", &C::player, ref(), "The player that it is about.")
      .key("relative_to", &C::relative_to, ref(),
           "Measures places and speeds in the frame of this body or player.")
      .only_with(either)
      .key("inside", &C::inside, maybe(region()), "Where a body's origin or a player's feet are.")
      .only_with(either)
      .key("height", &C::height, maybe(range()), "The Y of that point, in meters.")
      .only_with(either)
      .key("bottom", &C::bottom, maybe(range()), "The Y of the shape's lowest point, in meters.")
      .only_with(either)
      .key("speed", &C::speed, maybe(range()), "In m/s.")
      .only_with(either)
      .key("spin", &C::spin, maybe(range()), "In °/s.")
      .only_with(either)
      .key("displacement", &C::displacement, maybe(range()),
           "The distance from where it was when the span or the wait began, or else the run, in meters.")
      .only_with(either)
      .key("turned", &C::turned, maybe(range()), "The angle from how it was turned then, in degrees.")
      .only_with(either)
      .key("tilt", &C::tilt, maybe(range()),
           "The angle between the body's own Y axis and straight up, in degrees.")
      .only_with({"body"})
      .key("hold_point_distance", &C::hold_point_distance, maybe(range()),
           "From the grip to the farthest carrier's hold point, in meters. Fails if nothing is held.")
      .only_with(either)
      .key("held", &C::held, maybe(boolean()), "Whether a body is held, or a player holds anything.")
      .only_with(either)
      .key("carriers", &C::carriers, maybe(tally()), "How many hold the body.")
      .only_with({"body"})
      .key("frozen", &C::frozen, maybe(boolean()), "Whether it is frozen.")
      .only_with({"body"})
      .key("asleep", &C::asleep, maybe(boolean()), "Whether it is asleep. A frozen body is.")
      .only_with({"body"})
      .key("grounded", &C::grounded, maybe(boolean()), "Whether the player stands on something.")
      .only_with({"player"})
      .key("crouched", &C::crouched, maybe(boolean()), "Whether the player is all the way down.")
      .only_with({"player"})
      .key("standing_on", &C::standing_on, ref(), "The body or pile that the player stands on.")
      .only_with({"player"})
      .key("blocked", &C::blocked, maybe(boolean()),
           "Whether the player's carry model reports being blocked.")
      .only_with({"player"})
      .key("touching", &C::touching, ref(), "A body, pile or player that is within 1 cm of it.")
      .only_with(either)
      .key("impact", &C::impact, maybe(range()),
           "Its [hardest knock](mechanics.md#impacts-and-contacts) since the span or the wait began, or else "
           "the run, in m/s.")
      .only_with(either)
      .key("event", &C::event, maybe(choice<EventType>(event_names)),
           "An event to count. `body` and `player` narrow it down.")
      .key("reason", &C::reason, maybe(choice<Reason>(reason_names)), "Counts only events with this reason.")
      .only_with({"event"})
      .key("other", &C::other, ref(), "Counts only impacts or events with this body, pile or player.")
      .only_with({"impact", "event"})
      .key("count", &C::count, maybe(tally()), "How many times. At least once if left out.")
      .only_with({"event"});
}

Record<FeelBounds> feel_bounds() {
  using F = FeelBounds;
  return Record<F>("feel")
      .key("lag", &F::lag, maybe(range()),
           "A metric of [feel](checks.md#metrics-of-feel), as are the next six. In meters.")
      .only_with({"body"})
      .key("sag", &F::sag, maybe(range()), "In meters.")
      .only_with({"body"})
      .key("overshoot", &F::overshoot, maybe(range()), "In meters.")
      .only_with({"body"})
      .key("settling_time", &F::settling_time, maybe(range()), "In seconds.")
      .only_with({"body"})
      .key("release_speed", &F::release_speed, maybe(range()), "In m/s.")
      .only_with({"body"})
      .key("drops", &F::drops, maybe(tally()), "How often a hold broke by itself.")
      .key("view_jitter", &F::view_jitter, maybe(range()), "In meters. It needs `world.frame_rate`.")
      .only_with({"body"});
}

const Type<Condition>& bare_condition() {
  static const Type<Condition> type = facts().type();
  return type;
}

std::vector<Reason> reasons_for(EventType type) {
  using R = Reason;
  switch (type) {
    case EventType::released:
    case EventType::dropped:
      return {R::drop,         R::thrown,  R::leash_break, R::too_far,  R::carrier_removed,
              R::body_removed, R::snagged, R::stood_on,    R::overload, R::model};
    case EventType::grab_failed:
      return {R::nothing_in_range, R::out_of_range, R::behind_wall, R::not_carryable,
              R::absent,           R::hands_full,   R::max_carriers};
    case EventType::unfrozen:
      return {R::grab,  R::damage,      R::yank,   R::impulse, R::teleport,
              R::joint, R::unsupported, R::impact, R::load};
    case EventType::detached: return {R::overload};
    case EventType::damaged: return {R::damage, R::yank};
    case EventType::step_failed:
      return {R::timeout,  R::grab_refused, R::not_begun, R::unfinished,
              R::no_route, R::no_footing,   R::too_far,   R::absent};
    default: return {};
  }
}

/// Refuses an event that can never happen, since a count of 0 would then never fail.
void check_event(const Node& node, const Condition& condition, Diagnostics& problems) {
  const auto is_among = [&](std::initializer_list<EventType> types) {
    return std::ranges::count(types, *condition.event) > 0;
  };
  const auto refuse = [&](const char* key, const std::string& why) {
    problems.add(node.find(key)->where, fmt::format("'{}' {}", name_of(*condition.event), why));
  };
  using E = EventType;
  if (condition.body && is_among({E::jumped, E::step_failed}))
    refuse("body", "is about a player, and has no body");
  if (condition.player &&
      is_among({E::frozen, E::unfrozen, E::damaged, E::detached, E::spawned, E::stalled, E::resumed})) {
    refuse("player", "is about a body, and has no player");
  }
  if (condition.body && condition.player && is_among({E::removed, E::teleported, E::touched, E::parted}))
    refuse("player", "is about a body or a player, not both");
  if (condition.is_about_contact() && !condition.body && !condition.player)
    refuse("event", "needs a 'body' or a 'player' to watch");
  if (condition.other && !is_among({E::touched, E::parted, E::stalled})) refuse("other", "has no 'other'");

  std::vector<std::string> reasons;
  for (const Reason reason : reasons_for(*condition.event)) reasons.emplace_back(name_of(reason));
  if (condition.reason && std::ranges::find(reasons, name_of(*condition.reason)) == reasons.end()) {
    refuse("reason", reasons.empty() ? "has no reason" : "can only have the reason " + either_of(reasons));
  }
}

/// Refuses a condition that says nothing, or mixes an event with facts that it would then ignore.
void check_condition(const Node& node, const Condition& condition, Diagnostics& problems) {
  const Node written = bare_condition().write(condition);
  const auto is_fact = [](const Node& item) {
    constexpr std::array<std::string_view, 7> others{"other", "body",   "player", "relative_to",
                                                     "event", "reason", "count"};
    return std::ranges::find(others, item.key) == others.end();
  };
  const auto fact = std::ranges::find_if(written.items, is_fact);
  if (condition.event) check_event(node, condition, problems);
  if (condition.relative_to &&
      condition.relative_to.name == (condition.body ? condition.body : condition.player).name) {
    problems.add(condition.relative_to.where, "nothing moves relative to itself");
  }
  if (condition.event && fact != written.items.end()) {
    problems.add(node.where, fmt::format("'event' and '{}' need an entry each", fact->key));
  } else if (!condition.event && fact == written.items.end()) {
    problems.add(node.where, "this tests nothing; add an 'event', or a fact such as 'inside' or 'held'");
  } else if (!condition.event && condition.body && condition.player) {
    problems.add(node.where, "a fact is about a 'body' or a 'player', not both");
  }
}

/// Feel is measured over a stretch of time, where a fact holds at a tick.
void check_feel(const Node& node, const Expectation& e, Diagnostics& problems) {
  for (const Node& item : bare_condition().write(e.condition).items) {
    if (item.key != "body")
      problems.add(node.where, fmt::format("a metric of feel and '{}' need an entry each", item.key));
  }
  if (e.feel.view_jitter && e.during)
    problems.add(node.where,
                 "'view_jitter' is the worst since the start; for a span, give 'limits' a 'during'");
  if (e.always || e.eventually)
    problems.add(node.where,
                 "a metric of feel covers the whole run, or 'during'; leave out 'always' and 'eventually'");
}

void check_expectation(const Node& node, const Expectation& e, Diagnostics& problems) {
  e.feel.any() ? check_feel(node, e, problems) : check_condition(node, e.condition, problems);
  if (e.always == false || e.eventually == false) {
    problems.add(node.where, "'always' and 'eventually' can only be true; negate the fact instead");
  } else if (e.always && e.condition.event) {
    problems.add(node.where, "an event is counted, so 'always' does not go with it");
  } else if ((e.at && (e.during || e.always || e.eventually)) || (e.always && e.eventually)) {
    problems.add(node.where,
                 "give one of 'at', 'always' and 'eventually'; 'during' goes with the last two or alone");
  }
}

Type<PenetrationRule> penetration() {
  using P = PenetrationRule;
  const Type<std::optional<double>> depth = maybe(number_or("off", non_negative));
  const Type<P> map = Record<P>("penetration")
                          .key("depth", &P::depth, depth, "In meters. Unchanged if left out.")
                          .key("for", &P::duration, maybe(number(non_negative)),
                               "How long an overlap may stay deeper, in seconds. Unchanged if left out.")
                          .type();
  return unless([](const P& rule) { return !rule.depth && !rule.duration; },
                map_or(map, as(&P::depth, depth)));
}

}  // namespace

const Type<Limits>& limits() {
  using L = LimitRule;
  static const Type<Limits> type = one_or_more(
      Record<L>("limits")
          .key("tunneling", &L::tunneling, maybe(boolean()), "`off` lets bodies pass through solids.")
          .key("penetration", &L::penetration, penetration(),
               "The deepest lasting overlap. 0.02 m for 0.2 s unless set, and less for a thin body.")
          .key("peak_penetration", &L::peak_penetration, maybe(number_or("off", non_negative)),
               "The deepest overlap on any one tick, in meters. Off unless set.")
          .key("jitter", &L::jitter, maybe(number_or("off", non_negative)),
               "The largest shake, peak to peak. 0.005 m unless set, and less for a small body.")
          .key("view_jitter", &L::view_jitter, maybe(number_or("off", non_negative)),
               "The largest shake of a held body in its carrier's view. 0.005 m unless set, and less for a "
               "small body.")
          .key("floating", &L::floating, maybe(boolean()), "`off` lets bodies rest without support.")
          .key("launch", &L::launch, maybe(number_or("off", positive)),
               "The most speed that nothing accounts for. 1 m/s unless set.")
          .key("lost", &L::lost, maybe(boolean()), "`off` lets bodies and players fall out of the level.")
          .key("joint", &L::joint, maybe(number_or("off", non_negative)),
               "The widest lasting gap in a joint. 0.05 m unless set, and less for a small body. `off` frees "
               "its angles too.")
          .key("joint_angle", &L::joint_angle, maybe(number_or("off", non_negative)),
               "How far a joint may stay past its range or off its axis. 15° unless set.")
          .key("script", &L::script, maybe(boolean()),
               "`off` lets every step fail, and every hold end by itself.")
          .key("during", &L::during, maybe(span()), "These limits apply only in this span, in seconds.")
          .type());
  return type;
}

const Type<Condition>& condition() {
  static const Type<Condition> type = negatable<Condition>(
      checked(bare_condition(), check_condition), "denied condition",
      [](auto& condition) -> auto& { return condition; });
  return type;
}

const Type<Expectation>& expectation() {
  using E = Expectation;
  static const Type<E> plain =
      Record<E>("expectation")
          .key("id", &E::id, text(), "Names it in reports and in `expect_failure`.")
          .embed(&E::condition, facts())
          .embed(&E::feel, feel_bounds())
          .key("at", &E::at, maybe(number_or("end", non_negative)),
               "When it must hold, in seconds; the end if no time is given. Events are counted up to then.")
          .key("during", &E::during, maybe(span()),
               "It must hold on every tick of this span. Events are counted within it.")
          .key("always", &E::always, maybe(boolean()), "It must hold on every tick.")
          .key("eventually", &E::eventually, maybe(boolean()),
               "It must hold on some tick, of the run or of `during`.")
          .type();
  static const Type<E> type = negatable<E>(
      checked(plain, check_expectation), "denied expectation",
      [](auto& expectation) -> auto& { return expectation.condition; });
  return type;
}

const Type<FailurePattern>& failure_pattern() {
  using P = FailurePattern;
  // `expect_failure` and `model`, the last of the checks, cannot be expected to fail.
  const Type<Check> check = choice<Check>(std::span(check_names).first(check_names.size() - 2));
  static const Type<P> plain = map_or(
      Record<P>("failure")
          .key("check", &P::check, check, "The check that fails.")
          .required()
          .key("body", &P::body, ref(), "The body, pile or player that it fails for. Any if left out.")
          .key("other", &P::other, ref(),
               "What that passes through, overlaps, hangs from or lets go of. Any if left out.")
          .key("id", &P::id, text(), "The `id` of the expectation that fails. `check: expect` needs it.")
          .type(),
      as(&P::check, check));
  static const Type<P> type = checked(plain, [](const Node& node, P& pattern, Diagnostics& problems) {
    pattern.where = node.where;
    if ((pattern.check == Check::expect) == pattern.id.empty()) {
      problems.add(node.where, "a failed expectation is named by its id, as in {check: expect, id: lifted}");
    }
  });
  return type;
}

}  // namespace carrysim::load::keys
