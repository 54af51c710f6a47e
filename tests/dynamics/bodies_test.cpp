#include "dynamics/engine.hpp"
#include "support/motion.hpp"

namespace carrysim::test {
namespace {

constexpr const char* one_body = R"(
duration: 2
bodies:
  body: {position: [0, 0, 0]}
)";

constexpr const char* shot_at_wall = R"(
duration: 0.2
world: {gravity: [0, 0, 0]}
bodies:
  shot: {box: [0.2, 0.2, 0.2], velocity: [60, 0, 0]}
  wall: {type: static, box: [0.05, 4, 4], position: [2.5, 0, 0]}
)";

/// Each is 0.6 m tall, around its origin.
constexpr std::array stable_shapes{
    "box: [1, 0.6, 0.8]",
    "sphere: 0.3",
    "capsule: {radius: 0.3, height: 1.5}, rotation: [0, 0, 90]",
    "cylinder: {radius: 0.5, height: 0.6}",
    "cylinder: {radius: 0.3, height: 1}, rotation: [90, 0, 0]",
    "hull: [[-0.6, -0.3, -0.5], [0.6, -0.3, -0.5], [0, -0.3, 0.8], [0, 0.3, 0]]",
    "compound: [{box: [1, 0.2, 1], position: [0, 0.2, 0]}, {box: [0.6, 0.4, 0.6], position: [0, -0.1, 0]}]",
};

TEST(Shapes, EveryShapeRestsAtItsStatedSizeOnEveryKindOfFloor) {
  const std::string hull_floor =
      "bodies.floor={type: static, hull: [[-9, 0, -9], [9, 0, -9], [0, 0, 9], [0, -2, 0]]}";
  for (const std::string& floor :
       {std::string(with_floor), hull_floor, static_mesh_box("floor", {20, 1, 20}, {3, -0.5, -3})}) {
    for (const std::string shape : stable_shapes) {
      SCOPED_TRACE(shape + " on " + floor.substr(0, 40));
      const Recording run =
          simulate(one_body, {floor, "bodies.body={position: [0, 0.32, 0], " + shape + "}"});
      EXPECT_NEAR((*run.scene)[run.id("body")].origin_of(run.last("body").pose).position.y, 0.3, 3e-4);
      EXPECT_THAT(failure_messages(run), IsEmpty());
    }
  }
}

TEST(Shapes, BothSidesOfATriangleAreSolid) {
  for (const std::string winding : {"[0, 1, 2]", "[0, 2, 1]"}) {
    const Recording run = simulate(
        one_body,
        {"bodies.body={sphere: 0.3, position: [0, 0.5, 0]}",
         "bodies.sheet={type: static, mesh: {vertices: [[-2, 0, -2], [2, 0, -2], [0, 0, 2]], triangles: [" +
             winding + "]}}"});
    EXPECT_NEAR((*run.scene)[run.id("body")].origin_of(run.last("body").pose).position.y, 0.3, 3e-4);
  }
}

TEST(Stepping, FreeFallFollowsTheLengthOfAStep) {
  const auto drop = [](const std::string& world) {
    return -position(simulate(one_body, {"duration=1", "bodies.body.sphere=1", "world=" + world}), "body").y;
  };
  EXPECT_NEAR(drop("{tick_rate: 60}"), free_fall(60), 1e-9);
  EXPECT_NEAR(drop("{tick_rate: 7}"), free_fall(7, 1.0 / 7), 1e-9);
  EXPECT_NEAR(drop("{tick_rate: 30, substeps: 8}"), free_fall(240, 1.0 / 240), 1e-9);
}

TEST(Contacts, FrictionIsTheProductOfBothBodies) {
  const Recording run =
      simulate(one_body,
               {with_floor, "bodies.floor.friction=0.5",
                "bodies.body={box: [1, 0.2, 1], position: [0, 0.1, 0], velocity: [4, 0, 0], friction: 0.4}"});
  EXPECT_NEAR(run.at("body", 1).velocity.x, 4 - 0.2 * default_gravity, 0.05);
}

TEST(Contacts, RestitutionIsTheProductOfBothBodies) {
  const Recording run = simulate(
      one_body, {with_floor, "world.gravity=[0, 0, 0]", "bodies.floor.restitution=0.5",
                 "bodies.body={sphere: 0.5, position: [0, 1, 0], velocity: [0, -6, 0], restitution: 0.8}"});
  EXPECT_NEAR(run.last("body").velocity.y, 6 * 0.4, 1e-6);
}

TEST(Ccd, StopsAFastConvexBodyAtAThinWall) {
  EXPECT_THAT(simulate(shot_at_wall).failed_checks(), ElementsAre("tunneling"));
  EXPECT_LT(position(simulate(shot_at_wall, {"bodies.shot.ccd=true"}), "shot").x, 2.4);
}

TEST(Ccd, BulletsOwnSkipsCompounds) {
  const auto supports_stock_ccd = engine_type(EngineName::bullet).supports_stock_ccd;
  EXPECT_TRUE(supports_stock_ccd({.shape = Cylinder{1, 1}}));
  EXPECT_FALSE(supports_stock_ccd({.shape = Compound{{Part{Sphere{1}}}}}));
  EXPECT_LT(position(simulate(shot_at_wall, {"bodies.shot.ccd=stock"}), "shot").x, 2.4);
  const std::string compound = "bodies.shot={box: null, compound: [{box: [0.2, 0.2, 0.2]}]}";
  EXPECT_NEAR(position(simulate(shot_at_wall, {compound, "bodies.shot.ccd=stock"}), "shot").x, 12, 1e-9);
  EXPECT_LT(position(simulate(shot_at_wall, {compound, "bodies.shot.ccd=true"}), "shot").x, 2.4);
}

TEST(Ccd, DoesNotCatchOnTheFloorThatABodySlidesAlong) {
  const Recording run = simulate(
      one_body,
      {with_floor,
       "bodies.body={box: [1, 1, 1], position: [0, 0.5, 0], velocity: [30, 0, 0], friction: 0, ccd: true}"});
  EXPECT_NEAR(position(run, "body").x, 60, 0.01);
}

TEST(Layers, TwoBodiesMeetOnlyIfEachListsALayerOfTheOther) {
  for (const std::string shot : {"{velocity: [3, 0, 0], position: [2, 0, 0]}", "{ccd: true}"}) {
    const auto passes = [&](const std::string& shot_meets, const std::string& wall_meets) {
      const Recording run =
          simulate(shot_at_wall, {"duration=0.4", "bodies.shot=" + shot,
                                  "bodies.shot={layers: [props, small], collides_with: " + shot_meets + "}",
                                  "bodies.wall={layers: glass, collides_with: " + wall_meets + "}"});
      EXPECT_THAT(failure_messages(run), IsEmpty());
      return position(run, "shot").x > 2.5;
    };
    EXPECT_FALSE(passes("glass", "small")) << shot;
    EXPECT_TRUE(passes("props", "small")) << shot;
    EXPECT_TRUE(passes("glass", "glass")) << shot;
  }
}

}  // namespace
}  // namespace carrysim::test
