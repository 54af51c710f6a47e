// The functions of the C header.

#include <numbers>
#include <utility>

#include "guarded/planner.hpp"
#include "guarded/step_review.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): the name is that of the C header.
struct guarded_guard {
  guarded_guard(void* start, std::size_t capacity, const guarded_engine& calls)
      : memory(behind_guard(start)),
        engine(calls),
        roster(memory, capacity),
        load(engine, roster, memory, capacity),
        steering(engine, memory, capacity),
        planner(engine, roster, steering, memory, capacity),
        review(engine, roster, steering, memory, capacity) {}

  static guarded::Memory behind_guard(void* start) {
    guarded::Memory rest{static_cast<std::byte*>(start)};
    rest.take<guarded_guard>(1);
    return rest;
  }

  guarded::Memory memory;
  guarded::Engine engine;
  guarded::Roster roster;
  guarded::Load load;
  guarded::Steering steering;
  guarded::Planner planner;
  guarded::StepReview review;
  guarded::Hand* hands = nullptr;  ///< Those that have pulled in this tick, chained in that order.
};

namespace guarded {
namespace {

/// One more, so that a search that fills its list has surely found too much.
std::size_t room_for(std::uint32_t capacity) { return std::size_t{capacity} + 1; }

bool is_underfoot(guarded_guard& guard, const Hand& hand, const Body& body) {
  if (hand.ground == body.id || !guard.engine.read(hand.ground).is_prop()) return hand.ground == body.id;
  guard.load.gather(body);
  return guard.load.has(hand.ground);
}

void enqueue(guarded_guard& guard, Hand& hand) {
  Hand** last = &guard.hands;
  while (*last != nullptr && *last != &hand) last = &(*last)->own.next;
  if (*last == &hand) return;
  hand.own.next = nullptr;
  *last = &hand;
}

/// Serves the first hand and all others on its body, and takes them out of the chain.
void carry_first(guarded_guard& guard, double dt) {
  const Body body = guard.engine.read(guard.hands->body);
  const Wish wish = blend(guard.hands, body, dt);
  Grant grant{};
  if (body.is_prop()) {
    guard.load.gather(body);
    grant = guard.planner.carry(guard.load, *guard.roster.find(body.id), wish, dt);
  }
  for (Hand** link = &guard.hands; *link != nullptr;) {
    Hand& hand = **link;
    if (hand.body != body.id) {
      link = &hand.own.next;
      continue;
    }
    hand.velocity = grant.velocity;
    hand.blocked = grant.is_blocked ? 1 : 0;
    hand.own.burden = guard.load.weight() / wish.strength;
    *link = std::exchange(hand.own.next, nullptr);
  }
}

}  // namespace
}  // namespace guarded

void guarded_add_body(guarded_bodies* found, guarded_id body) { found->list.add(body); }

void guarded_add_contact(guarded_contacts* found, guarded_vec3 point, guarded_vec3 normal, double distance) {
  if (distance < found->range) found->visit(found->visitor, {point, normal, distance});
}

guarded_settings guarded_default_settings() {
  return {.follow_strength = 12,
          .max_follow_speed = 20,
          .turn_strength = 12,
          .max_turn_speed = 4 * std::numbers::pi,
          .strength = 392,
          .heft = 0,
          .max_hold_distance = 8,
          .snag_distance = 1};
}

size_t guarded_size(uint32_t capacity) {
  return guarded_guard(nullptr, guarded::room_for(capacity), {}).memory.used;
}

guarded_guard* guarded_create(void* memory, uint32_t capacity, const guarded_engine* engine) {
  return std::construct_at(static_cast<guarded_guard*>(memory), memory, guarded::room_for(capacity), *engine);
}

int32_t guarded_pull(guarded_guard* guard, guarded_hand* hand, double dt) {
  const guarded::Body body = guard->engine.read(hand->body);
  guarded::Record* const record = body.is_prop() ? guard->roster.watch(body.id) : nullptr;
  if (record == nullptr) return GUARDED_LOST;
  if (const int32_t reason = guarded::judge_reach(*hand, body, dt); reason != GUARDED_HOLDING) return reason;
  if (guarded::is_underfoot(*guard, *hand, body)) {
    // Until they stand on something else it is not lifted, or they could climb the air on it.
    hand->velocity = body.velocity;
    hand->blocked = hand->own.has_pulled = 0;
    return hand->grounded != 0 ? GUARDED_STOOD_ON : GUARDED_HOLDING;
  }
  record->is_held = true;
  guarded::aim(*hand, body, *record, guard->engine.deck(hand->ground), dt);
  guarded::enqueue(*guard, *hand);
  return GUARDED_HOLDING;
}

void guarded_watch(guarded_guard* guard, guarded_id body) { guard->roster.watch(body); }

void guarded_before_step(guarded_guard* guard, double dt) {
  while (guard->hands != nullptr) guarded::carry_first(*guard, dt);
  guard->review.before_step(dt);
}

int32_t guarded_after_step(guarded_guard* guard) {
  guard->review.after_step();
  guard->roster.end_tick();
  return std::exchange(guard->memory.ran_short, false) ? 0 : 1;
}
