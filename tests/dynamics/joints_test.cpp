#include "support/motion.hpp"

namespace carrysim::test {
namespace {

/// A rod that sticks out along X from a pivot at the origin, where gravity turns it clockwise about Z.
constexpr const char* pinned_rod = R"(
duration: 3
bodies:
  post: {type: static, box: [0.1, 0.1, 0.1]}
  rod: {box: [1, 0.1, 0.1], position: [0.5, 0, 0], angular_damping: 12}
joints:
  pivot: {body: rod, other: post, anchor: [0, 0, 0]}
)";

constexpr const char* one_ragdoll = R"(
duration: 4
bodies:
  floor: {type: static, box: [20, 1, 20], position: [0, -0.5, 0]}
piles:
  doll: {count: 1, pieces: ragdoll, size: [1.7, 1.7], mass: 60, position: [0, 0.3, 0], radius: 0}
)";

/// How far apart the two sides of the loosest intact joint are, at the end.
double worst_joint_gap(const Recording& run) {
  double worst = 0;
  for (const Joint& joint : run.scenario->joints) {
    const auto anchor_on = [&](const Ref& end) {
      return run.states.back()[end.id()].pose *
             (inverse(run.scenario->bodies[end.id()].start()) * joint.anchor);
    };
    if (!run.states.back()[joint.body.id()].joined.empty())
      worst = std::max(worst, length(anchor_on(joint.body) - anchor_on(joint.other)));
  }
  return worst;
}

TEST(JointFriction, HoldsARodUpToItsTorque) {
  const std::string rod = R"(
duration: 1
bodies:
  post: {type: static, box: [0.1, 0.1, 0.1]}
  rod: {box: [1, 0.05, 0.05], mass: 2, position: [0.5, 0, 0]}
joints:
  pin: {type: hinge, body: rod, other: post, anchor: [0, 0, 0], axis: [0, 0, 1]}
)";
  // Its weight pulls with 9.8 N·m.
  EXPECT_LT(wander(simulate(rod, {"joints.pin.friction=9.9"}), "rod"), on_jolt() ? 1e-3 : 1e-4);
  EXPECT_GT(wander(simulate(rod, {"joints.pin.friction=9"}), "rod"), 0.1);
}

TEST(ConeJoint, SwingsAsFarAsStatedHoweverNarrow) {
  for (const double swing : {0.0, 1.0, 2.5, 20.0}) {
    const Recording run = simulate(R"(
duration: 1
bodies:
  post: {type: static, box: [0.1, 0.1, 0.1]}
  rod: {box: [1, 0.05, 0.05], position: [0.5, 0, 0]}
joints:
  pin: {type: cone, body: rod, other: post, anchor: [0, 0, 0], axis: [1, 0, 0]}
)",
                                   {set("joints.pin.swing", swing)});
    EXPECT_THAT(attitude(run, "rod"), is_near({0, 0, -swing}, on_jolt() ? 0.1 : 0.02));
  }
}

TEST(BallJoint, LetsARodHangFromItsAnchor) {
  const Recording run = simulate(pinned_rod);
  EXPECT_THAT(position(run, "rod"), is_near({0, -0.5, 0}, 0.02));
  EXPECT_LT(worst_joint_gap(run), 1e-3);
  EXPECT_THAT(failure_messages(run), IsEmpty());
}

TEST(BallJoint, SwingsWithThePeriodOfAPendulum) {
  const Recording run = simulate(
      pinned_rod, {"world.substeps=4",
                   "bodies.rod={box: null, sphere: 0.1, position: [0.05, -1, 0], angular_damping: 0}"});
  const double half_period = std::numbers::pi * std::sqrt(1.005 / default_gravity);
  EXPECT_NEAR(position(run, "rod", half_period / 2).x, 0, 0.002);
  EXPECT_NEAR(position(run, "rod", half_period).x, -0.05, 0.002);
}

TEST(Hinge, TurnsAboutItsAxisAlone) {
  const Recording run = simulate(pinned_rod, {"joints.pivot={type: hinge, axis: [0, 1, 0]}",
                                              "timeline=[{at: 0, impulse: rod, linear: [0, 0, -1]}]"});
  EXPECT_GT(attitude(run, "rod").y, 15);
  EXPECT_THAT(horizontal(attitude(run, "rod")), is_near({}, 0.1));
}

TEST(Hinge, RangeIsTheLimbsTurnAboutTheAxisByTheRightHand) {
  const auto angle = [](const std::string& axis, double gravity) {
    return attitude(simulate(pinned_rod, {"joints.pivot={type: hinge, range: [-20, 50], axis: " + axis + "}",
                                          set("world.gravity", up * gravity)}),
                    "rod")
        .z;
  };
  EXPECT_NEAR(angle("[0, 0, 1]", -9.8), -20, 0.5);
  EXPECT_NEAR(angle("[0, 0, 1]", 9.8), 50, 0.5);
  EXPECT_NEAR(angle("[0, 0, -3]", -9.8), -50, 0.5);
}

TEST(Hinge, RangeCountsFromTheStartWhateverTheBodiesRotations) {
  const Recording run =
      simulate(pinned_rod, {"joints.pivot={type: hinge, range: [-30, 0], axis: [0, 0, 1]}",
                            "bodies.post.rotation=[10, 70, 30]", "bodies.rod.rotation=[45, 0, 0]"});
  EXPECT_THAT(position(run, "rod"), is_near({0.25 * std::sqrt(3), -0.25, 0}, 0.005));
}

TEST(Cone, LimitsTheSwingInEveryDirection) {
  for (const Vec3 pull : {Vec3{0, -1, 0}, Vec3{0, 0, 1}, Vec3{0, 0.6, -0.8}}) {
    const Recording run = simulate(pinned_rod, {"joints.pivot={type: cone, axis: [1, 0, 0], swing: 30}",
                                                set("world.gravity", pull * 9.8)});
    EXPECT_THAT(position(run, "rod"), is_near(Vec3{0.25 * std::sqrt(3), 0, 0} + pull * 0.25, 0.01));
  }
}

TEST(Cone, LimitsTheTwist) {
  const Recording run = simulate(
      pinned_rod, {"joints.pivot={type: cone, axis: [1, 0, 0], twist: 20}", "world.gravity=[0, 0, 0]",
                   "bodies.rod={angular_damping: 0, angular_velocity: [60, 0, 0]}"});
  EXPECT_NEAR(degrees(greatest(run, "rod",
                               [](const State& state) { return rotation_vector(state.pose.rotation).x; })),
              20, 1.1);
}

TEST(Joint, BodiesCollideOnlyIfItSaysSo) {
  const std::string ledge = "bodies.post={box: [2, 0.2, 2], position: [0, -0.35, 0]}";
  EXPECT_LT(attitude(simulate(pinned_rod, {ledge}), "rod").z, -85);
  EXPECT_NEAR(attitude(simulate(pinned_rod, {ledge, "joints.pivot.collide=true"}), "rod").z, -11.6, 0.3)
      << "sin a + 0.05 cos a = 0.25";
}

TEST(Joint, LimbGoesAlongWithADeck) {
  const Recording run = simulate(
      pinned_rod,
      {"bodies.rod={position: [0, -0.5, 0]}",
       "bodies.post={type: kinematic, path: [{at: 1}, {at: 2, position: [0, 3, 0], ease: smooth}]}"});
  EXPECT_THAT(position(run, "rod"), is_near({0, 2.5, 0}, 0.01));
}

TEST(Joint, LightChainHoldsAHeavyWeightThroughItsSwing) {
  SKIP_ON_JOLT("ten rounds let such a chain stretch");
  for (const double tick_rate : {30, 60}) {
    const Recording run = simulate(R"(
duration: 3
bodies:
  hook: {type: static, sphere: 0.03}
  a: {box: [0.36, 0.08, 0.08], mass: 0.3, position: [0.2, 0, 0]}
  b: {box: [0.36, 0.08, 0.08], mass: 0.3, position: [0.6, 0, 0]}
  c: {box: [0.36, 0.08, 0.08], mass: 0.3, position: [1, 0, 0]}
  weight: {box: [0.36, 0.2, 0.2], mass: 10, position: [1.4, 0, 0]}
joints:
  top: {body: a, other: hook, anchor: [0, 0, 0]}
  ab: {body: b, other: a, anchor: [0.4, 0, 0]}
  bc: {body: c, other: b, anchor: [0.8, 0, 0]}
  end: {body: weight, other: c, anchor: [1.2, 0, 0]}
)",
                                   {set("world.tick_rate", tick_rate)});
    EXPECT_THAT(failure_messages(run), testing::IsEmpty()) << tick_rate;
    EXPECT_LT(worst_joint_gap(run), 0.005) << tick_rate;
    EXPECT_GT(wander(run, "weight"), 2.5) << "it swings up the other side";
  }
}

TEST(Ragdoll, LandsInOnePieceWithItsWholeMass) {
  const Recording run = simulate(one_ragdoll);
  double mass = 0;
  for (const Body& body : run.scenario->bodies) mass += body.type == BodyType::dynamic ? body.mass : 0;
  EXPECT_NEAR(mass, 60, 1e-9);
  EXPECT_EQ(run.scenario->joints.size(), 9U);
  EXPECT_LT(worst_joint_gap(run), 0.005);
  EXPECT_NEAR(position(run, "doll_00_torso").y, 1.7 * 0.06, with_slop(0.01));
}

TEST(Ragdoll, FreezesLimbByLimbUntilAllAreFrozen) {
  const Recording run = simulate(one_ragdoll, {"piles.doll.freeze=true"});
  EXPECT_EQ(std::ranges::count_if(run.states.back(), &State::frozen), 10);
  EXPECT_LT(worst_joint_gap(run), 0.01);
}

TEST(Ragdoll, HeapSettlesUnaidedWithNoFailure) {
  for (const char* seed : {"world.seed=1", "world.seed=2", "world.seed=3"}) {
    const Recording run =
        simulate(one_ragdoll, {seed, "duration=3", "piles.doll={count: 3, radius: 0.3, freeze: true}"});
    EXPECT_EQ(std::ranges::count_if(run.states.back(), &State::frozen), 30) << seed;
    EXPECT_THAT(failure_messages(run), testing::IsEmpty()) << seed;
  }
}

TEST(Ragdoll, DetachedLimbComesAwayWithWhatHangsFromIt) {
  const Recording run = simulate(one_ragdoll, {"timeline=[{at: 2, detach: doll_00_left_arm}, {at: 2, "
                                               "impulse: doll_00_left_arm, linear: [-10, 20, 0]}]"});
  EXPECT_THAT(event_lines(run), ElementsAre("120 detached doll_00_left_arm"));
  EXPECT_GT(wander(run, "doll_00_left_forearm", 2), 1);
  EXPECT_LT(wander(run, "doll_00_torso", 2), 0.1);
  EXPECT_LT(worst_joint_gap(run), 0.005);
}

}  // namespace
}  // namespace carrysim::test
