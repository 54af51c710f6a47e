#include <fmt/core.h>

#include "load/load.hpp"
#include "simulation/simulation.hpp"
#include "support/motion.hpp"

namespace carrysim::test {
namespace {

using testing::HasSubstr;

constexpr const char* blameless = R"(duration: 1
bodies:
  floor: {type: static, box: [9, 1, 9], position: [0, -0.5, 0]}
  cube: {box: [1, 1, 1], position: [0, 0.5, -2], ccd: true, carryable: true}
players:
  ann: {carry: {model: velocity_spring}, script: [{grab: cube}]}
)";

constexpr const char* made_compound = "bodies.cube={box: null, compound: [{box: [1, 1, 1]}]}";

std::vector<std::string> warnings_with(const Overrides& overrides) {
  const Scenario scenario = parse_scenario(blameless, "test.yaml", overrides);
  std::vector<std::string> messages;
  for (const Diagnostic& warning : find_warnings(Scene(scenario))) messages.push_back(to_string(warning));
  return messages;
}

TEST(Warnings, NoneForASoundScenario) { EXPECT_THAT(warnings_with({}), IsEmpty()); }

TEST(Warnings, BodyOrPlayerThatStartsInsideAnother) {
  EXPECT_THAT(warnings_with({"bodies.cube.position=[0, 0.4, -2]"}),
              ElementsAre("test.yaml:4:3: 'cube' starts 100 mm inside 'floor'"));
  EXPECT_THAT(warnings_with({"players.ann.position=[0, -0.2, 0]"}),
              ElementsAre("test.yaml:6:3: 'ann' starts 200 mm inside 'floor'"));
}

TEST(Warnings, NoneForAnOverlapThatIsSlightJointedOrYetToSpawn) {
  const std::string sunk = "bodies.cube.position=[0, 0.4, -2]";
  EXPECT_THAT(warnings_with({"bodies.cube.position=[0, 0.496, -2]"}), IsEmpty());
  EXPECT_THAT(warnings_with({sunk, "joints.bolt={body: cube, other: floor, anchor: [0, 0, -2]}"}), IsEmpty());
  EXPECT_THAT(warnings_with({sunk, "timeline=[{at: 0.5, spawn: cube}]"}), IsEmpty());
}

TEST(Warnings, StockCcdOnACompoundIsNamedOnceForAWholePile) {
  EXPECT_THAT(warnings_with({"piles.junk={count: 3, pieces: compound, ccd: stock, position: [3, 0, 3]}"}),
              ElementsAre(HasSubstr("'ccd: stock' does nothing for 'junk': Bullet skips compounds")));
}

TEST(Warnings, HoldLimitThatAFastTurnWouldPass) {
  EXPECT_THAT(warnings_with({"players.ann.carry.max_hold_distance=3.01"}), IsEmpty());
  EXPECT_THAT(
      warnings_with({"players.ann.carry.max_hold_distance=3"}),
      ElementsAre(HasSubstr("'max_hold_distance' (3 m) is not above twice the hold distance (1.5 m)")));
  EXPECT_THAT(warnings_with({"players.ann.script=[{repeat: 2, steps: [{hold_distance: 4}]}]"}),
              ElementsAre(HasSubstr("twice the hold distance (4 m)")));
}

TEST(Warnings, VelocitySpringOnABodyThatLacksCcdOrBounces) {
  EXPECT_THAT(warnings_with({"bodies.cube.ccd=false"}),
              ElementsAre(HasSubstr("'cube' is held by a velocity spring, and without 'ccd: true'")));
  EXPECT_THAT(warnings_with({made_compound, "bodies.cube.ccd=true"}), IsEmpty());
  EXPECT_THAT(warnings_with({"bodies.cube.restitution=0.1"}),
              ElementsAre(HasSubstr("with 'restitution' it can shake")));
}

TEST(Warnings, OnlyOfBodiesThatAVelocitySpringMayHold) {
  const std::string bare = "bodies.cube.ccd=false";
  EXPECT_THAT(warnings_with({bare, "players.ann.carry.model=force_spring"}), IsEmpty());
  EXPECT_THAT(warnings_with({bare, "players.ann.script=[{wait: 1}]"}), IsEmpty());
  EXPECT_EQ(warnings_with({bare, "players.ann.script=[{grab: auto}]"}).size(), 1U);
}

TEST(Warnings, RotateWhileTheOrientationIsFree) {
  const std::string rotate = "players.ann.script=[{rotate: [0, 90, 0]}]";
  EXPECT_THAT(warnings_with({rotate}), ElementsAre(HasSubstr("'rotate' does nothing")));
  EXPECT_THAT(warnings_with({rotate, "players.ann.carry.orientation=keep"}), IsEmpty());
}

TEST(Warnings, KeyThatTheModelIgnores) {
  const Scenario scenario = parse_scenario(
      "duration: 1\nplayers:\n  ann: {carry: {model: guarded, max_strength: 9, gate: off}}\n", "test.yaml");
  ASSERT_EQ(scenario.ignored_keys.size(), 1U);
  EXPECT_EQ(to_string(find_warnings(Scene(scenario)).at(0)),
            "test.yaml:3:50: 'gate' does nothing: the model of 'ann' is guarded");
  EXPECT_THAT(warnings_with({"bodies.cube.carryable.carry_damping=3"}),
              ElementsAre(HasSubstr("'carry_damping' does nothing")));
}

TEST(Warnings, NoneForTheKeysOfModelsThatAHuntDraws) {
  EXPECT_THAT(warnings_with({"players.ann.carry.spring_constant=500",
                             "vary={players.ann.carry.model: {one_of: [force_spring, velocity_spring]}}"}),
              IsEmpty());
}

TEST(Warnings, AKeyIsCalledIgnoredOnlyIfItChangesNothing) {
  const std::string yaml = R"(
duration: 1
bodies:
  wall: {type: static, box: [9, 9, 1], position: [0, 0, -3]}
  cube: {box: [0.4, 0.4, 0.4], mass: 9, position: [0, 1, -1], angular_velocity: [0, 90, 0], carryable: true}
players:
  ann: {bodiless: true, hold_distance: 3, script: [{grab: cube}, {at: 0.5, look: {yaw: 40}}]}
)";
  int ignored = 0;
  for (const std::string model :
       {"force_spring", "velocity_spring", "raycast", "spring_raycast", "teleport", "guarded"}) {
    for (const std::string orientation : {"free", "follow_view"}) {
      const std::string carry =
          fmt::format("players.ann.carry={{model: {}, orientation: {}}}", model, orientation);
      const Recording plain = simulate(yaml, {carry});
      for (const std::string key :
           {"turn_strength=1", "max_turn_speed=1", "spring_constant=1", "damping_constant=1",
            "max_carry_distance=0", "max_distance_force_multiplier=9", "max_strength=1",
            "max_force_multiplier=0", "max_torque=0", "follow_strength=1", "max_follow_speed=1",
            "gate=always", "max_acceleration=1", "block_streak=9", "unblock_streak=9", "angular_damping=0",
            "max_hold_distance=0.1", "probe_reach=1", "snag_distance=0"}) {
        const Overrides changes{carry, "players.ann.carry." + key};
        if (parse_scenario(yaml, "test.yaml", changes).ignored_keys.empty()) continue;
        ++ignored;
        EXPECT_TRUE(simulate(yaml, changes).states == plain.states) << model << " uses " << key;
      }
    }
  }
  EXPECT_EQ(ignored, 2 * (10 + 9 + 19 + 13 + 19 + 12));
}

}  // namespace
}  // namespace carrysim::test
