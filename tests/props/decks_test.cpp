#include "props/decks.hpp"

#include "support/motion.hpp"

namespace carrysim::test {
namespace {

constexpr const char* crate_on_deck = R"(
duration: 3
bodies:
  deck: {type: kinematic, box: [10, 1, 10], position: [0, -0.5, 0]}
  crate: {box: [1, 1, 1], mass: 20, position: [0, 0.5, 0]}
)";

TEST(DeckPath, WithoutKeyframesGoesAtItsVelocity) {
  const Pose pose = deck_pose(
      {.position = {1, 0, 0}, .rotation = {90, 0, 0}, .velocity = {0, 2, 0}, .angular_velocity = {0, 30, 0}},
      3);
  EXPECT_THAT(pose.position, is_near({1, 6, 0}));
  EXPECT_LT(angle_between(pose.rotation, from_euler({90, 90, 0})), 1e-9);
}

TEST(DeckPath, EasesAsAsked) {
  const auto quarter_way = [](Ease ease) {
    return deck_pose({.path = {{.at = 4, .position = Vec3{16, 0, 0}, .ease = ease}}}, 1).position.x;
  };
  EXPECT_DOUBLE_EQ(quarter_way(Ease::linear), 4);
  EXPECT_DOUBLE_EQ(quarter_way(Ease::in), 1);
  EXPECT_DOUBLE_EQ(quarter_way(Ease::out), 7);
  EXPECT_DOUBLE_EQ(quarter_way(Ease::smooth), 2.5);
}

TEST(DeckPath, KeepsWhatAKeyframeLeavesOutAndStopsOrLoopsAtTheEnd) {
  Body deck{.path = {{.at = 1, .position = Vec3{2, 0, 0}}, {.at = 3, .rotation = Vec3{0, 540, 0}}}};
  EXPECT_THAT(deck_pose(deck, 2).position, is_near({2, 0, 0}));
  EXPECT_LT(angle_between(deck_pose(deck, 2).rotation, from_euler({0, 270, 0})), 1e-9);
  EXPECT_EQ(deck_pose(deck, 6.5), deck_pose(deck, 3));
  deck.loop = true;
  EXPECT_THAT(deck_pose(deck, 6.5).position, is_near({1, 0, 0}));
}

TEST(Deck, IsWhereItsPathSaysAtAnyTickRateAndSubsteps) {
  for (const std::string world : {"{tick_rate: 60}", "{tick_rate: 20, substeps: 3}"}) {
    const Recording run = simulate(
        crate_on_deck,
        {"world=" + world, "bodies.deck.path=[{at: 2, position: [4, -0.5, 0], rotation: [0, 20, 0]}]"});
    EXPECT_THAT(position(run, "deck", 1), is_near({2, -0.5, 0}));
    EXPECT_THAT(run.at("deck", 1).velocity, is_near({2, 0, 0}));
    EXPECT_THAT(run.at("deck", 1).angular_velocity, is_near(up * radians(10)));
    EXPECT_EQ(run.last("deck").velocity, Vec3{});
  }
}

TEST(Deck, WakesItsCargoAndCarriesItWithoutSlipOrSag) {
  for (const std::string world : {"{substeps: 1}", "{substeps: 4}"}) {
    const Recording run =
        simulate(crate_on_deck,
                 {"world=" + world, "bodies.deck.path=[{at: 1}, {at: 3, position: [3, 1.5, 0], ease: in}]"});
    EXPECT_TRUE(run.at("crate", 1).asleep);
    EXPECT_THAT(position(run, "crate"), is_near({3, 2.5, 0}, 0.005));
    EXPECT_THAT(failure_messages(run), IsEmpty());
  }
}

TEST(Deck, TurnsItsCargo) {
  const Recording run =
      simulate(crate_on_deck, {"bodies.crate.position=[2, 0.5, 0]",
                               "bodies.deck.path=[{at: 3, rotation: [0, 90, 0], ease: smooth}]"});
  EXPECT_THAT(position(run, "crate"), is_near({0, 0.5, -2}, 0.05));
  EXPECT_THAT(attitude(run, "crate"), is_near({0, 90, 0}, 1));
}

TEST(Deck, LetsItsCargoSleepOnceItStops) {
  EXPECT_TRUE(simulate(crate_on_deck, {"bodies.deck.path=[{at: 1, position: [0.5, -0.5, 0], ease: smooth}]"})
                  .last("crate")
                  .asleep);
}

TEST(Deck, MayBeAMesh) {
  const Recording run = simulate(
      crate_on_deck, {"bodies.deck=null", static_mesh_box("raft", {10, 1, 10}, {0, -0.5, 0}),
                      "bodies.raft={type: kinematic, path: [{at: 3, position: [3, 0.5, 0], ease: smooth}]}",
                      "bodies.crate.position=[1, 0.5, -2]"});
  EXPECT_THAT(position(run, "crate"), is_near({4, 1.5, -2}, 0.02));
}

}  // namespace
}  // namespace carrysim::test
