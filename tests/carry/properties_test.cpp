#include "models/force_spring.hpp"
#include "support/arbitrary.hpp"

namespace carrysim::test {
namespace {

TEST(ForceCapProperty, ShortensTheForceButNeverTurnsIt) {
  expect_always([] {
    ForceSpringSettings settings{any_number(0, 5000), any_number(0, 300), any_number(0, 5),
                                 any_number(0, 5),    any_number(0, 200), any_number(0, 3)};
    const Vec3 offset = any_vector(any_of({0.1, 5.0}));
    const Vec3 velocity = any_vector(any_of({0.1, 30.0}));
    const double cap = settings.max_strength * 9.8 * settings.max_force_multiplier;
    const Vec3 force = spring_force(settings, offset, velocity);

    settings.max_strength = 1e9;
    settings.max_force_multiplier = 1;
    const Vec3 wanted = spring_force(settings, offset, velocity);
    RC_ASSERT(length(force - normalized(wanted) * std::min(cap, length(wanted))) < 1e-6);
  });
}

TEST(ForceCapProperty, BoundsTheAccelerationOfAHeldBody) {
  expect_always([] {
    const double mass = any_number(0.1, 100);
    const double strength = any_number(0, 100);
    const double rate = any_of({20.0, 60.0, 120.0});
    const Vec3 start = any_vector(5);
    const Vec3 velocity = any_vector(10);
    const Recording run =
        simulate(R"(
duration: 0.25
world: {gravity: [0, 0, 0]}
bodies: {ball: {sphere: 0.2, carryable: {carry_damping: 0}}}
players: {ann: {bodiless: true, interaction_range: 9, leash: {enabled: false}, script: [{grab: ball}]}}
)",
                 {set("bodies.ball.mass", mass), set("players.ann.carry.max_strength", strength),
                  set("world.tick_rate", rate), set("bodies.ball.position", start),
                  set("bodies.ball.velocity", velocity)});
    for (Tick tick = 1; tick <= run.last_tick(); ++tick) {
      const Vec3 change = run.at_tick("ball", tick).velocity - run.at_tick("ball", tick - 1).velocity;
      RC_ASSERT(length(change) * rate * mass <= strength * 9.8 + (on_jolt() ? 1e-5 * rate * mass : 1e-6));
    }
  });
}

constexpr int crowd_ticks = 12;

std::string any_time() { return to_yaml(any_int(0, crowd_ticks - 1) * default_dt); }

/// Three players who grab, drop and throw two crates at random, while any of them may be removed.
Overrides any_scramble() {
  Overrides overrides;
  for (const std::string player : {"ann", "bob", "cy"}) {
    std::string settings = "players." + player + "={carry: {model: ";
    settings += any_of({"force_spring", "force_spring", "force_spring", "velocity_spring", "raycast",
                        "spring_raycast", "teleport", "guarded", "guarded"});
    settings += "}, script: [";
    for (int i = any_int(0, 8); i > 0; --i) {
      settings += any_of(
          {"{grab: a}, ", "{grab: a}, ", "{grab: b}, ", "{grab: auto}, ", "{drop: true}, ", "{throw: 2}, "});
      if (any_bool()) settings += "{wait: 0.033}, ";
    }
    overrides.push_back(settings + "]}");
  }
  overrides.push_back(set("bodies.a.carryable.max_carriers", any_int(0, 2)));
  std::string timeline = "timeline=[{at: 0, spawn: a}, ";
  for (int i = any_int(0, 3); i > 0; --i) {
    timeline += "{at: " + any_time() + ", ";
    timeline += any_of({"remove: ann}, ", "remove: bob}, ", "remove: a}, ", "remove: b}, ", "spawn: a}, "});
  }
  overrides.push_back(timeline + "]");
  return overrides;
}

void expect_consistent(const Recording& run, const std::vector<State>& states) {
  const Scene& scene = *run.scene;
  for (EntityId id = 0; id < scene.size(); ++id) {
    const State& state = states[id];
    RC_ASSERT(is_finite(state));
    RC_ASSERT(state.present || (!state.held() && state.holding == no_entity));
    if (state.holding != no_entity) RC_ASSERT(std::ranges::count(states[state.holding].carriers, id) == 1);
    if (state.holding == no_entity) RC_ASSERT(!state.force && !state.command && !state.blocked);
    for (const EntityId carrier : state.carriers) {
      RC_ASSERT(states[carrier].holding == id);
      const auto model = scene[carrier].player->carry.model;
      RC_ASSERT(state.carriers.size() == 1U ||
                (model->shares_load && model == scene[state.carriers.front()].player->carry.model));
      const int limit = scene[id].body->carryable->max_carriers;
      RC_ASSERT(limit == 0 || std::ssize(state.carriers) <= limit);
    }
  }
}

/// Replays the events of one body: each first grab picks it up, and each last release drops it.
void expect_events_tell_the_story(const Recording& run, EntityId body) {
  std::ptrdiff_t carriers = 0;
  bool in_hand = false;
  for (const Event& event : run.events) {
    if (event.body != body) continue;
    const bool is_grab = event.type == EventType::grabbed;
    if (is_grab || event.type == EventType::released) {
      RC_ASSERT(in_hand == (carriers > 0));
      carriers += is_grab ? 1 : -1;
    } else if (event.type == EventType::picked_up || event.type == EventType::dropped) {
      RC_ASSERT(in_hand == (event.type == EventType::dropped));
      RC_ASSERT(carriers == (in_hand ? 0 : 1));
      in_hand = !in_hand;
    }
  }
  RC_ASSERT(carriers == std::ssize(run.states.back()[body].carriers));
  RC_ASSERT(in_hand == (carriers > 0));
}

TEST(CarrierProperty, AnyOrderOfGrabsDropsAndRemovalsKeepsTheBooksStraight) {
  expect_always([] {
    Overrides overrides = any_scramble();
    for (const std::string& line : overrides) RC_LOG() << line << '\n';
    overrides.push_back(set("duration", crowd_ticks * default_dt));
    const Recording run = simulate(R"(
bodies:
  a: {sphere: 0.2, mass: 5, position: [0, 1, -1], carryable: {disable_collision_when_carried: true}}
  b: {sphere: 0.2, mass: 5, position: [1, 1, -1], collides_with: [], carryable: true}
players: {ann: {position: [-1, 0, 0]}, bob: {bodiless: true}, cy: {position: [1, 0, 0]}}
)",
                                   overrides);
    for (const std::vector<State>& states : run.states) expect_consistent(run, states);
    for (const EntityId body : {run.id("a"), run.id("b")}) {
      expect_events_tell_the_story(run, body);
      // Whatever held it last has given it back to the physics.
      const State& last = run.states.back()[body];
      if (last.present && !last.held()) RC_ASSERT(last.velocity != Vec3{});
    }
  });
}

}  // namespace
}  // namespace carrysim::test
