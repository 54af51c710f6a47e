#include "route/walking.hpp"

namespace carrysim::test {
namespace {

using testing::HasSubstr;

constexpr const char* into_room = "[{walk_to: [0, 0, -6]}]";
constexpr const char* a_crate = "bodies.crate={box: [0.6, 0.6, 0.6], mass: 10, carryable: true}";

TEST(Route, IsAStraightLineInTheOpen) {
  const Recording run =
      walk_through({"players.ann.yaw=-36.86989764584402"}, "[{walk_to: [9, 0, -12], speed: 3}]", 6);
  EXPECT_THAT(position(run, "ann", 2.5), is_near({4.5, 0, -6}, 0.01));
  EXPECT_THAT(position(run, "ann"), is_near({9, 0, -12}, 1e-6));
  EXPECT_NEAR(distance_walked(run), 15, 0.01);
}

TEST(Route, GoesThroughTheMiddleOfADoorWhereAStraightWalkIsStuck) {
  const Recording routed = walk_through(wall_with_door(5, 1.2), "[{walk_to: [0, -8], route: true}]");
  EXPECT_THAT(failure_messages(routed), IsEmpty());
  EXPECT_THAT(position(routed, "ann"), is_near({0, 0, -8}, 1e-6));
  EXPECT_NEAR(crossing_x(routed, "ann", -4), 5, 0.08);
  EXPECT_LT(distance_walked(routed), 1.1 * 2 * length({5, 0, 4}));

  for (const char* straight : {"[{walk_to: [0, -8]}]", "[{walk_to: [0, 0, -8], route: false}]"})
    EXPECT_THAT(step_failures(walk_through(wall_with_door(5, 1.2), straight, 6)), ElementsAre("unfinished"));
}

TEST(Route, LeadsAHeldBodyThroughADoorOnlyIfItFacesTheWay) {
  const auto carry = [](const std::string& face) {
    return walk_through(
        with(wall_with_door(5, 1.2), {a_crate, "bodies.crate.position=[0, 0.3, -1.5]",
                                      "expect=[{body: crate, touching: left, eventually: true}]"}),
        "[{grab: crate}, {wait: 1}, {walk_to: [0, 0, -8], face: " + face + "}]");
  };
  const Recording facing = carry("true");
  EXPECT_NEAR(crossing_x(facing, "crate", -4), 5, 0.15);
  EXPECT_TRUE(facing.last("crate").held());
  EXPECT_THAT(facing.failed_checks(), ElementsAre("expect")) << "it never touches the wall";

  const Recording sidling = carry("false");
  EXPECT_THAT(sidling.failed_checks(), testing::Not(testing::Contains("expect")));
  EXPECT_EQ(attitude(sidling, "ann"), Vec3{});
}

TEST(Route, EndsWithinReachOfABodyWithoutDisturbingIt) {
  // The crate is in range from outside the room too, but behind a wall.
  const Recording run = walk_through(with(room_ahead(), {a_crate, "bodies.crate.position=[1.5, 0.3, -7.5]",
                                                         "players.ann.position=[3, 0, -8]"}),
                                     "[{walk_to: crate}, {at: 15, grab: crate}]", 15.1);
  EXPECT_THAT(failure_messages(run), IsEmpty());
  EXPECT_THAT(position(run, "crate", 15), is_near({1.5, 0.3, -7.5}, 1e-3));
  EXPECT_NEAR(length(horizontal(position(run, "ann") - Vec3{1.5, 0, -7.5})), 1.7, 0.25);
}

// From so near, a walker who pushed would drive the crate ahead and never get to it.
TEST(Route, ComesNearerForAShortReachAndStaysIfItIsThere) {
  const Overrides level{a_crate, "bodies.crate.position=[0, 0.3, -5]",
                        "players.ann={interaction_range: 1.2, push: {min_speed: 9}}"};
  EXPECT_THAT(step_failures(walk_through(level, "[{walk_to: crate}, {grab: crate}]", 5)), IsEmpty());
  EXPECT_EQ(
      distance_walked(walk_through({a_crate, "bodies.crate.position=[0, 0.3, -1]"}, "[{walk_to: crate}]", 1)),
      0);
}

TEST(Route, FollowsABodyThatHasMoved) {
  const Recording run = walk_through({a_crate, "bodies.crate.position=[0, 0.3, -5]",
                                      "timeline=[{at: 1, teleport: crate, position: [8, 0.3, -5]}]"},
                                     "[{walk_to: crate}, {grab: crate}]", 10);
  EXPECT_THAT(step_failures(run), IsEmpty());
  EXPECT_TRUE(run.last("crate").held());
}

TEST(Route, GoesAroundALooseBodyButThroughOneThatFillsTheDoor) {
  const Recording around =
      walk_through({"bodies.bin={box: [0.6, 0.6, 0.6], position: [0, 0.3, -3]}"}, into_room, 8);
  EXPECT_THAT(position(around, "ann"), is_near({0, 0, -6}, 1e-6));
  EXPECT_LT(wander(around, "bin"), 1e-3);

  const Overrides blocked =
      with(room_ahead(), {"bodies.bin={box: [0.9, 0.9, 0.9], mass: 5, position: [0, 0.45, -4]}"});
  EXPECT_THAT(step_failures(walk_through(blocked, into_room, 10)), IsEmpty());
  EXPECT_THAT(step_failures(walk_through(with(blocked, {"bodies.bin.mass=500"}), into_room, 1)),
              ElementsAre("no_route"));
}

TEST(Route, SaysWhatShutsTheWay) {
  const Overrides shut =
      with(room_ahead(), {"bodies.door={type: kinematic, box: [1.2, 2, 0.1], position: [0, 1, -4]}",
                          "markers.Kitchen=[0, 0, -5]", "bodies.floor.box=[1000, 1, 1000]"});
  EXPECT_THAT(
      failure_messages(walk_through(shut, "[{walk_to: Kitchen}]", 1)),
      ElementsAre(
          "tick 0: step 1 of ann found no route: nothing leads from [0, 0, 0] to Kitchen (radius is 350 mm, "
          "height 1.8 m, step_height 350 mm); where it gets nearest, door is in the way"));
  for (const Overrides& opened : {Overrides{"bodies.door.layers=doors", "players.ann.collides_with=default"},
                                  Overrides{"bodies.door.path=[{at: 0.5, position: [0, 4, -4]}]"}})
    EXPECT_THAT(step_failures(walk_through(with(shut, opened), "[{at: 1, walk_to: Kitchen}]", 6)), IsEmpty());
}

TEST(Route, IsFoundAgainWhenADoorShutsOnTheWay) {
  const Recording run = walk_through(
      {static_box("west", {20, 3, 0.2}, {-10.6, 1.5, -4}), static_box("east", {3, 3, 0.2}, {2.1, 1.5, -4}),
       "bodies.door={type: static, box: [1.2, 3, 0.2], position: [0, 1.5, -4]}",
       "timeline=[{at: 1, spawn: door}]"},
      into_room);
  EXPECT_THAT(step_failures(run), IsEmpty());
  EXPECT_GT(crossing_x(run, "ann", -4), 3.6);
}

TEST(Route, NeedsHeadroom) {
  const auto under = [](double lintel) {
    return step_failures(walk_through(
        with(room_ahead(), {static_box("lintel", {1.2, 1, 0.2}, {0, lintel + 0.5, -4})}), into_room, 6));
  };
  EXPECT_THAT(under(1.85), IsEmpty());
  EXPECT_THAT(under(1.78), ElementsAre("no_route"));
}

TEST(Route, GoesAroundEveryShape) {
  for (const char* shape :
       {"sphere: 1", "capsule: {radius: 1, height: 3}", "cylinder: {radius: 1, height: 2}",
        "hull: [[-1, -1, 1], [1, -1, 1], [0, -1, -1], [0, 2, 0]]",
        "compound: [{box: [1, 2, 1], position: [-0.5, 0, 0]}, {box: [1, 2, 1], position: [0.5, 0, 0]}]"}) {
    const Recording run = walk_through(
        {std::string("bodies.rock={type: static, position: [0, 1, -3], ") + shape + "}"}, into_room, 8);
    EXPECT_THAT(step_failures(run), IsEmpty()) << shape;
    EXPECT_GT(std::abs(crossing_x(run, "ann", -3)), 1.4) << shape;
  }
}

TEST(Route, TimesOutByItsLength) {
  // The leash to an anvil holds her back from the start.
  const Recording run =
      walk_through({"bodies.anvil={box: [0.5, 0.5, 0.5], mass: 900, position: [0, 0.25, 2], carryable: true}",
                    "players.ann.carry.max_strength=0"},
                   "[{grab: anvil}, {walk_to: [0, 0, -6]}]", 40);
  EXPECT_THAT(failure_messages(run), ElementsAre(HasSubstr("timed out: ann stands at [0, 0, -1.")));
  EXPECT_THAT(failure_messages(run), ElementsAre(HasSubstr("held back by the leash to anvil")));
  EXPECT_THAT(step_failures(walk_through({}, "[{walk_to: [0, 0, -6], speed: 0.2}]", 31)), IsEmpty());
  EXPECT_THAT(event_lines(walk_through({}, "[{walk_to: [0, 0, -6], timeout: 1}]", 2)),
              ElementsAre("60 step_failed ann timeout"));
}

TEST(Route, CrossesAVastFloorAndRefusesWhatIsPastItsLimits) {
  const Overrides vast{"bodies.floor.box=[100000, 1, 100000]"};
  EXPECT_THAT(position(walk_through(vast, "[{walk_to: [300, 0, -390], speed: 50}]", 11), "ann"),
              is_near({300, 0, -390}, 1e-6));
  EXPECT_THAT(
      failure_messages(walk_through(vast, "[{walk_to: [0, 0, -501]}]", 1)),
      ElementsAre(HasSubstr("is past the limits of a route (500 m across, 50 m up or down, 1024 tiles")));
  EXPECT_THAT(step_failures(
                  walk_through(with(vast, {static_box("wall", {100000, 3, 1}, {0, 1.5, -3})}), into_room, 1)),
              ElementsAre("too_far"));
}

TEST(Route, SaysWhereThereIsNoRoomToStand) {
  EXPECT_THAT(failure_messages(walk_through({}, "[{walk_to: [0, 0, -150]}]", 1)),
              ElementsAre(HasSubstr("there is no room to stand at [0, 0, -150]")));
  EXPECT_THAT(
      failure_messages(walk_through(
          {static_box("post", {0.3, 2, 0.3}, {0, 1, 0}), "players.ann.position=[0, 2, 0]"}, into_room, 1)),
      ElementsAre(HasSubstr("there is no room to stand at its start, [0, 2, 0]")));
  EXPECT_THAT(failure_messages(walk_through({"bodies.lamp={type: static, sphere: 0.2, position: [0, 9, -5]}"},
                                            "[{walk_to: lamp}]", 1)),
              ElementsAre(HasSubstr("there is no room to stand within reach of lamp")));
}

}  // namespace
}  // namespace carrysim::test
