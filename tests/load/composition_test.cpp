#include "load/loading.hpp"
#include "support/sandbox.hpp"

namespace carrysim::test {
namespace {

std::string meaning_of_file(const Sandbox& box, const std::string& file) {
  return to_json(settings_of(load_scenario(box.path(file))), 3);
}

TEST(Include, LaterValuesWinKeyByKeyAListReplacesAndNullDeletes) {
  const Sandbox box;
  box.write("parts/_a.yaml",
            "{duration: 1, tags: [a, b], bodies: {x: {sphere: 1, mass: 2}, y: {sphere: 1}, z: {sphere: 1}}}");
  box.write("parts/_b.yaml", "{include: _c.yaml, bodies: {x: {mass: 3}, z: null}}");
  box.write("parts/_c.yaml", "{duration: 2, bodies: {x: {friction: 0.1, mass: 9}}}");
  box.write(
      "s.yaml",
      "{include: [parts/_a.yaml, 'parts\\_b.yaml'], tags: [c], bodies: {y: {sphere: ~, box: [1, 2, 3]}}}");
  EXPECT_EQ(
      meaning_of_file(box, "s.yaml"),
      meaning_of(
          "{duration: 2, tags: [c], bodies: {x: {sphere: 1, mass: 3, friction: 0.1}, y: {box: [1, 2, 3]}}}"));
}

TEST(Include, AnEmptySectionDeletesNothing) {
  const Sandbox box;
  box.write("_a.yaml", "{duration: 1, bodies: {x: {sphere: 1}}}");
  box.write("s.yaml", "include: _a.yaml\nbodies:\n  # y: {sphere: 1}\n");
  EXPECT_EQ(meaning_of_file(box, "s.yaml"), meaning_of_file(box, "_a.yaml"));
}

TEST(Include, AMistakeIsReportedInTheFragmentThatHoldsIt) {
  const Sandbox box;
  box.write("_a.yaml", "duration: 1\nwrld: {}\n");
  box.write("deep/s.yaml", "include: ../_a.yaml");
  EXPECT_EQ(box.run("validate deep").err, "_a.yaml:2:1: error: unknown key 'wrld', did you mean 'world'?\n");
}

TEST(Include, ACycleOrAMissingFileIsRefused) {
  const Sandbox box;
  box.write("s.yaml", "include: _a.yaml");
  EXPECT_EQ(box.run("run s.yaml").err,
            "s.yaml:1:10: error: cannot include '_a.yaml': there is no file _a.yaml\n");
  box.write("_a.yaml", "duration: 1\ninclude: ./s.yaml");
  const Reply reply = box.run("run s.yaml");
  EXPECT_EQ(reply.status, 2);
  EXPECT_EQ(reply.err, "_a.yaml:2:10: error: include cycle: s.yaml -> _a.yaml -> s.yaml\n");
}

TEST(Anchors, AliasesAndMergeKeysFollowYamlsRules) {
  EXPECT_EQ(meaning_of(R"(
duration: 1
anchors: [&light {sphere: 1, mass: 2}, &slick {mass: 3, friction: 0}]
bodies:
  a: *light
  b: {mass: 4, <<: *light}
  c: {<<: [*light, *slick]}
)",
                       {"bodies.a.mass=7"}),
            meaning_of("{duration: 1, bodies: {a: {sphere: 1, mass: 7}, b: {sphere: 1, mass: 4}, c: {sphere: "
                       "1, mass: 2, friction: 0}}}"));
}

TEST(Anchors, AnAliasInsideItsOwnAnchorIsRefused) {
  EXPECT_EQ(problems_in("duration: 1\nanchors: &a [*a]"),
            "s.yaml:2:14: this alias is inside the value that it refers to");
}

TEST(Set, ReachesListsShorthandsAndNamesWithDots) {
  EXPECT_EQ(
      meaning_of("{duration: 1, bodies: {a.b: {box: [1, 1, 1], carryable: true}}}",
                 {"bodies.a.b.box.1=2", "bodies.a.b.carryable.carry_damping=5", "world={seed: 4}"}),
      meaning_of(
          "{duration: 1, world: {seed: 4}, bodies: {a.b: {box: [1, 2, 1], carryable: {carry_damping: 5}}}}"));
}

TEST(Piles, APieceDependsOnTheSeedAndItsNameAlone) {
  const auto shape_of_piece = [](const std::vector<std::string>& overrides) {
    const Scenario scenario = parse_scenario("{duration: 1, piles: {p: {count: 5}}}", "s.yaml", overrides);
    return to_json(shape_settings(std::ranges::find(scenario.bodies, "p_02", &Body::name)->shape));
  };
  EXPECT_EQ(shape_of_piece({}), shape_of_piece({"piles.p.count=9", "piles.a={count: 3}"}));
  EXPECT_NE(shape_of_piece({}), shape_of_piece({"world.seed=2"}));
}

TEST(Piles, AStackFillsItsColumnsLayerByLayer) {
  const Scenario scenario = parse_scenario(
      "{duration: 1, piles: {p: {count: 3, arrangement: stack, box: [1, 0.5, 1], columns: [2, 1], gap: 0.5, "
      "position: [0, 2, 7]}}}",
      "s.yaml");
  EXPECT_EQ(scenario.bodies.at(0).position, (Vec3{-0.75, 2.25, 7}));
  EXPECT_EQ(scenario.bodies.at(1).position, (Vec3{0.75, 2.25, 7}));
  EXPECT_EQ(scenario.bodies.at(2).position, (Vec3{-0.75, 2.75, 7}));
}

TEST(Piles, NoKindOfPieceStartsInOverlap) {
  const Sandbox box;
  box.write("s.yaml", R"(duration: 1
bodies: {floor: {type: static, box: [9, 1, 9], position: [0, -0.5, 0]}}
piles: {p: {count: 42, tilt: 180, size: [0.3, 1.6], pieces: [box, sphere, capsule, cylinder, hull, compound, ragdoll]}})");
  EXPECT_EQ(box.run("validate s.yaml").out, "1 valid, 0 invalid, 0 warnings\n");
}

}  // namespace
}  // namespace carrysim::test
