#include "support/motion.hpp"

namespace carrysim::test {
namespace {

constexpr const char* player_on_deck = R"(
duration: 2
bodies:
  deck: {type: kinematic, box: [12, 1, 12], position: [0, -0.5, 0]}
players:
  ann: {position: [0, 0, 0]}
)";

TEST(Riding, PlayerGoesWithADeckInAnyDirection) {
  for (const Vec3 velocity : {Vec3{5, 0, -3}, Vec3{0, 9, 0}, Vec3{1, -9, 0}}) {
    const Recording run = simulate(player_on_deck, {set("bodies.deck.velocity", velocity)});
    EXPECT_THAT(position(run, "ann"), is_near(velocity * 2, 1e-5));
    EXPECT_THAT(run.last("ann").velocity, is_near(velocity, 1e-5));
    EXPECT_THAT(event_lines(run), IsEmpty());
  }
}

TEST(Riding, TurningDeckSwingsThePlayerRoundAndTurnsTheView) {
  const Recording run =
      simulate(player_on_deck, {"bodies.deck.angular_velocity=[0, 45, 0]", "players.ann.position=[3, 0, 0]"});
  EXPECT_THAT(position(run, "ann"), is_near({0, 0, -3}, 1e-6));
  EXPECT_THAT(attitude(run, "ann"), is_near({0, 90, 0}, 1e-6));
}

TEST(Riding, PlayerKeepsItsPlaceOnARollingDeck) {
  const Recording run = simulate(player_on_deck, {"duration=8", "players.ann.position=[3, 0, 0]",
                                                  "bodies.deck={loop: true, path: [{at: 1, rotation: [0, 0, "
                                                  "15], ease: smooth}, {at: 2, rotation: [0, 0, 0], "
                                                  "ease: smooth}]}"});
  EXPECT_THAT(position(run, "ann"), is_near({3, 0, 0}, 1e-3));
  EXPECT_THAT(attitude(run, "ann"), is_near({}, 1e-6));
  EXPECT_THAT(event_lines(run), IsEmpty());
  EXPECT_THAT(failure_messages(run), IsEmpty());
}

TEST(Riding, WalkingIsOverTheDeck) {
  const Recording run = simulate(
      player_on_deck, {"bodies.deck.velocity=[4, 0, 0]", "players.ann.script=[{walk: [-1, 2], for: 2}]"});
  EXPECT_THAT(position(run, "ann"), is_near({6, 0, 4}, 1e-6));
}

TEST(Riding, JumpComesDownWhereItLeftTheDeck) {
  const Recording run =
      simulate(player_on_deck, {"bodies.deck.velocity=[6, 1, 0]", "players.ann.script=[{at: 0.5, jump: 4}]"});
  EXPECT_FALSE(run.at("ann", 1).grounded);
  EXPECT_THAT(position(run, "ann"), is_near({12, 2, 0}, 1e-4));
}

TEST(Riding, PlayerWhoDropsOntoADeckRidesFromThenOn) {
  const Recording run =
      simulate(player_on_deck, {"players.ann={position: [0, 1, 0]}", "bodies.deck.velocity=[6, 0, 0]"});
  const Tick landing = run.events_of(EventType::landed).at(0).tick;
  EXPECT_NEAR(position(run, "ann").x, 6 * static_cast<double>(120 - landing) * default_dt, 1e-6);
}

TEST(Riding, StaticWallSweepsThePlayerAlongTheDeck) {
  const Recording run = simulate(
      player_on_deck, {"bodies.deck.velocity=[2, 0, 0]", static_box("bar", {0.05, 1, 4}, {1.025, 1, 0})});
  EXPECT_THAT(position(run, "ann"), is_near({0.65, 0, 0}, 1e-5));
}

TEST(Riding, PlayersSideBySideDoNotHoldEachOtherBack) {
  const Recording run =
      simulate(player_on_deck, {"bodies.deck.velocity=[12, 0, 0]", "players.bob={position: [0.75, 0, 0]}"});
  EXPECT_THAT(position(run, "ann"), is_near({24, 0, 0}, 1e-6));
  EXPECT_THAT(position(run, "bob"), is_near({24.75, 0, 0}, 1e-6));
}

TEST(Riding, BulkheadThatSailsWithAFastDeckLeavesThePlayerBe) {
  const Recording run = simulate(player_on_deck, {"world.tick_rate=20", "bodies.deck.velocity=[15, 0, 0]",
                                                  "bodies.bulkhead={type: kinematic, box: [0.1, 3, 4], "
                                                  "position: [-0.45, 1.5, 0], velocity: [15, 0, 0]}"});
  EXPECT_THAT(position(run, "ann"), is_near({30, 0, 0}, 1e-6));
}

TEST(Riding, PlayerGoesWithTheLooseBodyUnderfoot) {
  const Recording run = simulate(
      player_on_deck,
      {"bodies.sled={box: [2, 0.2, 2], mass: 100, friction: 0, position: [0, 0.1, 0], velocity: [1, 0, 0]}",
       "players.ann.position=[0, 0.2, 0]"});
  EXPECT_THAT(position(run, "ann"), is_near({2, 0.2, 0}, 0.01));
}

TEST(Riding, DeckThatIsSpawnedAgainDoesNotTakeThePlayerAlong) {
  const Recording run = simulate(player_on_deck, {"bodies.deck.velocity=[2, 0, 0]",
                                                  "timeline=[{at: 0, spawn: deck}, {at: 1, spawn: deck}]"});
  EXPECT_THAT(position(run, "deck"), is_near({2, -0.5, 0}));
  EXPECT_NEAR(position(run, "ann").x, 4, 1e-6);
}

}  // namespace
}  // namespace carrysim::test
