#include "load/loading.hpp"

namespace carrysim::test {
namespace {

/// The problems that one more line causes in a valid scenario, without their place.
std::string mistake(const std::string& assignment) {
  const std::string problems = problems_in(R"(
duration: 2
bodies: {crate: {sphere: 1}, wall: {type: static, box: [1, 1, 1]}}
piles: {heap: {count: 2}}
players: {ann: {}}
)",
                                           {assignment});
  const std::string place = "--set " + assignment + ": ";
  return problems.starts_with(place) ? problems.substr(place.size()) : problems;
}

TEST(Mistakes, AMisspelledKeyGetsItsPlaceAndASuggestion) {
  EXPECT_EQ(problems_in("duration: 1\nplayers:\n  ann:\n    carry: {max_strenght: 60}\n"),
            "s.yaml:4:13: unknown key 'max_strenght', did you mean 'max_strength'?");
  EXPECT_EQ(problems_in("durration: 1"), "s.yaml:1:1: unknown key 'durration', did you mean 'duration'?");
}

TEST(Mistakes, AllOfAFilesProblemsAreReportedAtOnceInOrder) {
  EXPECT_EQ(problems_in(R"(duration: -1
bodies:
  crate: {box: [1, 1], mas: 2}
  crate: {}
players:
  ann: {script: [{grab: crat}]}
)"),
            "s.yaml:1:11: 'duration' must be above 0, not '-1'\n"
            "s.yaml:3:16: 'box' must be [x, y, z], not a list of 2\n"
            "s.yaml:3:24: unknown key 'mas', did you mean 'mass'?\n"
            "s.yaml:4:3: duplicate key 'crate', first set on line 3\n"
            "s.yaml:6:25: there is no body named 'crat', did you mean 'crate'?");
}

TEST(Mistakes, AnEmptyOrShapelessFileSaysWhatIsNeeded) {
  EXPECT_EQ(problems_in(""), "s.yaml:1:1: this scenario needs 'duration'");
  EXPECT_EQ(problems_in("- 1\n- 2"), "s.yaml:1:1: a scenario is a map of keys, such as 'duration: 5'");
}

TEST(Mistakes, ANewerFormatIsNamedAndNothingElse) {
  EXPECT_EQ(problems_in("format: 2\nnovelty: 1"),
            "s.yaml:1:9: format 2 is newer than this carrysim reads (1); upgrade carrysim");
}

TEST(Mistakes, EachSaysItsCause) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"players.ann.max_strength=60", "unknown key 'max_strength'; it belongs under 'carry'"},
      {"players.ann={yaw:3}", "unknown key 'yaw:3'; put a space after the colon"},
      {"players.ann.carry.model=force_sprung", "did you mean 'force_spring'?"},
      {"players.ann.height=0.5", "at least twice its 'radius'"},
      {"players.ann.leash.soft_distance=5", "'hard_distance' must be at least 'soft_distance'"},
      {"players.crate={}", "'crate' is already the name of a body"},
      {"players.auto={}", "kept for 'grab: auto'"},
      {"players.ann.script=[{at: 1}]", "this step needs an action: walk_to, walk,"},
      {"players.ann.script=[{drop: true, wait: 1}]", "'drop' and 'wait' cannot stand together in one step"},
      {"players.ann.script=[{wait: 1, speed: 2}]", "'speed' only goes with walk_to"},
      {"players.ann.script=[{walk: [1, 0]}]", "this step needs 'for'"},
      {"players.ann.script=[{drop: false}]", "'drop' can only be true"},
      {"players.ann.script=[{grab: ann}]", "'ann' is a player, but this needs a body"},
      {"players.ann.script=[{grab: heap}]", "'heap' is a pile, but this needs a body"},
      {"bodies.lid={mass: 1}", "this body needs a shape: box, sphere,"},
      {"bodies.crate.box=[1, 1, 1]", "'box' and 'sphere' cannot stand together in one body"},
      {"bodies.lid={capsule: {radius: 1, height: 1}}", "at least twice its radius"},
      {"bodies.lid={hull: [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0]]}", "must not all lie in one plane"},
      {"bodies.lid={mesh: {vertices: [[0, 0, 0], [1, 0, 0], [0, 1, 0]], triangles: [[0, 1, 2]]}}",
       "'mesh' needs 'type: static'"},
      {"bodies.lid={type: static, mesh: {vertices: [[0, 0, 0], [1, 0, 0], [0, 1, 0]], triangles: [[1, 2, "
       "3]]}}",
       "there is no vertex 3"},
      {"bodies.wall.carryable=true", "'carryable' needs a dynamic body"},
      {"bodies.wall.velocity=[1, 0, 0]", "cannot move a static body"},
      {"bodies.crate.path=[{at: 1}]", "'path' needs 'type: kinematic'"},
      {"bodies.wall={type: kinematic, path: [{at: 2}, {at: 1}]}", "rising order"},
      {"bodies.crate.collides_with=defualt", "nothing is on layer 'defualt', did you mean 'default'?"},
      {"bodies.heap_01={sphere: 1}", "'heap_01' is already the name of a body"},
      {"world.substeps=1.5", "'substeps' must be a whole number, not '1.5'"},
      {"joints.j={body: wall, other: crate, anchor: [0, 0, 0]}", "'wall' is not dynamic"},
      {"timeline=[{at: 2, remove: crate}]", "2 s is too late: the run ends at 2 s"},
      {"timeline=[{at: 1, detach: crate}]", "there is no joint or limb named 'crate'"},
      {"timeline=[{at: 1, damage: crate}]", "damage needs a 'direction'"},
      {"expect=[{body: crate}]", "this tests nothing"},
      {"expect=[{height: {min: 1}}]", "'height' only goes with body or player"},
      {"expect=[{body: crate, height: {}}]", "give 'min', 'max' or both"},
      {"expect=[{body: crate, height: {min: 2, max: 1}}]", "'min' is above 'max'"},
      {"expect=[{body: crate, held: true, event: dropped}]", "'event' and 'held' need an entry each"},
      {"expect=[{body: crate, held: true, at: 3}]", "3 s is too late"},
      {"expect=[{body: crate, held: true, during: [2, 1]}]", "ends before it starts"},
      {"expect=[{body: crate, held: true, at: 1, always: true}]",
       "give one of 'at', 'always' and 'eventually'"},
      {"expect=[{event: droped}]", "did you mean 'dropped'?"},
      {"expect=[{event: dropped, reason: timeout, count: 0}]",
       "'dropped' can only have the reason drop, throw,"},
      {"expect=[{event: picked_up, reason: drop, count: 0}]", "'picked_up' has no reason"},
      {"expect=[{event: jumped, body: crate, count: 0}]", "has no body"},
      {"expect=[{event: frozen, player: ann, count: 0}]", "has no player"},
      {"expect=[{event: frozen, always: true}]", "'always' does not go with it"},
      {"expect=[{body: crate, relative_to: crate, speed: {max: 0}}]", "nothing moves relative to itself"},
      {"limits={jitter: 0.001, during: [10, 20]}", "10 s is too late"},
      {"bodies.wall.limits.jitter=0.001", "only for dynamic bodies and players"},
      {"piles.heap.limits.script=off", "only for players"},
      {"trace.bodies=[]", "a list of at least 1"},
      {"trace.bodies=wall", "'wall' is not dynamic"},
      {"tags=[a, '']", "this must not be empty"},
      {"expect_warning=''", "this must not be empty"},
      {"players.ann.script=[drop]", "; write {drop: ...}"},
      {"expect=[{body: crate, height: 1.2}]", "its keys include min, max, near, within"},
      {"bodies.crate.position=[0, 1e30, 0]", "from -1000000 to 1000000"},
      {"duration=1e30", "within 1000000000 of zero"},
      {"limts=null", "unknown key 'limts', did you mean 'limits'?"},
      {"players={anne: null}", "there is no 'anne' to delete, did you mean 'ann'?"},
      {"expect_failure=expect", "named by its id"},
      {"expect_failure={check: expect, id: nope}", "no expectation has the id 'nope'"},
      {"expect_failure=tunnelling", "did you mean 'tunneling'?"},
      {"players.anne.yaw=3", "there is no 'anne' under 'players', did you mean 'ann'?"},
      {"bodies.wall.box.3=2", "'3' is not an index of this list, which has 3 items"},
      {"duration", "expected PATH=VALUE"},
      {"duration=", "'duration' must be a number, not empty"}};
  for (const auto& [assignment, cause] : cases) {
    EXPECT_THAT(mistake(assignment), AllOf(HasSubstr(cause), Not(HasSubstr("\n")))) << assignment;
  }
}

}  // namespace
}  // namespace carrysim::test
