#include "player/leash.hpp"

#include "support/motion.hpp"

namespace carrysim::test {
namespace {

/// Ann is too weak to move the anvil, and backs away from it.
constexpr const char* backing_away = R"(
duration: 4
world: {jiggle: false}
bodies:
  floor: {type: static, box: [40, 1, 40], position: [0, -0.5, 0]}
  anvil: {box: [0.5, 0.5, 0.5], mass: 1000, position: [0, 0.25, 0], carryable: true}
players:
  ann:
    position: [0, 0, 1]
    carry: {max_strength: 0}
    script: [{grab: anvil}, {walk: [0, 3], for: 4}]
)";

TEST(Leash, ChangesNothingWithinTheSoftDistanceHoweverHighTheBodyIs) {
  EXPECT_EQ(leashed_velocity({}, {2.4, 50, 0}, {3, 0, 1}), (Vec3{3, 0, 1}));
  EXPECT_EQ(leash_zone({}, {2.4, 50, 0}), LeashZone::slack);
}

TEST(Leash, ScalesTheSpeedAwayLinearlyAndLeavesTheRest) {
  EXPECT_THAT(leashed_velocity({}, {2.6, 0, 0}, {4, 0, 1}), is_near({3, 0, 1}));
  EXPECT_THAT(leashed_velocity({}, {3, 0, 0}, {4, 0, 1}), is_near({1, 0, 1}));
  EXPECT_EQ(leash_zone({}, {3, 0, 0}), LeashZone::soft);
}

TEST(Leash, KeepsTheLastFactorBeyondTheHardDistance) {
  const LeashSettings settings{.away_speed_at_limit = 0.25};
  EXPECT_THAT(leashed_velocity(settings, {0, 0, 2.8}, {0, 0, 4}), is_near({0, 0, 2.5}));
  EXPECT_THAT(leashed_velocity(settings, {0, 0, 3.2}, {0, 0, 4}), is_near({0, 0, 1}));
  EXPECT_THAT(leashed_velocity(settings, {0, 0, 5}, {0, 0, 4}), is_near({0, 0, 1}));
  EXPECT_EQ(leash_zone(settings, {0, 0, 5}), LeashZone::hard);
}

TEST(Leash, NeverSlowsTheWayBack) {
  EXPECT_EQ(leashed_velocity({}, {5, 0, 0}, {-4, 0, 1}), (Vec3{-4, 0, 1}));
}

TEST(Leash, HoldsThePlayerAtTheHardDistanceWithoutPullingTheBody) {
  const Recording run = simulate(backing_away);
  EXPECT_NEAR(position(run, "ann").z, 3.2, 1e-3);
  EXPECT_LT(wander(run, "anvil"), 1e-3);
  EXPECT_EQ(run.at("ann", 0.2).leash, LeashZone::slack);
  EXPECT_EQ(run.last("ann").leash, LeashZone::soft);
}

TEST(Leash, IsOnByDefaultForTheForceSpringAlone) {
  const std::string crawling =
      "players.ann.carry={model: velocity_spring, max_follow_speed: 0, max_hold_distance: 50}";
  EXPECT_NEAR(position(simulate(backing_away, {crawling}), "ann").z, 13, 1e-6);
  EXPECT_NEAR(position(simulate(backing_away, {crawling, "players.ann.leash.enabled=true"}), "ann").z, 3.2,
              1e-3);
  EXPECT_NEAR(position(simulate(backing_away, {"players.ann.leash.enabled=false"}), "ann").z, 13, 1e-6);
}

TEST(Leash, BreaksBeyondTheBreakDistance) {
  const Recording run =
      simulate(backing_away, {"players.ann={position: [0, 0, 1.01], leash: {away_speed_at_limit: 1}}"});
  EXPECT_THAT(event_lines(run, EventType::dropped), ElementsAre("100 dropped anvil ann leash_break"));
}

TEST(Leash, DoesNotBreakIfThatIsSwitchedOff) {
  for (const std::string off : {"auto_drop: false", "break_distance: 0"}) {
    const Recording run = simulate(backing_away, {"players.ann.leash={away_speed_at_limit: 1, " + off + "}"});
    EXPECT_TRUE(run.last("anvil").held()) << off;
  }
}

}  // namespace
}  // namespace carrysim::test
