#include "support/motion.hpp"

namespace carrysim::test {
namespace {

/// A hand drags a crate 3 m along X, through whatever is put at X = 1.5.
constexpr const char* dragging_sideways = R"(
duration: 3
world: {gravity: [0, 0, 0], jiggle: false}
bodies:
  crate: {box: [0.4, 0.4, 0.4], mass: 5, position: [0, 1.5, -1.5], carryable: true}
players:
  ann: {bodiless: true, leash: {enabled: false}, script: [{grab: crate}, {walk_to: [3, 0], speed: 2}]}
)";

constexpr const char* intangible = "bodies.crate.carryable.disable_collision_when_carried=true";
constexpr const char* ball_in_the_way = "bodies.ball={sphere: 0.2, position: [1.5, 1.5, -1.5]}";
constexpr const char* player_in_the_way = "players.bob={position: [1.5, 0.5, -1.5]}";
constexpr const char* glass_in_the_way =
    "bodies.glass={type: static, box: [0.2, 9, 9], position: [1.5, 0, 0], layers: glass}";

double reached(const Overrides& overrides) {
  return position(simulate(dragging_sideways, overrides), "crate").x;
}

TEST(HeldCollision, HeldBodyMeetsEverythingButItsCarrierByDefault) {
  EXPECT_GT(wander(simulate(dragging_sideways, {ball_in_the_way}), "ball"), 1);
  EXPECT_NEAR(reached({player_in_the_way, "duration=1.2"}), 1.5 - 0.35 - 0.2, 0.02);
  EXPECT_NEAR(reached({glass_in_the_way}), 1.2, 0.01);
}

TEST(HeldCollision, DisabledBodyPassesThroughBodiesAndPlayersButNotWalls) {
  EXPECT_EQ(wander(simulate(dragging_sideways, {intangible, ball_in_the_way}), "ball"), 0);
  EXPECT_NEAR(reached({intangible, player_in_the_way}), 3, 0.01);
  EXPECT_NEAR(reached({intangible, glass_in_the_way}), 1.2, 0.01);
}

TEST(HeldCollision, DisabledBodyIsHiddenFromPlayersAndTheirRays) {
  const Overrides passer_by{
      "players.ann.script=[{grab: crate}]",
      "players.bob={position: [0, 1, 0], script: [{grab: auto}, {walk: [0, -1], for: 3}]}",
      "players.bob.carry={max_strength: 0}", intangible};
  const Recording run = simulate(dragging_sideways, passer_by);
  EXPECT_THAT(event_lines(run, EventType::grab_failed), ElementsAre("0 grab_failed bob nothing_in_range"));
  EXPECT_NEAR(position(run, "bob").z, -3, 1e-6);
  EXPECT_EQ(wander(run, "crate"), 0);
}

TEST(HeldCollision, WhatRestedOnADisabledBodyFallsThroughIt) {
  const Recording run =
      simulate(dragging_sideways,
               {intangible, with_floor, "world.gravity=[0, -9.8, 0]", "bodies.crate.position=[0, 0.2, -1.5]",
                "bodies.lid={box: [0.4, 0.2, 0.4], position: [0, 0.5, -1.5]}",
                "players.ann={carry: {max_strength: 0}, script: [{at: 1, grab: crate}]}"});
  EXPECT_TRUE(run.at("lid", 1).asleep);
  EXPECT_NEAR(position(run, "lid").y, 0.1, with_slop(0.002));
}

TEST(HeldCollision, IgnoredLayersLetItThroughWallsOfThoseLayersAlone) {
  const std::string ignores = "bodies.crate.carryable.ignore_layers_when_carried=glass";
  const Recording run =
      simulate(dragging_sideways, {ignores, glass_in_the_way, static_box("wall", {0.2, 9, 9}, {2.5, 0, 0})});
  EXPECT_NEAR(position(run, "crate").x, 2.2, 0.01);
  EXPECT_THAT(failure_messages(run), IsEmpty());
}

TEST(HeldCollision, LastDropRestoresBothOptions) {
  const auto crate_x = [](const std::string& obstacle, const std::string& last_drop) {
    return reached(
        {"bodies.crate.carryable={disable_collision_when_carried: true, ignore_layers_when_carried: glass}",
         "bodies.crate.carryable={carry_damping: 0, normal_damping: 0}", "bodies.crate.velocity=[1, 0, 0]",
         obstacle, "bodies.shard={sphere: 0.1, layers: glass, position: [0, 9, 0]}",
         "players.ann={carry: {max_strength: 0}, script: [{grab: crate}, {at: 0.2, drop: true}]}",
         "players.cy={bodiless: true, carry: {max_strength: 0}, script: [{grab: crate}, {at: " + last_drop +
             ", drop: true}]}"});
  };
  for (const std::string obstacle : {glass_in_the_way, player_in_the_way}) {
    EXPECT_NEAR(crate_x(obstacle, "2.9"), 3, rounding(1e-6)) << obstacle;
    EXPECT_LT(crate_x(obstacle, "0.4"), 1.21) << obstacle;
  }
}

/// Ann pulls the crate into her own chest.
Recording hug(const Overrides& more) {
  Overrides overrides{
      "players.ann={bodiless: false, eye_height: 1, hold_distance: 0, script: [{grab: crate}]}",
      "bodies.crate.position=[0, 1, -1.5]"};
  overrides.insert(overrides.end(), more.begin(), more.end());
  return simulate(dragging_sideways, overrides);
}

TEST(HeldCollision, BodyPassesThroughItsCarrierUnlessToldOtherwise) {
  EXPECT_NEAR(position(hug({}), "crate").z, 0, 1e-3);
  const Recording run = hug({"players.ann.carry.collide_with_carrier=true", "duration=0.8"});
  EXPECT_NEAR(position(run, "crate").z - position(run, "ann").z, -0.55, 0.005);
}

TEST(HeldCollision, CarrierStillMeetsOtherBodiesOfTheSameLayer) {
  const Recording run =
      hug({"bodies.twin={box: [0.4, 0.4, 0.4], position: [0, 0.4, 1], velocity: [0, 0, -0.5]}"});
  EXPECT_GT(position(run, "twin").z, 0.54);
}

TEST(HeldCollision, ExceptionLastsAfterTheDropUntilTheTwoAreApart) {
  const Recording run =
      hug({"duration=5", "players.ann.push.impulse=0", "players.ann.shove_force=0",
           "players.ann.script=[{grab: crate}, {at: 2, drop: true}, {at: 2.5, walk_to: [1, 0]}, "
           "{walk: [-1, 0], for: 1}]"});
  EXPECT_THAT(run.at("ann", 2.5).passes_through, ElementsAre(run.id("crate")));
  EXPECT_LT(wander(run, "crate", 2), 1e-3) << "it burst out of the capsule";
  EXPECT_THAT(run.last("ann").passes_through, IsEmpty());
  EXPECT_NEAR(position(run, "ann").x, 0.55, 1e-3);
}

}  // namespace
}  // namespace carrysim::test
