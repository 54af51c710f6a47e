#include <fmt/core.h>

#include "support/motion.hpp"

namespace carrysim::test {
namespace {

double speed_of(const State& state) { return length(state.velocity); }

Recording on_floor(const std::string& prop, double seconds, double tick_rate = 60,
                   const Overrides& more = {}) {
  Overrides all{with_floor, set("duration", seconds), set("world.tick_rate", tick_rate)};
  all.insert(all.end(), more.begin(), more.end());
  return simulate("bodies: {prop: {" + prop + "}}", all);
}

void expect_at_rest(const Recording& run, double within) {
  EXPECT_THAT(failure_messages(run), IsEmpty());
  EXPECT_LT(wander(run, "prop"), within);
  EXPECT_LT(run.metrics("prop").peak_penetration, 3e-4);
  EXPECT_TRUE(run.last("prop").asleep);
}

class AtTickRate : public testing::TestWithParam<double> {};
INSTANTIATE_TEST_SUITE_P(Contacts, AtTickRate, testing::Values(30, 50, 60, 240));

TEST_P(AtTickRate, AHullLandsAsABoxDoes) {
  SKIP_ON_JOLT("it rounds edges, and lets things settle into its slop");
  std::string corners;
  for (const Vec3& corner : box_corners({0.3, 0.3, 0.3})) corners += to_yaml(corner) + ", ";
  const std::string rest = ", mass: 5, position: [0, 1, 0]";
  const Recording hull = on_floor("hull: [" + corners + "]" + rest, 2, GetParam());
  const Recording box = on_floor("box: [0.6, 0.6, 0.6]" + rest, 2, GetParam());
  EXPECT_THAT(failure_messages(hull), IsEmpty());
  EXPECT_THAT(position(hull, "prop"), is_near({0, 0.3, 0}, 1e-3));
  EXPECT_NEAR(hull.metrics("prop").peak_penetration, box.metrics("prop").peak_penetration, 1e-4);
  EXPECT_LT(hull.metrics("prop").penetration, 1e-3);
}

TEST_P(AtTickRate, AWedgeStandsOnItsSharpEdge) {
  SKIP_ON_JOLT("it rounds edges, and lets things settle into its slop");
  const Recording run = on_floor(R"(mass: 5, position: [0, 0.001, 0], hull: [[-0.15, 0, 0], [0.15, 0, 0],
      [-0.15, 0.6, -0.03], [0.15, 0.6, -0.03], [-0.15, 0.6, 0.03], [0.15, 0.6, 0.03]])",
                                 0.4, GetParam());
  EXPECT_NEAR(position(run, "prop").y, 0.4, 3e-4);
  EXPECT_LT(run.metrics("prop").peak_penetration, 3e-4);
}

TEST_P(AtTickRate, TwoPartsOverOneSpotStandOnTheLower) {
  const Recording run = on_floor(R"(mass: 5, position: [0, 0.066, 0],
      compound: [{box: [0.3, 0.1, 0.3]}, {box: [0.3, 0.13, 0.3]}])",
                                 1, GetParam());
  EXPECT_NEAR(position(run, "prop").y, 0.065, with_slop(3e-4));
}

TEST_P(AtTickRate, ABottleLiesAndAMugStands) {
  SKIP_ON_JOLT("it rounds edges, and lets things settle into its slop");
  expect_at_rest(
      on_floor("capsule: {radius: 0.04, height: 0.3}, position: [0, 0.04, 0], rotation: [0, 15, 90]", 3,
               GetParam()),
      1e-5);
  expect_at_rest(
      on_floor("cylinder: {radius: 0.04, height: 0.1}, mass: 0.3, position: [0, 0.05, 0]", 3, GetParam()),
      1e-5);
}

TEST_P(AtTickRate, ACrateStandsOnAKey) {
  SKIP_ON_JOLT("it rounds edges, and lets things settle into its slop");
  const Overrides key{"bodies.key={box: [0.06, 0.004, 0.025], mass: 0.02, position: [0, 0.002, 0]}"};
  const std::string crate = "box: [0.5, 0.5, 0.5], mass: 80, position: [0, 0.254, 0]";
  expect_at_rest(on_floor(crate, 2, GetParam(), key), 1e-4);
  // A game's own ten rounds are not enough, and that shows.
  EXPECT_GT(wander(on_floor(crate, 2, GetParam(), {key[0], "world.solver_iterations=10"}), "prop"), 1e-3);
}

TEST_P(AtTickRate, AParkedCartStaysParked) {
  SKIP_ON_JOLT("it rounds edges, and lets things settle into its slop");
  Overrides wheels;
  for (const Vec3& corner : box_corners({0.45, 0.15, 0.45})) {
    if (corner.y < 0) continue;
    wheels.push_back(fmt::format(
        "bodies.wheel{}={{cylinder: {{radius: 0.15, height: 0.06}}, position: {}, rotation: [0, 0, 90]}}",
        wheels.size(), to_yaml(corner)));
    wheels.push_back(fmt::format(
        "joints.axle{0}={{type: hinge, body: wheel{0}, other: prop, anchor: {1}, axis: [1, 0, 0]}}",
        wheels.size() - 1, to_yaml(corner)));
  }
  const std::string cart = "box: [0.8, 0.2, 1.2], mass: 90, position: [0, 0.3, 0]";
  expect_at_rest(on_floor(cart, 3, GetParam(), wheels), 1e-4);

  // Given a push, it rolls on, and shares its momentum with four wheels of 1.5 kg each, counting their spin.
  const Recording pushed = on_floor(cart + ", velocity: [0, 0, 1]", 1, GetParam(), wheels);
  EXPECT_NEAR(pushed.last("prop").velocity.z, 90.0 / 96, 0.005);
  EXPECT_THAT(failure_messages(pushed), IsEmpty());
}

TEST_P(AtTickRate, APhoneWithCcdLandsOnAThinTable) {
  const Overrides table{static_box("table", {1.2, 0.03, 1.2}, {0, 0.735, 0})};
  const Recording run =
      on_floor("compound: [{box: [0.07, 0.01, 0.15]}], mass: 0.15, position: [0, 1.25, 0], ccd: true", 2,
               GetParam(), table);
  EXPECT_THAT(failure_messages(run), IsEmpty());
  EXPECT_THAT(position(run, "prop"), is_near({0, 0.755, 0}, with_slop(3e-4)));
}

TEST_P(AtTickRate, AnOverlapIsUndoneWithoutAPop) {
  const Recording run = on_floor("box: [0.4, 0.4, 0.4], position: [0, 0.17, 0]", 1, GetParam());
  EXPECT_LT(greatest(run, "prop", speed_of), 1e-3);
  EXPECT_NEAR(position(run, "prop").y, 0.2, with_slop(3e-4));
}

TEST_P(AtTickRate, ABallBouncesToTheSquareOfItsRestitution) {
  for (const char* ccd : {"false", "true"}) {
    for (const double height : {1.0, 1.02, 1.05}) {
      const Recording run = on_floor(
          fmt::format("sphere: 0.2, restitution: 0.8, position: [0, {}, 0], ccd: {}", height + 0.2, ccd), 1.1,
          GetParam(), {"bodies.floor.restitution=1"});
      const double top = greatest(
                             run, "prop", [](const State& state) { return state.pose.position.y; }, 0.6) -
                         0.2;
      // Jolt bounces from wherever the tick leaves the ball, which is up to a tick's fall from the floor.
      EXPECT_NEAR(top, 0.64 * height, on_jolt() ? 4.5 / GetParam() : 0.04) << ccd;
    }
  }
}

TEST_P(AtTickRate, RoundThingsRollDownASlopeAsTheirInertiaSays) {
  const Vec3 gravity = from_euler({0, 0, 10}) * Vec3{0, -default_gravity, 0};
  for (const auto& [shape, share] :
       {std::pair{"sphere: 0.1", 5.0 / 7},
        {"cylinder: {radius: 0.1, height: 0.3}, rotation: [90, 0, 0]", 2.0 / 3}}) {
    const Recording run = on_floor(std::string(shape) + ", position: [0, 0.1, 0], angular_damping: 0", 1,
                                   GetParam(), {set("world.gravity", gravity)});
    EXPECT_THAT(run.last("prop").velocity, is_near({gravity.x * share, 0, 0}, on_jolt() ? 5e-3 : 2e-3));
    EXPECT_LT(run.metrics("prop").peak_penetration, with_slop(3e-4));
  }
}

TEST_P(AtTickRate, APlayerSlipsOffABallNoFasterThanTheFallExplains) {
  const Recording run = on_floor("sphere: 0.5, mass: 5, position: [0, 0.5, 0]", 6, GetParam(),
                                 {"players.ann={position: [0.03, 1.001, 0]}"});
  EXPECT_THAT(failure_messages(run), IsEmpty());
  EXPECT_NEAR(position(run, "ann").y, 0, 1e-3);
  EXPECT_LT(greatest(run, "ann", speed_of), std::sqrt(2 * default_gravity * 1) + 0.3);
}

/// Level ground from X = -1 to 5, in pieces that meet at every meter.
class Tiles : public testing::TestWithParam<const char*> {
 protected:
  static Overrides ground(const std::string& kind) {
    Overrides bodies;
    std::string parts;
    for (int i = 0; i < 6; ++i) {
      const Vec3 place{i - 0.5, -0.1, 0};
      bodies.push_back((kind == "meshes" ? static_mesh_box : static_box)(fmt::format("tile{}", i),
                                                                         {1, 0.2, 4}, place, {}));
      parts += fmt::format("{{box: [1, 0.2, 4], position: {}}}, ", to_yaml(place));
    }
    return kind == "compound" ? Overrides{"bodies.tiles={type: static, compound: [" + parts + "]}"} : bodies;
  }

  static Recording glide(const std::string& shape, const Overrides& level) {
    return simulate("duration: 4\nbodies: {prop: {" + shape +
                        ", friction: 0, position: [0, 0.1, 0], velocity: [1, 0, 0]}}",
                    level);
  }
};

INSTANTIATE_TEST_SUITE_P(
    Shapes, Tiles,
    testing::Values("box: [0.3, 0.2, 0.3]", "box: [0.3, 0.2, 0.3], rotation: [0, 30, 0], ccd: true",
                    "sphere: 0.1", "cylinder: {radius: 0.2, height: 0.2}",
                    "capsule: {radius: 0.1, height: 0.5}, rotation: [0, 20, 90]",
                    "hull: [[-0.2, -0.1, -0.2], [0.2, -0.1, -0.2], [0, -0.1, 0.2], [0, 0.1, 0]]",
                    "compound: [{box: [0.2, 0.2, 0.2], position: [-0.1, 0, 0]}, {box: [0.2, 0.2, 0.2], "
                    "position: [0.1, 0, 0]}]"));

TEST_P(Tiles, CatchNothing) {
  SKIP_ON_JOLT("seams between bodies catch");
  for (const char* kind : {"boxes", "meshes", "compound"})
    EXPECT_THAT(glide(GetParam(), ground(kind)).last("prop").velocity, is_near({1, 0, 0}, 2e-3)) << kind;
}

TEST_P(Tiles, AreNotStepsOfACentimeterOrTwo) {
  const Recording run = glide(GetParam(), {with_floor, static_box("step", {1, 0.04, 4}, {2, 0, 0})});
  EXPECT_LT(run.last("prop").velocity.x, 0.8);
}

TEST_P(Tiles, LeadSmoothlyOntoARamp) {
  SKIP_ON_JOLT("seams between bodies catch");
  const Recording run = glide(GetParam(), {with_floor, R"(bodies.ramp={type: static,
      hull: [[1, 0, -2], [1, 0, 2], [9, 0, -2], [9, 0, 2], [9, 0.08, -2], [9, 0.08, 2]]})"});
  // It keeps its energy, but for what a bend of 0.6° takes.
  const double rise = position(run, "prop").y - position(run, "prop", 0).y;
  EXPECT_GT(rise, 0.02);
  EXPECT_NEAR(speed_of(run.last("prop")), std::sqrt(1 - 2 * default_gravity * rise), 0.01);
}

TEST(NearMiss, ACratePassesADoorFrameWithMillimetersToSpare) {
  SKIP_ON_JOLT("its speculative contacts catch on a near miss");
  for (const char* ccd : {"false", "true"}) {
    for (int i = 0; i < 8; ++i) {
      const Recording run = simulate(fmt::format("duration: 1\nworld: {{gravity: [0, 0, 0]}}\n"
                                                 "bodies: {{prop: {{box: [0.4, 0.4, 0.4], position: [{}, 0, "
                                                 "0], velocity: [4, 0, 0], ccd: {}}}}}",
                                                 0.009 * i, ccd),
                                     {static_box("frame", {0.2, 2, 1}, {2, 0, 0.703}),
                                      static_box("other", {0.2, 2, 1}, {2, 0, -0.703})});
      EXPECT_THAT(run.last("prop").velocity, is_near({4, 0, 0}));
    }
  }
}

}  // namespace
}  // namespace carrysim::test
