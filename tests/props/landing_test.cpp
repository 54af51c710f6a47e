#include "props/landing.hpp"

#include "support/motion.hpp"

namespace carrysim::test {
namespace {

constexpr const char* falling_box = R"(
duration: 2
bodies:
  floor: {type: static, box: [20, 1, 20], position: [0, -0.5, 0]}
  box: {box: [1, 1, 1], mass: 10, position: [0, 4, 0]}
)";

constexpr const char* ray_supported = "bodies.box.ray_support=true";
constexpr const char* fixed_at_rest = "bodies.box.kinematic_at_rest=true";

double deepest(const Overrides& overrides) {
  return simulate(falling_box, overrides).metrics("box").peak_penetration;
}

TEST(RaySupport, PlainBoxOverlapsTheFloorAndASupportedOneLandsFlush) {
  EXPECT_NEAR(deepest({}), free_fall(51) - 3.5, rounding(1e-9));
  const Recording run = simulate(falling_box, {ray_supported});
  EXPECT_NEAR(run.at_tick("box", 50).pose.position.y, 4 - free_fall(50), rounding(1e-9))
      << "it was slowed in the air";
  EXPECT_THAT(run.at_tick("box", 51).pose.position, is_near({0, 0.5, 0}, 1e-4));
  EXPECT_LT(run.metrics("box").peak_penetration, 1e-4);
  EXPECT_TRUE(run.last("box").asleep);
}

TEST(RaySupport, WorksAtAnySpeedTickRateAndSubsteps) {
  for (const std::string variant :
       {"bodies.box.velocity=[0, -200, 0]", "bodies.box.velocity=[3, -20, 0]", "world.tick_rate=20",
        "world.substeps=4", "bodies.box.angular_velocity=[0, 200, 0]"}) {
    const Recording run = simulate(falling_box, {ray_supported, variant});
    EXPECT_LT(run.metrics("box").peak_penetration, 0.005) << variant;
    EXPECT_NEAR(position(run, "box").y, 0.5, 1e-3) << variant;
  }
}

TEST(RaySupport, CornersCatchWhatTheCenterMisses) {
  const Overrides rails{static_box("left", {0.4, 1, 4}, {-0.5, 0.5, 0}),
                        static_box("right", {0.4, 1, 4}, {0.5, 0.5, 0})};
  EXPECT_GT(deepest(rails), 0.02);
  EXPECT_LT(deepest({rails[0], rails[1], ray_supported}), 1e-4);
}

TEST(RaySupport, CatchesABoxOnARisingLift) {
  EXPECT_LT(deepest({ray_supported, "bodies.floor={type: kinematic, velocity: [0, 6, 0]}"}), 1e-4);
}

TEST(RaySupport, StackThatFallsTogetherLandsTogether) {
  const Recording run = simulate(
      falling_box,
      {ray_supported, "bodies.above={box: [1, 1, 1], mass: 10, position: [0, 5.02, 0], ray_support: true}"});
  EXPECT_LT(run.metrics("above").peak_penetration, 1e-3);
  EXPECT_NEAR(position(run, "above").y, 1.5, 1e-3);
}

TEST(RaySupport, DoesNotSlowABoxThatTipsOver) {
  const Overrides on_its_edge{"duration=0.6", "bodies.box={position: [0, 0.697, 0], rotation: [0, 0, 35]}"};
  const Vec3 plain = attitude(simulate(falling_box, on_its_edge), "box");
  EXPECT_LT(plain.z, 20);
  EXPECT_THAT(attitude(simulate(falling_box, {on_its_edge[0], on_its_edge[1], ray_supported}), "box"),
              is_near(plain, 1));
}

TEST(RaySupport, BoxAtRestFallsOnceNoRayHits) {
  const Overrides on_shelf{"duration=3", fixed_at_rest, static_box("shelf", {2, 0.2, 2}, {0, 2.9, 0}),
                           "timeline=[{at: 1, remove: shelf}]"};
  const Recording unaware = simulate(falling_box, on_shelf);
  EXPECT_GT(position(unaware, "box").y, 3.4);
  EXPECT_THAT(unaware.failed_checks(), testing::Contains("floating"));

  Overrides with_rays = on_shelf;
  with_rays.emplace_back(ray_supported);
  const Recording run = simulate(falling_box, with_rays);
  EXPECT_NEAR(position(run, "box").y, 0.5, 1e-4);
  EXPECT_THAT(failure_messages(run), IsEmpty());
}

TEST(RaySupport, OneCornerIsEnoughForABoxAtRest) {
  const Recording run = simulate(
      falling_box, {ray_supported, fixed_at_rest, static_box("post", {0.2, 3, 0.2}, {0.5, 1.5, 0.5})});
  EXPECT_THAT(position(run, "box"), is_near({0, 3.5, 0}, 0.005));
  EXPECT_EQ(wander(run, "box", 0.5), 0);
}

TEST(KinematicAtRest, BoxIsImmovableFromLandingOn) {
  const Recording run = simulate(
      falling_box,
      {ray_supported, fixed_at_rest,
       "bodies.ball={sphere: 0.4, mass: 500, position: [-8, 0.4, 0], velocity: [6, 0, 0], friction: 0}"});
  EXPECT_EQ(wander(run, "box", 0.9), 0);
  EXPECT_NEAR(position(run, "ball").x, -0.9, 0.3);
}

TEST(KinematicAtRest, DamageMovesTheBoxUntilItRestsAgain) {
  const Recording run = simulate(
      falling_box, {ray_supported, fixed_at_rest, "timeline=[{at: 1, damage: box, direction: [1, 0, 0]}]"});
  EXPECT_NEAR(position(run, "box").x, 2.0 * 2 / (2 * 0.64 * default_gravity), 0.03);
  EXPECT_EQ(wander(run, "box", 1.4), 0);
}

TEST(GridSnap, SquaresThePoseAndKeepsTheHeight) {
  const Pose snapped = snapped_to_grid({{0.74, 0.33, -1.3}, from_euler({5, 100, -8})}, 0.5);
  EXPECT_THAT(snapped.position, is_near({0.5, 0.33, -1.5}));
  EXPECT_LT(angle_between(snapped.rotation, from_euler({0, 90, 0})), 1e-9);
  EXPECT_LT(angle_between(snapped_to_grid({{}, from_euler({0, 10, 85})}, 1).rotation, from_euler({0, 0, 90})),
            1e-9);
}

TEST(GridSnap, AlignsABoxWhenItLandsAndNotBefore) {
  const Recording run =
      simulate(falling_box,
               {ray_supported, "bodies.box={grid_snap: 1, position: [1.3, 4, -0.6], rotation: [0, 20, 0]}"});
  EXPECT_NEAR(position(run, "box", 0.8).x, 1.3, rounding(1e-9));
  EXPECT_THAT(position(run, "box"), is_near({1, 0.5, -1}, 1e-3));
  EXPECT_THAT(attitude(run, "box"), is_near({}, 0.05));
}

TEST(GridSnap, DoesNotCureADeepOverlap) {
  EXPECT_NEAR(deepest({"bodies.box.grid_snap=1"}), free_fall(51) - 3.5, rounding(1e-9));
}

}  // namespace
}  // namespace carrysim::test
