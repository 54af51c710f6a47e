#include "models/gains.hpp"
#include "scene/world.hpp"

#include "load/load.hpp"
#include "support/motion.hpp"

namespace carrysim::test {
namespace {

using testing::Not;

constexpr const char* hand_and_prop = R"(
duration: 4
bodies:
  prop: {box: [0.2, 0.2, 0.2], position: [0, 1, -1.5], carryable: true}
players:
  ann: {bodiless: true, script: [{grab: prop}]}
)";

constexpr const char* published_numbers = "players.*.carry={spring_constant: 800, damping_constant: 50}";
constexpr const char* helping_hand = "players.bob={bodiless: true, script: [{grab: prop}]}";

/// Over masses and tick rates, the prop comes to rest near the hand, and no check fails.
void expect_held_still(const Overrides& changes, double farthest = 0.3) {
  for (const double rate : {30, 50, 60, 120, 240}) {
    for (const double mass : {0.02, 0.1, 0.4, 1.0, 2.5, 8.0}) {
      SCOPED_TRACE(to_yaml(mass) + " kg at " + to_yaml(rate) + " Hz");
      Overrides all = changes;
      all.insert(all.end(), {set("world.tick_rate", rate), set("bodies.prop.mass", mass)});
      const Recording run = simulate(hand_and_prop, all);
      EXPECT_THAT(failure_messages(run), IsEmpty());
      EXPECT_LT(wander(run, "prop", 3.5), 0.002);
      EXPECT_LT(length(position(run, "prop") - run.last("ann").hold_point), farthest);
    }
  }
}

TEST(AutoGains, HoldAnyMassStillAtAnyTickRate) { expect_held_still({}); }

TEST(AutoGains, ShareTheBodyAmongItsCarriers) {
  expect_held_still({helping_hand, "players.cy={bodiless: true, script: [{grab: prop}]}",
                     "players.di={bodiless: true, script: [{grab: prop}]}"});
}

TEST(AutoGains, AllowForAGripOffTheCenter) {
  expect_held_still({"players.ann.carry.grip=[0.1, 0.1, 0.1]"}, 0.4);
  expect_held_still({"players.ann.carry={grip: [0.05, 0.1, 0], orientation: keep}"}, 0.4);
}

TEST(AutoGains, AllowForAnyCarryDamping) {
  expect_held_still({"bodies.prop.carryable.carry_damping=0"});
  expect_held_still({"bodies.prop.carryable.carry_damping=30"});
}

TEST(AutoGains, AllowForTheFarMultiplier) {
  expect_held_still({"players.ann.carry={max_carry_distance: 0, max_distance_force_multiplier: 40}"});
}

TEST(AutoGains, FitTheOneThatIsWritten) {
  for (const char* written :
       {"spring_constant=10", "spring_constant=200", "damping_constant=1", "damping_constant=5"}) {
    const Recording run =
        simulate(hand_and_prop, {"bodies.prop.mass=0.05", std::string("players.ann.carry.") + written});
    EXPECT_LT(wander(run, "prop", 3.5), 0.001) << written;
  }
}

TEST(AutoGains, ALightBodyRisesToTheHandWithoutRinging) {
  const Recording run = simulate(hand_and_prop, {"bodies.prop.mass=0.02"});
  EXPECT_LT(greatest(run, "prop", [](const State& state) { return -state.velocity.y; }), 1e-9);
  EXPECT_NEAR(1.5 - position(run, "prop").y, 9.8 / (16 * (60 - 8)), 1e-6);
}

TEST(AutoGains, AreExactlyThePublishedOnesForACrate) {
  for (const double rate : {30, 60, 240}) {
    for (const char* more : {"duration=2", helping_hand, "players.ann.carry.grip=[0.25, 0.25, 0.25]",
                             "bodies.prop.position=[0, -2, -1]", "players.ann.hold_distance=6"}) {
      Overrides changes{"bodies.prop={box: [0.5, 0.5, 0.5], mass: 20}", set("world.tick_rate", rate), more};
      const Recording left_out = simulate(hand_and_prop, changes);
      changes.emplace_back(published_numbers);
      EXPECT_TRUE(left_out.states == simulate(hand_and_prop, changes).states) << more << " at " << rate;
    }
  }
}

TEST(AutoGains, WrittenOnesAreLiteralOnAnyLoad) {
  const Gains gains = gains_for({.spring_constant = 5000, .damping_constant = 70}, 3, {.mass = 0.02});
  EXPECT_EQ(gains.spring, 15'000);
  EXPECT_EQ(gains.damping, 70);
}

TEST(AutoGains, CanBeWrittenAsAWord) {
  const Scenario scenario = parse_scenario(hand_and_prop, "test.yaml",
                                           {published_numbers, "players.ann.carry.spring_constant=Auto"});
  EXPECT_EQ(scenario.players[0].carry.force_spring.spring_constant, std::nullopt);
  EXPECT_EQ(scenario.players[0].carry.force_spring.damping_constant, 50);
  EXPECT_THROW(parse_scenario(hand_and_prop, "test.yaml", {"players.ann.carry.spring_constant=off"}),
               InputError);
}

TEST(AutoGains, AWalletIsLiftedOffTheFloorUnlessThePublishedDamperIsWritten) {
  Overrides wallet{with_floor,
                   "bodies.prop={box: [0.08, 0.01, 0.12], mass: 0.05, position: [0, 0.005, -1.5]}"};
  const Recording held = simulate(hand_and_prop, wallet);
  EXPECT_THAT(failure_messages(held), IsEmpty());
  EXPECT_LT(wander(held, "prop", 1), 1e-4);
  wallet.emplace_back("players.ann.carry.damping_constant=50");
  EXPECT_THAT(simulate(hand_and_prop, wallet).failed_checks(), Not(IsEmpty()));
}

TEST(AutoGains, TheLeastMassIsAcrossTheLever) {
  const Scenario scenario = parse_scenario(hand_and_prop, "test.yaml",
                                           {"bodies.prop={box: [1, 1, 1], mass: 6, rotation: [20, 30, 40]}"});
  const Scene scene(scenario);
  const World world(scene);
  const auto least_mass_at = [&](Vec3 point) {
    return least_mass(6, [&](Vec3 direction) { return world.effective_mass(0, point, direction); });
  };
  // The cube's inertia is 1 kg·m² about any axis.
  EXPECT_NEAR(least_mass_at(world[0].pose * Vec3{0.5, 0.5, 0.5}), 1 / (1.0 / 6 + 0.75), 1e-6);
  EXPECT_NEAR(least_mass_at(world[0].pose.position), 6, 1e-9);
}

}  // namespace
}  // namespace carrysim::test
