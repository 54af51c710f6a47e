#include "support/motion.hpp"

namespace carrysim::test {
namespace {

Recording play(const std::string& timeline, Overrides overrides = {}) {
  overrides.insert(overrides.begin(), "timeline=" + timeline);
  return simulate(R"(
duration: 2
bodies:
  floor: {type: static, box: [40, 1, 40], position: [0, -0.5, 0]}
  table: {type: static, box: [2, 1, 2], position: [0, 0.5, 0]}
  crate: {box: [1, 1, 1], mass: 6, position: [0, 1.5, 0], angular_damping: 0}
players:
  ann: {position: [5, 0, 0]}
)",
                  overrides);
}

TEST(Timeline, PlaysInTimeOrderAndThenInTheOrderWritten) {
  EXPECT_THAT(event_lines(play("[{at: 1, remove: table}, {at: 1, remove: crate}, {at: 0.5, remove: ann}]")),
              ElementsAre("30 removed ann", "60 removed table", "60 removed crate"));
}

TEST(Timeline, RemovingASupportWakesWhatSleptOnIt) {
  const Recording run = play("[{at: 1, remove: table}]");
  EXPECT_TRUE(run.at("crate", 1).asleep);
  EXPECT_FALSE(run.last("table").present);
  EXPECT_NEAR(position(run, "crate", 1.25).y, 1.5 - free_fall(15), 1e-3);
}

TEST(Timeline, IgnoresWhatIsAlreadyGone) {
  const Recording run = play(
      "[{at: 0.5, remove: crate}, {at: 1, remove: crate}, {at: 1, impulse: crate, linear: [1, 0, 0]}, "
      "{at: 1, damage: crate, type: yank}, {at: 1, teleport: crate, position: [0, 9, 0]}]");
  EXPECT_THAT(event_lines(run), ElementsAre("30 removed crate"));
}

TEST(Timeline, SpawnedBodyIsAbsentUntilThenAndEntersAsDeclared) {
  const Recording run =
      play("[{at: 1, spawn: ball}]", {"bodies.ball={sphere: 0.2, position: [9, 9, 0], velocity: [2, 0, 0]}"});
  EXPECT_FALSE(run.at("ball", 1).present);
  EXPECT_THAT(position(run, "ball", 1.5), is_near({10, 9 - free_fall(30), 0}));
}

TEST(Timeline, SpawningAgainStartsTheBodyAfresh) {
  const Recording run =
      play("[{at: 0, spawn: crate}, {at: 0.5, impulse: crate, linear: [30, 0, 0]}, {at: 1.5, spawn: crate}]");
  EXPECT_GT(position(run, "crate", 1.5).x, 2);
  EXPECT_THAT(position(run, "crate"), is_near({0, 1.5, 0}, 1e-3));
  EXPECT_THAT(run.failed_checks(), testing::Not(testing::Contains("tunneling")));
}

TEST(Timeline, JointHoldsOnceBothOfItsBodiesAreThere) {
  const Recording run =
      play("[{at: 0.5, spawn: lamp}]", {"bodies.lamp={sphere: 0.1, position: [3, 0.5, 0]}",
                                        "joints.cord={body: lamp, other: table, anchor: [3, 2, 0]}"});
  EXPECT_THAT(position(run, "lamp"), is_near({3, 0.5, 0}, 1e-3));
}

TEST(Timeline, DetachingOrRemovingEitherEndBreaksAJoint) {
  for (const std::string incident : {"detach: cord", "detach: lamp", "remove: table"}) {
    const Recording run =
        play("[{at: 1, " + incident + "}]", {"bodies.lamp={sphere: 0.1, position: [3, 9, 0]}",
                                             "joints.cord={body: lamp, other: table, anchor: [3, 10, 0]}"});
    EXPECT_NEAR(position(run, "lamp").y, 9 - free_fall(60), 1e-3) << incident;
    EXPECT_THAT(run.last("lamp").joined, IsEmpty());
  }
}

TEST(Timeline, JointBreaksOnlyOnce) {
  const Recording run = play("[{at: 0.5, detach: bolt}, {at: 1, detach: bolt}]",
                             {"joints.bolt={body: crate, other: table, anchor: [0, 1, 0]}"});
  EXPECT_THAT(event_lines(run), ElementsAre("30 detached crate"));
  EXPECT_NEAR(position(run, "crate").y, 1.5, 1e-3) << "the two must collide again";
}

TEST(Timeline, TeleportMovesAndStopsABodyWithoutTunneling) {
  const Recording run = play("[{at: 0.1, teleport: crate, position: [0, -9, 0], rotation: [0, 30, 0]}]",
                             {"duration=0.2", "bodies.crate.velocity=[1, 3, 0]"});
  EXPECT_THAT(position(run, "crate"), is_near({0, -9 - free_fall(6), 0}));
  EXPECT_THAT(attitude(run, "crate"), is_near({0, 30, 0}));
  EXPECT_THAT(run.failed_checks(), ElementsAre("lost"))
      << "it is put below the level, but passes through nothing";
}

TEST(Timeline, TeleportThawsAFrozenBodyAndWakesWhatItBore) {
  const Recording run =
      play("[{at: 1, teleport: crate, position: [9, 2, 0]}]",
           {"bodies.crate.freeze=true", "bodies.lid={box: [1, 0.2, 1], position: [0, 2.1, 0]}"});
  EXPECT_THAT(event_lines(run, EventType::unfrozen), ElementsAre("60 unfrozen crate teleport"));
  EXPECT_NEAR(position(run, "crate").y, 0.5, with_slop(0.02));
  EXPECT_NEAR(position(run, "lid").y, 1.1, with_slop(0.01));
}

TEST(Timeline, TeleportMovesAndTurnsAPlayerAndEndsItsFall) {
  const Recording run = play("[{at: 1, teleport: ann, position: [-5, 0, 3], rotation: [20, 90, 0]}]",
                             {"players.ann.position=[5, 50, 0]"});
  EXPECT_THAT(run.at_tick("ann", 61).pose.position, is_near({-5, 0, 3}));
  EXPECT_EQ(run.at_tick("ann", 61).velocity, Vec3{});
  EXPECT_THAT(attitude(run, "ann"), is_near({0, 90, 0}));
  EXPECT_EQ(run.last("ann").pitch, 20);
  EXPECT_THAT(failure_messages(run), IsEmpty());
}

TEST(Timeline, ImpulseWakesOrThawsABodyAndActsByMassAndInertia) {
  for (const std::string freeze : {"false", "true"}) {
    const Recording run =
        play("[{at: 1, impulse: crate, linear: [12, 0, 0], angular: [0, 2, 0]}]",
             {"world.gravity=[0, 0, 0]", "bodies.crate={position: [0, 5, 0], freeze: " + freeze + "}"});
    EXPECT_TRUE(run.at("crate", 1).asleep);
    EXPECT_THAT(position(run, "crate"), is_near({2, 5, 0}));
    EXPECT_THAT(run.last("crate").angular_velocity, is_near({0, 2, 0}));
  }
}

TEST(Timeline, NameOfAPileMeansEveryPiece) {
  const Recording run = play("[{at: 0.1, remove: heap}]", {"piles.heap={count: 2, position: [-5, 0, 0]}"});
  EXPECT_THAT(event_lines(run), ElementsAre("6 removed heap_00", "6 removed heap_01"));
}

TEST(Simulation, RunsForItsDurationInWholeTicks) {
  EXPECT_EQ(play("[]", {"duration=0.26", "world.tick_rate=50"}).last_tick(), 13);
}

TEST(Simulation, StopsAtTheFirstValueThatIsNotFinite) {
  SKIP_ON_JOLT("it caps speed");
  const Recording run =
      play("[{at: 0.5, impulse: crate, linear: [1e9, 0, 0]}]", {"bodies.crate.mass=0.0001"});
  EXPECT_EQ(run.last_tick(), 31);
  EXPECT_THAT(run.failed_checks(), ElementsAre("finite"));
}

}  // namespace
}  // namespace carrysim::test
