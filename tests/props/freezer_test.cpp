#include "support/motion.hpp"

namespace carrysim::test {
namespace {

constexpr const char* freezing_block = R"(
duration: 2
bodies:
  floor: {type: static, box: [40, 1, 40], position: [0, -0.5, 0]}
  block: {box: [1, 1, 1], mass: 10, position: [0, 0.5, 0], freeze: true}
)";

constexpr const char* block_on_top =
    "bodies.top={box: [1, 1, 1], mass: 10, position: [0, 1.5, 0], freeze: true}";

/// The block alone, with neither gravity nor damping.
Recording adrift(Overrides overrides) {
  overrides.insert(overrides.begin(),
                   {"world.gravity=[0, 0, 0]", "bodies.floor=null", "bodies.block.angular_damping=0"});
  return simulate(freezing_block, overrides);
}

std::vector<std::string> freezes(const Recording& run) { return event_lines(run, EventType::frozen); }
std::vector<std::string> thaws(const Recording& run) { return event_lines(run, EventType::unfrozen); }

TEST(Freezing, BodyThatFallsAsleepIsStoppedAndFrozen) {
  SKIP_ON_JOLT("it has its own rule of sleep");
  const Recording run = adrift(
      {"bodies.block={velocity: [0.05, 0, 0], angular_velocity: [0, 4, 0], freeze: {forced_sleep: false}}"});
  ASSERT_EQ(freezes(run).size(), 1U);
  EXPECT_NEAR(static_cast<double>(run.events[0].tick), 32, 2);
  EXPECT_TRUE(run.last("block").frozen);
  EXPECT_EQ(run.last("block").velocity, Vec3{});
  EXPECT_EQ(run.last("block").angular_velocity, Vec3{});
}

TEST(Freezing, ForcedSleepNeedsBothSpeedsLowForTheDelay) {
  const Recording slow = adrift({"bodies.block={velocity: [0.099, 0, 0], angular_velocity: [0, 7.9, 0]}"});
  EXPECT_THAT(freezes(slow), ElementsAre("6 frozen block"));
  EXPECT_EQ(slow.last("block").velocity, Vec3{});
  EXPECT_THAT(freezes(adrift({"bodies.block.velocity=[0.101, 0, 0]"})), IsEmpty());
  EXPECT_THAT(freezes(adrift({"bodies.block.angular_velocity=[0, 8.1, 0]"})), IsEmpty());
  EXPECT_THAT(freezes(adrift({"bodies.block={velocity: [1, 0, 0], angular_velocity: [0, 50, 0], freeze: "
                              "{linear_speed: 2, angular_speed: 60, delay: 1}}"})),
              ElementsAre("60 frozen block"));
}

TEST(Freezing, FasterMotionResetsTheTimer) {
  const Recording run =
      adrift({"timeline=[{at: 0.05, impulse: block, linear: [5, 0, 0]}, {at: 0.067, impulse: block, linear: "
              "[-5, 0, 0]}]"});
  EXPECT_THAT(freezes(run), ElementsAre("10 frozen block"));
}

TEST(Freezing, ForcedSleepDoesNotWaitForARestlessNeighbor) {
  const std::string spinner =
      "bodies.spinner={sphere: 0.2, position: [0, 1.2, 0], friction: 0, angular_velocity: [0, 500, 0]}";
  EXPECT_TRUE(simulate(freezing_block, {spinner}).last("block").frozen);
  EXPECT_FALSE(
      simulate(freezing_block, {spinner, "bodies.block.freeze.forced_sleep=false"}).last("block").asleep);
}

TEST(Freezing, BodyDoesNotFreezeHalfwayOutOfAnOverlap) {
  const Recording run = simulate(freezing_block, {"bodies.block.position=[0, 0.1, 0]"});
  EXPECT_TRUE(run.last("block").frozen);
  EXPECT_NEAR(position(run, "block").y, 0.5, with_slop(0.01));
}

TEST(Freezing, HeldBodyNeverFreezes) {
  const Recording run = simulate(freezing_block, {"bodies.block.carryable=true",
                                                  "players.ann={bodiless: true, carry: {max_strength: 0}, "
                                                  "script: [{grab: block}, {at: 1, drop: true}]}"});
  EXPECT_THAT(freezes(run), ElementsAre("66 frozen block"));
}

TEST(Freezing, NorDoesWhatIsJointedToAHeldBody) {
  const Recording run =
      simulate(freezing_block, {"bodies.handle={sphere: 0.1, position: [0.7, 0.5, 0], carryable: true}",
                                "joints.tie={body: handle, other: block, anchor: [0.5, 0.5, 0]}",
                                "players.ann={bodiless: true, position: [0.7, -1, 1.5], script: [{grab: "
                                "handle}, {at: 1, walk: [1, 0], for: 1}]}"});
  EXPECT_THAT(freezes(run), IsEmpty());
  EXPECT_GT(position(run, "block").x, 0.5);
}

TEST(Freezing, FrozenBodyIsSolidAndNoOrdinaryContactThawsIt) {
  const Recording run = simulate(
      freezing_block,
      {"bodies.block.carryable=true", "bodies.anvil={box: [0.5, 0.5, 0.5], mass: 500, position: [0, 3, 0]}",
       "players.ann={position: [0, 0, 2], script: [{at: 0.2, walk: [0, -4], for: 2}]}"});
  EXPECT_THAT(thaws(run), IsEmpty());
  EXPECT_EQ(wander(run, "block", 0.2), 0);
  EXPECT_NEAR(position(run, "anvil").y, 1.25, with_slop(0.005));
  EXPECT_NEAR(position(run, "ann").z, 0.85, with_slop(0.005));
}

TEST(Damage, ThawsAtOnceAndPushesOneTickLater) {
  const Recording run = adrift({"timeline=[{at: 0.5, damage: block, amount: 30, direction: [0, 3, 4]}]"});
  EXPECT_THAT(thaws(run), ElementsAre("30 unfrozen block damage"));
  EXPECT_FALSE(run.at_tick("block", 31).frozen);
  EXPECT_EQ(run.at_tick("block", 31).velocity, Vec3{});
  EXPECT_THAT(run.at_tick("block", 32).velocity, is_near({0, 3, 4}));
  EXPECT_THAT(run.last("block").velocity, is_near({0, 3, 4})) << "the force outlasted its tick";
}

TEST(Damage, PushReplacesTheVelocityWhateverTheMassAndTick) {
  const Recording run =
      adrift({"world={tick_rate: 25, substeps: 3}",
              "bodies.block={mass: 400, velocity: [5, 0, 0], freeze: {push_speed: 1, speed_per_damage: 0.5}}",
              "timeline=[{at: 0.4, damage: block, amount: 4, direction: [0, 0, -1]}]"});
  EXPECT_THAT(run.last("block").velocity, is_near({0, 0, -3}));
}

TEST(Damage, YankThawsWithoutPushing) {
  const Recording run =
      adrift({"timeline=[{at: 0.5, damage: block, type: yank, amount: 30, direction: [1, 0, 0]}]"});
  EXPECT_THAT(thaws(run), ElementsAre("30 unfrozen block yank"));
  EXPECT_EQ(wander(run, "block"), 0);
}

TEST(Damage, PendingPushKeepsTheBodyFromFreezing) {
  const Recording run =
      adrift({"bodies.block.freeze.delay=0", "timeline=[{at: 0.5, damage: block, direction: [1, 0, 0]}]"});
  EXPECT_THAT(freezes(run), ElementsAre("1 frozen block"));
}

TEST(Damage, BodyMayBeSpawnedOrRemovedOnTheTickOfTheHit) {
  const std::string hit = "{at: 0.5, damage: block, direction: [1, 0, 0]}";
  EXPECT_THAT(adrift({"timeline=[{at: 0.5, spawn: block}, " + hit + "]"}).last("block").velocity,
              is_near({2, 0, 0}));
  EXPECT_FALSE(adrift({"timeline=[" + hit + ", {at: 0.5, remove: block}]"}).last("block").present);
}

TEST(Damage, ThawsAllThatIsJointedToTheBody) {
  const Recording run = adrift({block_on_top, "joints.pin={body: top, other: block, anchor: [0, 1, 0]}",
                                "timeline=[{at: 0.5, damage: block, type: yank}]"});
  EXPECT_THAT(thaws(run), ElementsAre("30 unfrozen block yank", "30 unfrozen top joint"));
}

TEST(Thaw, LossOfSupportCascadesUpAStack) {
  const Overrides stack{block_on_top, "bodies.summit={box: [1, 1, 1], position: [0, 2.5, 0], freeze: true}",
                        "timeline=[{at: 1, remove: block}]"};
  const Recording run = simulate(freezing_block, stack);
  EXPECT_THAT(thaws(run), ElementsAre("61 unfrozen top unsupported", "61 unfrozen summit unsupported"));
  EXPECT_NEAR(position(run, "top").y, 0.5, with_slop(0.02));
}

TEST(Thaw, WithoutThatRuleAFrozenBodyFloats) {
  const Recording run = simulate(freezing_block, {block_on_top, "bodies.top.freeze.thaw_unsupported=false",
                                                  "timeline=[{at: 1, remove: block}]"});
  EXPECT_NEAR(position(run, "top").y, 1.5, 0.01);
  EXPECT_THAT(run.failed_checks(), ElementsAre("floating"));
}

TEST(Thaw, BodiesThatHoldUpOnlyEachOtherFall) {
  // Each has a low slab and a high one, which lies on the other's low one.
  const Recording run = simulate(R"(
duration: 1.2
bodies:
  shelf: {type: static, box: [9, 1, 9], position: [0, -0.5, 0]}
  a: {freeze: true, position: [0, 0.1, 0], compound: &z [{box: [2, 0.2, 0.5], position: [0, 0, -0.3]}, {box: [2, 0.2, 0.5], position: [0, 0.2, 0.3]}]}
  b: {freeze: true, position: [0, 0.1, 0], rotation: [0, 180, 0], compound: *z}
timeline: [{at: 1, remove: shelf}]
)");
  EXPECT_THAT(thaws(run), ElementsAre("61 unfrozen a unsupported", "61 unfrozen b unsupported"));
}

TEST(Thaw, WallBesideABodyIsNoSupport) {
  const Recording run = simulate(freezing_block, {block_on_top, static_box("wall", {1, 9, 9}, {1, 0, 0}),
                                                  "timeline=[{at: 1, remove: block}]"});
  EXPECT_THAT(thaws(run), ElementsAre("61 unfrozen top unsupported"));
}

TEST(Thaw, DeckThatGetsUnderWayThawsItsCargo) {
  const Recording run = simulate(
      freezing_block,
      {"bodies.floor={type: kinematic, path: [{at: 0.5}, {at: 2, position: [2, -0.5, 0], ease: in}]}"});
  EXPECT_THAT(thaws(run), ElementsAre("31 unfrozen block unsupported"));
  EXPECT_NEAR(position(run, "block").x, 2, 0.02);
}

TEST(Thaw, ImpactAboveTheThresholdThawsAndSharesTheMomentum) {
  const auto strike = [](double threshold) {
    return adrift({set("bodies.block.freeze.thaw_impact", threshold),
                   "bodies.ball={sphere: 0.25, mass: 30, position: [-1.5, 0, 0], velocity: [1, 0, 0]}"});
  };
  EXPECT_THAT(thaws(strike(31)), IsEmpty());
  const Recording run = strike(29);
  EXPECT_THAT(run.events_of(EventType::unfrozen),
              ElementsAre(testing::Field(&Event::reason, Reason::impact)));
  EXPECT_NEAR(run.last("block").velocity.x * 10 + run.last("ball").velocity.x * 30, 30,
              on_jolt() ? 0.3 : 0.1);
  EXPECT_NEAR(run.last("block").velocity.x, 0.75, 0.05);
}

TEST(Thaw, LoadCountsAllTheBodiesAndPlayersAbove) {
  const auto thaws_under = [](double threshold) {
    return !simulate(freezing_block, {block_on_top, set("bodies.block.freeze.thaw_load", threshold),
                                      "players.ann={position: [0, 3, 0]}"})
                .last("block")
                .frozen;
  };
  EXPECT_FALSE(thaws_under(81));
  EXPECT_TRUE(thaws_under(79));
}

TEST(Thaw, LoadIsSharedBetweenBearers) {
  const auto thaws_under = [](double threshold) {
    const Recording run =
        simulate(freezing_block,
                 {set("bodies.block.freeze.thaw_load", threshold), static_box("pier", {1, 1, 1}, {2, 0.5, 0}),
                  "bodies.span={box: [3, 0.2, 1], mass: 100, position: [1, 1.1, 0]}",
                  "timeline=[{at: 1, spawn: span}]"});
    return thaws(run);
  };
  EXPECT_THAT(thaws_under(51), IsEmpty());
  EXPECT_THAT(thaws_under(49), ElementsAre("61 unfrozen block load"));
}

}  // namespace
}  // namespace carrysim::test
