#include "scene/world.hpp"
#include "support/arbitrary.hpp"

namespace carrysim::test {
namespace {

constexpr const char* rod_in_hand = R"(
duration: 1
bodies:
  rod: {box: [1, 0.2, 0.2], mass: 2, position: [0, 1, 0], carryable: true}
  wall: {type: static, box: [1, 4, 4], position: [1.5, 1, 0]}
players:
  ann: {position: [0, 0, 5]}
  bob: {position: [0, 0, -5]}
)";

/// A world that is stepped with no carry model, damping or check.
struct Bench {
  explicit Bench(const Overrides& overrides = {}) : run(simulate(rod_in_hand, overrides)) {
    for (const EntityId player : {ann, bob}) world.set_carrier(rod, player, true);
  }

  void play(double seconds) {
    const WorldSettings& settings = world.settings();
    for (Tick tick = 0; tick < settings.ticks(seconds); ++tick) {
      world.begin_tick();
      for (int i = 0; i < settings.substeps; ++i) world.step_physics(settings.dt() / settings.substeps);
      world.end_physics();
    }
  }

  Vec3 place() const { return world[rod].pose.position; }

  Recording run;
  EntityId rod = run.id("rod");
  World world{*run.scene};
  EntityId ann = run.id("ann");
  EntityId bob = run.id("bob");
};

Overrides any_mass_and_rate() {
  return {set("bodies.rod.mass", any_of({0.01, 1.0, 30.0, 2000.0})),
          set("world.tick_rate", any_of({20.0, 60.0, 240.0})), set("world.substeps", any_of({1.0, 3.0}))};
}

TEST(HandJoint, BearsTheWeightOfARodByItsEnd) {
  expect_always([] {
    Bench bench(any_mass_and_rate());
    const double grip = any_number(-0.5, 0.5);
    bench.world.set_hand_joint(
        bench.ann, HandJoint{.grip = {grip, 0, 0}, .target = {{grip, 1, 0}}, .angular = Spring{}});
    bench.play(0.5);
    const double weight = bench.world.mass(bench.rod).mass * default_gravity;
    RC_ASSERT(length(bench.world.hand_load(bench.ann).force / weight - up) < 0.005);
    RC_ASSERT(length(bench.world.hand_load(bench.ann).torque / weight - Vec3{0, 0, -grip}) < 0.005);
    RC_ASSERT(length(bench.place() - up) < 0.001);
  });
}

TEST(HandJoint, SagsByItsWeightOverItsStiffness) {
  expect_always([] {
    Bench bench(any_mass_and_rate());
    const double mass = bench.world.mass(bench.rod).mass;
    const double pace = any_number(8, 100);  // rad/s.
    bench.world.set_hand_joint(bench.ann,
                               HandJoint{.target = {up}, .linear = {mass * pace * pace, 2 * mass * pace}});
    bench.play(2);
    RC_ASSERT(std::abs(1 - bench.place().y - default_gravity / (pace * pace)) < 1e-4);
  });
}

TEST(HandJoint, FollowsItsTargetThroughSubstepsUntilItIsRemoved) {
  Bench bench({"world.substeps=4"});
  bench.world.set_hand_joint(
      bench.ann,
      HandJoint{.target = {up}, .velocity = {-2, 0, 0}, .angular_velocity = up, .angular = Spring{}});
  bench.play(1);
  EXPECT_THAT(bench.place(), is_near({-2, 1, 0}, 1e-3));
  EXPECT_THAT(rotation_vector(bench.world[bench.rod].pose.rotation), is_near(up, 1e-3));
  bench.world.set_carrier(bench.rod, bench.ann, false);
  bench.world.set_hand_joint(bench.ann, std::nullopt);
  bench.play(0.5);
  EXPECT_THAT(bench.world[bench.rod].velocity, is_near({-2, -4.9, 0}, 0.01));
}

TEST(HandJoint, ExertsNoMoreThanItsCapInAnyDirection) {
  expect_always([] {
    Bench bench({"world.gravity=[0, 0, 0]"});
    const Vec3 way = normalized(any_vector({-1, -1, -1}, {-0.1, 1, 1}));
    bench.world.set_hand_joint(bench.ann, HandJoint{.target = {up + way * 5}, .max_force = 6});
    bench.play(0.5);
    RC_ASSERT(length(bench.world[bench.rod].velocity - way * 1.5) < 0.01);
  });
}

TEST(HandJoint, TwoShareALoadThatNeitherCanLift) {
  Bench bench;
  for (const auto& [player, grip] : {std::pair{bench.ann, 0.4}, {bench.bob, -0.4}})
    bench.world.set_hand_joint(player,
                               HandJoint{.grip = {grip, 0, 0}, .target = {{grip, 1, 0}}, .max_force = 12});
  bench.play(1);
  EXPECT_THAT(bench.world.hand_load(bench.bob).force, is_near(up * default_gravity, 0.1));
  EXPECT_THAT(bench.place(), is_near(up, 1e-3));
}

TEST(HandJoint, StrainsEverHarderAgainstAWallThatHolds) {
  Bench bench;
  bench.world.set_hand_joint(bench.ann,
                             HandJoint{.target = {up}, .velocity = {1, 0, 0}, .angular = Spring{}});
  bench.play(0.55);
  const double early = bench.world.hand_load(bench.ann).force.x;
  EXPECT_GT(early, 1000);
  bench.play(0.2);
  EXPECT_GT(bench.world.hand_load(bench.ann).force.x, 3 * early);
  EXPECT_NEAR(bench.place().x, 0.5, with_slop(0.002));
  bench.world.set_hand_joint(bench.ann, std::nullopt);
  bench.play(0.05);
  EXPECT_LT(length(bench.world[bench.rod].velocity), 1);
}

TEST(SetMass, ChangesWhatImpulsesAndHandsMeet) {
  Bench bench;
  bench.world.set_mass(bench.rod, 10);
  bench.world.set_gravity_scale(bench.rod, 0.5);
  EXPECT_NEAR(bench.world.effective_mass(bench.rod, up, up), 10, 1e-9);
  bench.world.apply_force(bench.rod, {}, up * (10 * 1.04 / 12 * 60));
  bench.world.apply_impulse(bench.rod, {0, 0, 10});
  bench.play(default_dt);
  EXPECT_THAT(bench.world[bench.rod].velocity, is_near({0, -4.9 * default_dt, 1}));
  EXPECT_THAT(bench.world[bench.rod].angular_velocity, is_near(up, 1e-4));
  bench.world.set_hand_joint(bench.ann, HandJoint{.target = {up}});
  bench.play(0.5);
  EXPECT_THAT(bench.world.hand_load(bench.ann).force, is_near(up * 49, 0.1));
}

TEST(Touches, AddUpToTheWeightAndThePushOfAHand) {
  Bench bench({"world.substeps=2", "bodies.rod.position=[0.5, 1, 0]", "bodies.rod.friction=0",
               static_box("shelf", {4, 1, 4}, {0, 0.4, 0})});
  bench.world.watch_touches(bench.rod, true);
  bench.world.watch_touches(bench.rod, true);
  bench.world.watch_touches(bench.rod, false);
  bench.world.set_hand_joint(bench.ann, HandJoint{.target = {{1.5, 1, 0}}, .linear = {30}});
  bench.play(0.4);
  Vec3 total;
  for (const Touch& touch : bench.world.touches()) {
    total += touch.normal * touch.impulse;
    EXPECT_EQ(touch.other, bench.run.id(touch.normal.y > 0.5 ? "shelf" : "wall"));
    EXPECT_NEAR(touch.normal.y > 0.5 ? touch.point.y : touch.point.x, touch.normal.y > 0.5 ? 0.9 : 1, 0.005);
  }
  EXPECT_THAT(total / default_dt, is_near({-30, 19.6, 0}, 0.1));
  bench.world.watch_touches(bench.rod, false);
  bench.play(default_dt);
  EXPECT_THAT(bench.world.touches(), IsEmpty());
}

TEST(GravityScale, ScalesAFallAndFailsNoCheck) {
  for (const double scale : {0.0, -1.0, 3.0}) {
    const Recording run = simulate("{duration: 1, bodies: {ball: {sphere: 0.2, position: [0, 50, 0]}}}",
                                   {with_floor, set("bodies.ball.gravity_scale", scale)});
    EXPECT_NEAR(position(run, "ball").y, 50 - scale * free_fall(60), 1e-3);
    EXPECT_THAT(failure_messages(run), IsEmpty());
  }
}

}  // namespace
}  // namespace carrysim::test
