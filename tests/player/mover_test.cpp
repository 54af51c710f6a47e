#include "core/portable.hpp"
#include "support/motion.hpp"

namespace carrysim::test {
namespace {

/// Ann starts at the origin of a floor, and walks at `velocity` from start to end.
Recording walk_on_floor(Vec3 velocity, double seconds, Overrides level = {}) {
  level.insert(level.begin(), {with_floor, set("duration", seconds),
                               "players.ann.script=[{walk: [" + to_yaml(velocity.x) + ", " +
                                   to_yaml(velocity.z) + "], for: 100}]"});
  return simulate("players: {ann: {position: [0, 0, 0]}}", level);
}

double feet_height(const State& state) { return state.pose.position.y; }

bool stays_grounded(const Recording& run) {
  return greatest(run, "ann", [](const State& state) { return state.grounded ? 0 : 1; }) == 0;
}

/// Rises toward -Z, and passes through the origin.
std::string slope_of(double angle) {
  return static_box("floor", {60, 1, 60}, from_euler({angle, 0, 0}) * Vec3{0, -0.5, 0}, {angle, 0, 0});
}

/// From Z = -1 toward -Z, ending in a long landing.
Overrides staircase(int steps, double rise, double tread, bool of_mesh = false) {
  Overrides level;
  for (int i = 0; i < steps; ++i) {
    const double height = rise * (i + 1);
    level.push_back((of_mesh ? static_mesh_box : static_box)("step" + std::to_string(i), {40, height, 20},
                                                             {0, height / 2, -11 - tread * i}, {}));
  }
  return level;
}

TEST(Mover, StandsExactlyStill) {
  const Recording run = walk_on_floor({}, 1);
  EXPECT_EQ(wander(run, "ann"), 0);
  EXPECT_EQ(run.last("ann").ground, run.id("floor"));
}

TEST(Mover, FallsFreelyAndLandsOnItsFeet) {
  const Recording run = walk_on_floor({}, 1, {"players.ann.position=[0, 2, 0]"});
  EXPECT_NEAR(position(run, "ann", 0.5).y, 2 - free_fall(30), 1e-9);
  EXPECT_FALSE(run.at("ann", 0.5).grounded);
  EXPECT_NEAR(position(run, "ann").y, 0, 1e-6);
  EXPECT_THAT(event_lines(run), ElementsAre("37 landed floor ann"));
}

TEST(Mover, FallAtAnySpeedEndsOnAThinFloor) {
  const Recording run = walk_on_floor(
      {}, 7, {"players.ann.position=[0, 200, 0]", static_box("floor", {4, 0.002, 4}, {0, -0.001, 0})});
  EXPECT_NEAR(position(run, "ann").y, 0, 1e-6);
}

TEST(Mover, JumpsOnlyFromTheGround) {
  const Recording run = walk_on_floor({}, 1.5, {"players.ann.script=[{jump: 4.9}, {at: 0.5, jump: 4.9}]"});
  EXPECT_NEAR(greatest(run, "ann", feet_height), 4.9 * 0.5 - free_fall(30), 1e-9);
  EXPECT_THAT(event_lines(run, EventType::jumped), ElementsAre("0 jumped ann"));
  EXPECT_TRUE(run.last("ann").grounded);
}

TEST(Mover, CeilingEndsAJump) {
  const Recording run =
      walk_on_floor({}, 0.5, {"players.ann.script=[{jump: 8}]", static_box("roof", {4, 1, 4}, {0, 2.6, 0})});
  EXPECT_NEAR(greatest(run, "ann", feet_height), 0.3, 1e-6);
  EXPECT_TRUE(run.last("ann").grounded) << "it hung from the ceiling";
}

TEST(Mover, SlopedCeilingStopsAWalkWithoutShaking) {
  const Recording run =
      walk_on_floor({0, 0, -3}, 2, {static_box("roof", {4, 0.2, 8}, {0, 2, -2}, {-20, 0, 0})});
  EXPECT_LT(wander(run, "ann", 1.5), 1e-6);
  EXPECT_NEAR(position(run, "ann").y, 0, 1e-5);
  EXPECT_LT(run.metrics("ann").peak_penetration, 1e-5);
}

TEST(Mover, SlidesAlongAWallAtTheSpeedThatIsLeft) {
  for (const auto make : {static_box, static_mesh_box}) {
    const Recording run = walk_on_floor({1, 0, -2}, 2, {make("wall", {20, 3, 0.2}, {0, 1.5, -1.1}, {})});
    EXPECT_THAT(position(run, "ann"), is_near({2, 0, -0.65}, 1e-5));
  }
}

TEST(Mover, SeamsBetweenFlushPiecesCostNoSpeed) {
  for (const auto make : {static_box, static_mesh_box}) {
    Overrides level{"bodies.floor=null"};
    for (int i = 0; i < 6; ++i) {
      level.push_back(make("tile" + std::to_string(i), {1, 1, 4}, {1.0 * i, -0.5, 0}, {}));
      level.push_back(make("panel" + std::to_string(i), {1, 3, 0.2}, {1.0 * i, 1.5, -0.45}, {}));
    }
    const Recording run = walk_on_floor({2, 0, -1}, 2, level);
    EXPECT_THAT(position(run, "ann"), is_near({4, 0, 0}, 1e-4));
    EXPECT_TRUE(stays_grounded(run));
  }
}

TEST(Mover, IsStillInCornersOfAnyAngle) {
  for (const double half_angle : {15.0, 30.0, 45.0, 60.0, 80.0}) {
    SCOPED_TRACE(half_angle);
    const Recording run =
        walk_on_floor({0.1, 0, -3}, 2.5,
                      {static_box("left", {0.2, 3, 20}, {0, 1.5, -4}, {0, half_angle, 0}),
                       static_box("right", {0.2, 3, 20}, {0, 1.5, -4}, {0, -half_angle, 0})});
    EXPECT_THAT(position(run, "ann"), is_near({0, 0, -4 + 0.45 / portable::sin(radians(half_angle))}, 1e-4));
    EXPECT_LT(wander(run, "ann", 2), 1e-6);
  }
}

TEST(Mover, StandsStillOnASlopeOf44Degrees) {
  const Recording run = walk_on_floor({}, 1, {slope_of(44)});
  EXPECT_EQ(wander(run, "ann"), 0);
  EXPECT_TRUE(stays_grounded(run));
}

TEST(Mover, SlidesDownASlopeOf46Degrees) {
  const Recording run = walk_on_floor({}, 1, {slope_of(46)});
  EXPECT_LT(position(run, "ann").y, -2);
  EXPECT_FALSE(run.last("ann").grounded);
}

TEST(Mover, WalksUpAndDownASlopeWithoutLosingSpeedOrFooting) {
  for (const double rate : {20.0, 60.0, 240.0}) {
    for (const double speed : {-8.0, -1.5, 1.5, 8.0}) {
      SCOPED_TRACE(to_yaml(speed) + " m/s at " + to_yaml(rate) + " Hz");
      const Recording run = walk_on_floor({0, 0, -speed}, 1, {slope_of(44), set("world.tick_rate", rate)});
      EXPECT_THAT(position(run, "ann") - position(run, "ann", 0),
                  is_near(Vec3{0, portable::tan(radians(44)), -1} * speed, 1e-4));
      EXPECT_TRUE(stays_grounded(run));
    }
  }
}

TEST(Mover, ClimbsARampOf44DegreesButNotOneOf46) {
  const auto height_reached = [](double angle, double speed) {
    const Recording run =
        walk_on_floor({0, 0, -speed}, 2, {static_box("ramp", {4, 0.2, 40}, {0, 0, -1.5}, {angle, 0, 0})});
    EXPECT_THAT(failure_messages(run), IsEmpty());
    return greatest(run, "ann", feet_height);
  };
  for (const double speed : {1.5, 6.0}) {
    EXPECT_GT(height_reached(44, speed), 1.5);
    EXPECT_LT(height_reached(46, speed), 1e-3);
  }
}

TEST(Mover, JumpingDoesNotScaleASteepSlope) {
  const Recording run = walk_on_floor({}, 4,
                                      {static_box("ramp", {4, 0.2, 40}, {0, 0, -1}, {55, 0, 0}),
                                       "players.ann.script=[{walk: [0, -4], for: 4, background: true}, "
                                       "{repeat: 30, steps: [{jump: 3}, {wait: "
                                       "0.1}]}]"});
  EXPECT_LT(greatest(run, "ann", feet_height), 0.5);
}

TEST(Mover, SlidesAlongAWallWhileOnASlope) {
  const Recording run =
      walk_on_floor({1, 0, -2}, 1, {slope_of(30), static_box("wall", {0.2, 20, 20}, {0.45, 0, 0})});
  EXPECT_NEAR(position(run, "ann").z, -2, 1e-3);
  EXPECT_TRUE(stays_grounded(run));
}

TEST(Mover, RestsInATroughOfTwoSteepFaces) {
  const Recording run = walk_on_floor(
      {}, 1.5,
      {"players.ann.position=[0.2, 3, 0]", static_box("left", {8, 0.2, 8}, {0, 1, 0}, {0, 0, -60}),
       static_box("right", {8, 0.2, 8}, {0, 1, 0}, {0, 0, 60})});
  EXPECT_THAT(position(run, "ann"), is_near({0, 1 + 0.45 / 0.5 - 0.35, 0}, 1e-4));
  EXPECT_LT(wander(run, "ann", 1), 1e-6);
  EXPECT_TRUE(run.last("ann").grounded);
  EXPECT_EQ(run.events_of(EventType::landed).size(), 1U);
}

TEST(Mover, ClimbsAStepUpToStepHeightAndNoHigher) {
  for (const double limit : {0.1, 0.35, 0.6}) {
    for (const double speed : {0.5, 1.5, 8.0}) {
      for (const bool of_mesh : {false, true}) {
        SCOPED_TRACE(to_yaml(limit) + " m at " + to_yaml(speed) + (of_mesh ? " m/s, mesh" : " m/s"));
        const auto climbed = [&](double rise) {
          Overrides level = staircase(1, rise, 0, of_mesh);
          level.push_back(set("players.ann.step_height", limit));
          return position(walk_on_floor({0, 0, -speed}, 1.6 / speed, level), "ann").y;
        };
        EXPECT_NEAR(climbed(limit), limit, 1e-5);
        EXPECT_NEAR(climbed(limit + 0.01), 0, 1e-5);
      }
    }
  }
}

TEST(Mover, DoesNotStepUpUnderALowCeiling) {
  Overrides level = staircase(1, 0.3, 0);
  level.push_back(static_box("roof", {8, 1, 8}, {0, 2.5, 0}));
  const Recording run = walk_on_floor({0, 0, -1.5}, 2, level);
  EXPECT_GT(position(run, "ann").z, -1);
  EXPECT_LT(wander(run, "ann", 1), 1e-5);
  EXPECT_LT(run.metrics("ann").peak_penetration, 1e-5);
}

struct StairCase {
  double speed;
  double rise;
  double tread;
  double tick_rate = 60;
  bool of_mesh = false;
  double drift = 0;  ///< Sideways, in m/s.
};

void PrintTo(const StairCase& c, std::ostream* out) {
  *out << c.speed << " m/s on steps of " << c.rise << " by " << c.tread << " m at " << c.tick_rate << " Hz";
}

class Stairs : public testing::TestWithParam<StairCase> {
 protected:
  static constexpr int steps = 16;

  static double way() { return 2 + steps * GetParam().tread; }

  static Recording walk_from(Vec3 start, double direction) {
    const StairCase& c = GetParam();
    Overrides level = staircase(steps, c.rise, c.tread, c.of_mesh);
    level.insert(level.end(), {set("players.ann.position", start), set("world.tick_rate", c.tick_rate)});
    return walk_on_floor({c.drift, 0, c.speed * direction}, way() / c.speed + 1, level);
  }
};

TEST_P(Stairs, AreClimbedAtFullSpeedWithoutJitter) {
  const Recording run = walk_from({}, -1);
  const double seconds = static_cast<double>(run.last_tick()) / GetParam().tick_rate;
  EXPECT_THAT(
      position(run, "ann"),
      is_near({GetParam().drift * seconds, steps * GetParam().rise, -GetParam().speed * seconds}, 0.01));
  EXPECT_TRUE(stays_grounded(run));
  EXPECT_THAT(failure_messages(run), IsEmpty());
}

TEST_P(Stairs, AreDescendedAtFullSpeedWithoutJitter) {
  const Recording run = walk_from({0, steps * GetParam().rise, -way()}, 1);
  const double seconds = static_cast<double>(run.last_tick()) / GetParam().tick_rate;
  EXPECT_THAT(position(run, "ann"),
              is_near({GetParam().drift * seconds, 0, GetParam().speed * seconds - way()}, 0.01));
  EXPECT_THAT(failure_messages(run), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Mover, Stairs,
                         testing::Values(StairCase{1.5, 0.18, 0.28}, StairCase{3, 0.18, 0.28},
                                         StairCase{6, 0.18, 0.28}, StairCase{1.5, 0.3, 0.3},
                                         StairCase{6, 0.3, 0.3}, StairCase{4, 0.35, 0.6},
                                         StairCase{3, 0.25, 0.2}, StairCase{6, 0.18, 0.28, 30},
                                         StairCase{6, 0.25, 0.25, 20}, StairCase{3, 0.18, 0.28, 144},
                                         StairCase{3, 0.18, 0.28, 60, true},
                                         StairCase{2, 0.2, 0.3, 60, false, 2}));

TEST(Mover, SnapsDownASmallDropButFallsDownALargerOne) {
  const auto lose_mat = [](double drop) {
    return walk_on_floor({}, 0.5,
                         {static_box("mat", {2, drop, 2}, {0, drop / 2, 0}),
                          set("players.ann.position", up * drop), "timeline=[{at: 0, remove: mat}]"});
  };
  EXPECT_NEAR(lose_mat(0.099).at_tick("ann", 1).pose.position.y, 0, 1e-6);
  EXPECT_NEAR(lose_mat(0.101).at_tick("ann", 1).pose.position.y, 0.101 - free_fall(1), 1e-6);
}

TEST(Mover, StandsOnEveryKindOfShape) {
  for (const std::string shape :
       {"box: [2, 2, 2]", "sphere: 1", "capsule: {radius: 0.5, height: 2}",
        "cylinder: {radius: 1, height: 2}", "hull: [[-1, 1, -1], [1, 1, -1], [0, 1, 1], [0, -1, 0]]",
        "compound: [{sphere: 0.5}, {box: [1, 1, 1], position: [0, 0.5, 0]}]"}) {
    SCOPED_TRACE(shape);
    const Recording run = walk_on_floor({}, 0.5,
                                        {"bodies.perch={type: static, position: [0, 1, 0], " + shape + "}",
                                         "players.ann.position=[0, 2.3, 0]"});
    EXPECT_THAT(position(run, "ann"), is_near({0, 2, 0}, 1e-4));
    EXPECT_EQ(run.last("ann").ground, run.id("perch"));
  }
}

TEST(Mover, PlayersBlockEachOther) {
  const Recording run = walk_on_floor({0, 0, -2}, 2, {"players.bob={position: [0, 0, -2]}"});
  EXPECT_THAT(position(run, "ann"), is_near({0, 0, -1.3}, 1e-4));
  EXPECT_EQ(wander(run, "bob"), 0);
}

TEST(Mover, PassesThroughLayersThatItDoesNotCollideWith) {
  const Recording run = walk_on_floor({0, 0, -2}, 1,
                                      {static_box("curtain", {4, 3, 0.2}, {0, 1.5, -1}),
                                       "bodies.curtain.layers=cloth", "players.ann.collides_with=default"});
  EXPECT_THAT(position(run, "ann"), is_near({0, 0, -2}, 1e-6));
}

TEST(Mover, StartsOutsideWhatItWasPlacedIn) {
  const Recording run = walk_on_floor(
      {}, 0.1, {"players.ann.position=[0, -0.2, 0]", static_box("wall", {4, 3, 1}, {0, 1.5, -0.7})});
  EXPECT_THAT(position(run, "ann", 0), is_near({0, 0, 0.15}, 1e-4));
}

TEST(Mover, IsPushedAlongByAMovingWall) {
  const Recording run = walk_on_floor(
      {}, 2,
      {"bodies.ram={type: kinematic, box: [1, 3, 4], position: [-1.85, 1.5, 0], velocity: [2, 0, 0]}"});
  EXPECT_THAT(position(run, "ann"), is_near({3, 0, 0}, 1e-4));
  EXPECT_THAT(failure_messages(run), IsEmpty());
}

TEST(Mover, IsNotSqueezedIntoAWall) {
  const Recording run = walk_on_floor(
      {}, 1.5,
      {static_box("wall", {0.05, 3, 4}, {1.025, 1.5, 0}),
       "bodies.ram={type: kinematic, box: [2, 3, 4], position: [-2, 1.5, 0], path: [{at: 1, position: [-0.4, "
       "1.5, 0]}]}"});
  EXPECT_THAT(position(run, "ann"), is_near({0.65, 0, 0}, 1e-4));
}

TEST(Mover, IsNotSqueezedThroughTheFloor) {
  const Recording run = walk_on_floor({}, 1.5,
                                      {static_box("floor", {8, 0.05, 8}, {0, -0.025, 0}),
                                       "bodies.press={type: kinematic, box: [8, 1, 8], position: [0, 3, 0], "
                                       "path: [{at: 1, position: [0, 2, 0]}]}"});
  EXPECT_THAT(position(run, "ann"), is_near({}, 1e-4));
}

TEST(Mover, IsNotNudgedByALooseBody) {
  const Recording run = walk_on_floor({}, 1,
                                      {"bodies.crate={box: [0.6, 0.6, 0.6], mass: 20, position: [-1, 0.3, "
                                       "0], velocity: [0.5, 0, 0], friction: 0}"});
  EXPECT_EQ(wander(run, "ann"), 0);
  EXPECT_LT(position(run, "crate").x, -0.63);
}

TEST(Mover, IsHardlyMovedByABodyAtSpeed) {
  const Recording run = walk_on_floor(
      {}, 0.5, {"bodies.ball={sphere: 0.1, mass: 0.1, position: [-1, 1, 0], velocity: [15, 0, 0]}"});
  EXPECT_GT(run.metrics("ball").peak_penetration, 0.1);
  EXPECT_LT(wander(run, "ann"), run.metrics("ball").peak_penetration / 3);
}

TEST(Mover, FallsWhenItsGroundIsRemovedOrTeleported) {
  for (const std::string incident : {"remove: crate", "teleport: crate, position: [5, 0.5, 0]"}) {
    SCOPED_TRACE(incident);
    const Recording run =
        walk_on_floor({}, 1.5,
                      {"bodies.crate={box: [1, 1, 1], mass: 50, position: [0, 0.5, 0]}",
                       "players.ann.position=[0, 1, 0]", "timeline=[{at: 0.5, " + incident + "}]"});
    EXPECT_EQ(run.at("ann", 0.5).ground, run.id("crate"));
    EXPECT_NEAR(position(run, "ann", 0.75).y, 1 - free_fall(15), 2e-3);
    EXPECT_THAT(position(run, "ann"), is_near({}, 0.01));
  }
}

TEST(Mover, BareHandIgnoresGravityAndWalls) {
  const Recording run = walk_on_floor(
      {0, 0, -2}, 1,
      {"players.ann={bodiless: true, position: [0, 1, 0]}", static_box("wall", {4, 3, 0.2}, {0, 1.5, -1})});
  EXPECT_THAT(position(run, "ann"), is_near({0, 1, -2}));
  EXPECT_TRUE(stays_grounded(run));
}

}  // namespace
}  // namespace carrysim::test
