#include "load/loading.hpp"
#include "support/motion.hpp"

namespace carrysim::test {
namespace {

using testing::EndsWith;

constexpr const char* two_storeys = R"(
duration: 1
bodies:
  floor: {type: static, box: [20, 1, 20], position: [0, -0.5, 0]}
  upper: {type: static, box: [4, 0.2, 4], position: [0, 2.4, 0], layers: upstairs}
markers:
  Level/Ground/Hall: [1, 1.5, 0]
  Level/Upper/Hall: [1, 2.48, 0]
  Level/Yard: [6, 0, 6]
players: {ann: {position: [9, 0, 9]}}
)";

Vec3 placed(const std::string& name, const Overrides& overrides) {
  const Scenario scenario = parse_scenario(two_storeys, "s.yaml", overrides);
  if (name == "ann") return scenario.players.front().position;
  return std::ranges::find(scenario.bodies, name, &Body::name)->position;
}

Vec3 ann_below(const std::string& rest) {
  return placed("ann", {"players.ann={position: null, below: " + rest + "}"});
}

TEST(Below, StandsAPlayerOnTheFirstThingThatItCollidesWith) {
  EXPECT_THAT(ann_below("Ground/Hall"), is_near({1, 0, 0}));
  EXPECT_THAT(ann_below("Upper/Hall"), is_near({1, 2.5, 0}));
  EXPECT_THAT(ann_below("[1, 90, 0]"), is_near({1, 2.5, 0}));
  EXPECT_THAT(ann_below("[1, 90, 0], collides_with: default"), is_near({1, 0, 0}));
  EXPECT_THAT(ann_below("[1, 90, 0], bodiless: true"), is_near({1, 2.5, 0}));
}

TEST(Below, RestsABodyOnItsLowestPoint) {
  EXPECT_THAT(placed("cube", {"bodies.cube={box: [1, 1, 1], rotation: [0, 0, 45], below: Yard}"}),
              is_near({6, std::sqrt(0.5), 6}));
  EXPECT_THAT(placed("odd", {"bodies.odd={compound: [{sphere: 0.5, position: [0, 2, 0]}], below: Yard}"}),
              is_near({6, -1.5, 6}));
  // On a slope of 30°, a ball's center is its radius over the cosine above the ground.
  const std::string slope = static_box("slope", {4, 1, 4}, {6, 3, 6}, {30, 0, 0});
  EXPECT_THAT(placed("ball", {slope, "bodies.ball={sphere: 0.5, below: [6, 9, 6]}"}),
              is_near({6, 3 + 1 / std::sqrt(0.75), 6}, 1e-4));
}

TEST(Below, StacksBodiesFromTheLowestPointUp) {
  const Overrides stack{"bodies.a={box: [1, 1, 1], below: [6, 8, 6]}",
                        "bodies.b={box: [1, 2, 1], below: [6, 7, 6]}",
                        "players.ann={position: null, below: [6, 5, 6]}"};
  EXPECT_THAT(placed("b", stack), is_near({6, 1, 6}));
  EXPECT_THAT(placed("a", stack), is_near({6, 2.5, 6}));
  EXPECT_THAT(placed("ann", stack), is_near({6, 3, 6}));
}

TEST(Places, MistakesAreNamed) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"bodies.a={sphere: 1, below: [50, 1, 0]}", "nothing that 'a' collides with lies below [50, 1, 0]"},
      {"bodies.a={box: [1, 3, 1], below: Ground/Hall}",
       "there is no room for 'a' there: it would be inside 'upper'"},
      {"bodies.a={sphere: 1, below: floor}", "there is no marker named 'floor'"},
      {"bodies.a={sphere: 1, below: [1, 2]}", "'below' must be [x, y, z], not a list of 2"},
      {"players.ann.below=Yard",
       "'below' and 'position' cannot stand together; 'position: null' deletes an included one"},
      {"players.ann.script=[{walk_to: Hall}]",
       "'Hall' could be the marker 'Level/Ground/Hall' or the marker 'Level/Upper/Hall'"},
      {"players.ann.script=[{look_at: ard}]", "there is no body or marker named 'ard', did you mean 'Yard'?"},
      {"players.ann.script=[{walk_to: {x: 1}}]",
       "'walk_to' must be a name or [x, z] or [x, y, z], not a map"},
      {"players.ann.script=[{walk_to: Yard, relative_to: floor}]",
       "'relative_to' only goes with a straight walk to [x, z]"},
      {"players.ann.script=[{walk_to: [0, 1], face: true}]",
       "'face' needs 'route: true'; a straight walk never turns the view"}};
  for (const auto& [change, message] : cases)
    EXPECT_THAT(problems_in(two_storeys, {change}), EndsWith(message));
}

TEST(Places, SurviveATracesSettings) {
  const Node settings =
      settings_of(parse_scenario(two_storeys, "s.yaml",
                                 {"players.ann={position: null, below: Upper/Hall, script: [{walk_to: Yard, "
                                  "face: false}, {look_at: floor}, "
                                  "{walk_to: [1, 2], route: true}, {walk_to: [1, 2, 3]}]}"}));
  const Scenario again = scenario_from(settings);
  EXPECT_EQ(to_json(settings_of(again)), to_json(settings));
  const Player& ann = again.players.front();
  EXPECT_THAT(ann.position, is_near({1, 2.5, 0}));
  EXPECT_EQ(std::get<action::WalkTo>(ann.script[0].action).target.point, (Vec3{6, 0, 6}));
  EXPECT_FALSE(ann.script[0].face);
  EXPECT_TRUE(is_routed(ann.script[2], ann));
}

}  // namespace
}  // namespace carrysim::test
