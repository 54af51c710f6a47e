#include "support/motion.hpp"

// What a wall keeps from a grab.
namespace carrysim::test {
namespace {

constexpr const char* tin_ahead = R"(
duration: 0.1
bodies:
  floor: {type: static, box: [20, 1, 20], position: [0, -0.5, 0]}
  tin: {box: [0.1, 0.1, 0.1], position: [0, 0.05, -2], carryable: true}
players:
  ann: {script: [{grab: tin}]}
)";

constexpr const char* tin_grabbed = "0 grabbed tin ann";
constexpr const char* tin_refused = "0 grab_failed tin ann behind_wall";

std::string tall_wall() { return static_box("wall", {8, 3, 0.1}, {0, 1.5, -1.5}); }

/// The same by name and by `auto`.
void expect_grab(Overrides changes, const std::string& line) {
  EXPECT_EQ(event_lines(simulate(tin_ahead, changes)).at(0), line);
  changes.emplace_back("players.ann.script.0.grab=auto");
  EXPECT_EQ(event_lines(simulate(tin_ahead, changes)).at(0), line);
}

TEST(GrabReach, StopsAtAWallOfAnyKind) {
  expect_grab({tall_wall()}, tin_refused);
  expect_grab({tall_wall(), "players.ann.bodiless=true"}, tin_refused);
  expect_grab({tall_wall(), "bodies.wall.type=kinematic"}, tin_refused);
  expect_grab({static_mesh_box("wall", {8, 3, 0.1}, {0, 1.5, -1.5})}, tin_refused);
  expect_grab({tall_wall(), "bodies.wall.type=dynamic",
               "joints.hinge={type: hinge, body: wall, other: floor, anchor: [4, 0, -1.5]}"},
              tin_refused);
}

TEST(GrabReach, ARefusalSaysWhyAndNamesTheKey) {
  EXPECT_THAT(failure_messages(simulate(tin_ahead, {tall_wall()})),
              ElementsAre(testing::HasSubstr("tin is behind a wall; 'grab_through_walls: true'")));
}

TEST(GrabReach, StopsAtAWallOfNoThicknessThatTheBodyLeansInto) {
  expect_grab({"bodies.wall={type: static, mesh: {vertices: [[-9, 0, -1.953], [9, 0, -1.953], [0, 9, "
               "-1.953]], triangles: [[0, 1, 2]]}}"},
              tin_refused);
}

TEST(GrabReach, StopsAtTheLidOfAChest) {
  expect_grab({static_mesh_box("chest", {0.5, 0.5, 0.5}, {0, 0.2, -2})}, tin_refused);
}

TEST(GrabReach, GoesThroughIfAKeyOrTheLayersSaySo) {
  expect_grab({tall_wall(), "players.ann.grab_through_walls=true"}, tin_grabbed);
  expect_grab({tall_wall(), "bodies.wall.layers=fog", "players.ann.collides_with=default"}, tin_grabbed);
}

TEST(GrabReach, FindsAPropOnOrUnderATable) {
  const std::string table = static_box("table", {2, 0.03, 2}, {0, 0.885, -2});
  expect_grab({table, "bodies.tin={box: [0.06, 0.004, 0.02], position: [0, 0.902, -2]}"}, tin_grabbed);
  expect_grab({table}, tin_grabbed);
}

TEST(GrabReach, GoesOverALowCrate) {
  const std::string crate = static_box("crate", {3, 0.8, 0.8}, {0, 0.4, -1.5});
  expect_grab({crate}, tin_grabbed);
  expect_grab({crate, "bodies.crate.type=dynamic"}, tin_grabbed);
}

TEST(GrabReach, FindsWhatShowsRoundACorner) {
  // The wall ends at x = 0, and hides the tin's center.
  const std::string wall = static_box("wall", {4, 3, 0.1}, {2, 1.5, -1.5});
  expect_grab({wall, "bodies.tin={box: [0.6, 0.1, 0.1], position: [0.25, 0.05, -2]}"}, tin_grabbed);
  expect_grab({wall, "bodies.tin={box: [0.6, 0.1, 0.1], position: [0.35, 0.05, -2]}"}, tin_refused);
}

TEST(GrabReach, AutoTakesAFartherBodyOverOneBehindAWall) {
  const Recording run =
      simulate(tin_ahead, {tall_wall(), "players.ann.script.0.grab=auto",
                           "bodies.jar={box: [0.1, 0.1, 0.1], position: [0, 0.05, 2.8], carryable: true}"});
  EXPECT_EQ(event_lines(run).at(0), "0 grabbed jar ann");
}

}  // namespace
}  // namespace carrysim::test
