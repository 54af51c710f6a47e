#include "models/force_spring.hpp"
#include "support/motion.hpp"

namespace carrysim::test {
namespace {

constexpr const char* hand_holding_crate = R"(
duration: 6
world: {jiggle: false}
bodies:
  crate: {box: [0.5, 0.5, 0.5], mass: 20, position: [0, 1.5, -1.5], carryable: true}
players:
  ann: {bodiless: true, script: [{grab: crate}]}
)";

constexpr const char* second_hand = "players.bob={bodiless: true, script: [{grab: crate}]}";

double sag(const Recording& run) { return 1.5 - position(run, "crate").y; }

/// The top speed at which bare hands drag a crate, with no leash to slow them.
double top_speed_of_pair(double walking_speed) {
  const std::string walk = "={leash: {enabled: false}, script: [{grab: crate}, {walk: [" +
                           to_yaml(walking_speed) + ", 0], for: 99}]}";
  return simulate(hand_holding_crate, {second_hand, "duration=20", "bodies.crate.mass=60",
                                       "players.ann" + walk, "players.bob" + walk})
      .last("crate")
      .velocity.x;
}

TEST(ForceSpring, ForceIsSpringLessDamper) {
  EXPECT_THAT(spring_force({}, {0.1, 0.2, 0}, {1, 0, -2}), is_near({80 - 50, 160, 100}));
}

TEST(ForceSpring, SpringAloneStiffensBeyondTheCarryDistance) {
  const ForceSpringSettings strong{.max_strength = 1e6};
  EXPECT_THAT(spring_force(strong, {3, 0, 0}, {0, 1, 0}), is_near({2400, -50, 0}));
  EXPECT_THAT(spring_force(strong, {3.125, 0, 0}, {0, 1, 0}), is_near({7500, -50, 0}));
}

TEST(ForceSpring, TotalIsCappedInLength) {
  EXPECT_THAT(spring_force({}, {0.75, 0, 0}, {0, -16, 0}), is_near(Vec3{0.6, 0.8, 0} * 392));
  EXPECT_THAT(spring_force({.max_force_multiplier = 1.5}, {2, 0, 0}, {}), is_near({588, 0, 0}));
}

TEST(ForceSpring, CapIsTheSameInAnyGravity) {
  const Recording run = simulate(hand_holding_crate,
                                 {"duration=0.1", "world.gravity=[0, -1.6, 0]", "players.ann.eye_height=3"});
  EXPECT_THAT(run.at_tick("ann", 1).force, testing::Optional(is_near({0, 392, 0})));
}

TEST(ForceSpring, CapOfZeroAppliesNothing) {
  const Recording run = simulate(hand_holding_crate, {"duration=0.5", "players.ann.carry.max_strength=0",
                                                      "bodies.crate.carryable.carry_damping=0"});
  EXPECT_NEAR(sag(run), free_fall(30), rounding(1e-9));
}

TEST(ForceSpring, HeldCrateSagsByWeightOverStiffness) {
  EXPECT_NEAR(sag(simulate(hand_holding_crate)), 0.245, 1e-6);
}

TEST(ForceSpring, HeldCrateNeverFallsAsleep) {
  const Recording run = simulate(hand_holding_crate);
  EXPECT_EQ(greatest(run, "crate", [](const State& state) { return state.asleep ? 1 : 0; }), 0);
}

TEST(ForceSpring, ForceAtTheCenterDoesNotTurnTheBody) {
  const Recording run = simulate(hand_holding_crate, {"duration=1", "players.ann.yaw=70"});
  EXPECT_EQ(attitude(run, "crate"), Vec3{});
}

TEST(ForceSpring, OneCarrierCannotLift60KgButTwoCan) {
  const Overrides on_floor{with_floor, "bodies.crate={mass: 60, position: [0, 0.25, -1.5]}"};
  EXPECT_LT(wander(simulate(hand_holding_crate, on_floor), "crate"), 1e-3);
  EXPECT_NEAR(sag(simulate(hand_holding_crate, {on_floor[0], on_floor[1], second_hand})), 0.3675, 1e-6);
}

TEST(ForceSpring, TwoCarriersMove60KgAt1Point08MetersPerSecondAtMost) {
  // Weight takes 588 N of their 784 N. What is left at right angles balances the damping of 8 × 60 kg/s.
  const double limit = std::sqrt(784 * 784 - 588 * 588) / (8 * 60);
  EXPECT_NEAR(limit, 1.08, 0.001);
  EXPECT_NEAR(top_speed_of_pair(1.07), 1.07, 1e-4);
  EXPECT_LT(top_speed_of_pair(1.1), 1.099);
}

TEST(ForceSpring, CrateTrailsASteadyWalkByDampingOverStiffness) {
  const Recording run =
      simulate(hand_holding_crate, {"players.ann.script=[{grab: crate}, {walk: [1, 0], for: 9}]"});
  // The force is computed after the player has moved, and before the crate has.
  const double trail =
      run.last("ann").hold_point.x - run.at_tick("crate", run.last_tick() - 1).pose.position.x;
  EXPECT_NEAR(trail, 0.2625, 1e-6);
}

TEST(ForceSpring, WithThePublishedGainsACrateOf300GramsShakesAndOneOf600IsSteady) {
  const std::string published = "players.ann.carry={spring_constant: 800, damping_constant: 50}";
  const Recording light = simulate(hand_holding_crate, {published, "bodies.crate.mass=0.3"});
  EXPECT_NEAR(wander(light, "crate", 5), 0.2, 0.02);
  EXPECT_THAT(light.failed_checks(), ElementsAre("jitter"));
  EXPECT_LT(wander(simulate(hand_holding_crate, {published, "bodies.crate.mass=0.6"}), "crate", 5), 1e-6);
}

TEST(ForceSpring, ForceComesFromTheUndampedVelocityAndIsNotItselfDamped) {
  const Recording run = simulate(
      hand_holding_crate, {"duration=0.1", "bodies.crate.velocity=[3, 0, 0]", "world.ambient_damping=0.1"});
  EXPECT_NEAR(run.at_tick("crate", 1).velocity.x, 3 * (1 - 8.1 * default_dt) - 50.0 * 3 / 20 * default_dt,
              rounding(1e-12));
}

TEST(ForceSpring, TwoCarriersDampTheBodyOnce) {
  const Recording run =
      simulate(hand_holding_crate, {second_hand, "duration=0.1", "bodies.crate.velocity=[3, 0, 0]"});
  EXPECT_NEAR(run.at_tick("crate", 1).velocity.x, 3 * (1 - 8 * default_dt) - 100.0 * 3 / 20 * default_dt,
              rounding(1e-12));
}

TEST(ForceSpring, SagIsTheSameAtAnyTickRateAndWithSubsteps) {
  for (const std::string world : {"{tick_rate: 30}", "{tick_rate: 144}", "{substeps: 4}"})
    EXPECT_NEAR(sag(simulate(hand_holding_crate, {"world=" + world})), 0.245, rounding(1e-6)) << world;
}

Recording carry_aboard(double deck_speed, const std::string& snapshot) {
  const Vec3 velocity{deck_speed, 0, 0};
  return simulate(hand_holding_crate,
                  {"duration=12", "players.ann={bodiless: false, carry: {damping_frame: " + snapshot + "}}",
                   "bodies.deck={type: kinematic, box: [1, 1, 1], position: [0, -0.5, 0]}",
                   set("bodies.deck.velocity", velocity), set("bodies.crate.velocity", velocity)});
}

TEST(ForceSpring, DampingInTheWorldLosesTheCrateOnAFastDeck) {
  // The limit is sqrt(392² − 196²) N / (8 × 20 kg/s) = 2.12 m/s.
  EXPECT_NEAR(carry_aboard(2.05, "world").last("crate").velocity.x, 2.05, 1e-3);
  EXPECT_THAT(carry_aboard(3, "world").events_of(EventType::dropped),
              ElementsAre(testing::Field(&Event::reason, Reason::leash_break)));
}

TEST(ForceSpring, DampingInTheCarriersFrameHoldsItAsOnLand) {
  const Recording run = carry_aboard(8, "carrier");
  EXPECT_THAT(position(run, "crate") - position(run, "ann"), is_near({0, 1.5 - 0.245, -1.5}, rounding(1e-6)));
}

}  // namespace
}  // namespace carrysim::test
