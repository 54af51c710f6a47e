#include <fmt/core.h>

#include "support/motion.hpp"
#include "trials/prop_draws.hpp"

namespace carrysim::test {
namespace {

constexpr const char* crate_at_hand = R"(
duration: 3
bodies:
  crate: {box: [0.4, 0.4, 0.4], mass: 10, position: [0, 1.5, -1.5], carryable: true}
players:
  ann: {bodiless: true, script: [{grab: crate}]}
)";

Recording tied(const std::string& keys, Overrides more = {}) {
  more.push_back("players.ann.carry={model: joint, " + keys + "}");
  return simulate(crate_at_hand, more);
}

TEST(JointModel, ASpringSagsByTheWeightOverItsStiffnessAtAnyMassAndRate) {
  for (const double mass : {0.02, 1.0, 40.0}) {
    for (const double rate : {30.0, 60.0, 240.0}) {
      const Recording run =
          tied("joint_stiffness: 3000", {set("bodies.crate.mass", mass), set("world.tick_rate", rate)});
      EXPECT_NEAR(position(run, "crate").y, 1.5 - mass * default_gravity / 3000, 1e-4)
          << mass << " kg, " << rate;
      EXPECT_THAT(failure_messages(run), IsEmpty());
    }
  }
}

TEST(JointModel, AFixedJointReelsTheBodyInAndThenTurnsWithThePlayer) {
  const Recording run =
      tied("joint: fixed", {"bodies.crate.position=[0.5, 0.5, -1]",
                            "players.ann.script=[{grab: crate}, {at: 1, look: {yaw: 90}, over: 1}]"});
  EXPECT_THAT(position(run, "crate", 0.25), is_near({0.25, 1, -1.25}, 1e-3));
  EXPECT_THAT(position(run, "crate"), is_near({-1.5, 1.5, 0}, 1e-3));
  EXPECT_THAT(attitude(run, "crate"), is_near({0, 90, 0}, 0.1));
  EXPECT_THAT(failure_messages(run), IsEmpty());
}

TEST(JointModel, SnapsAtItsBreakForceOrTorque) {
  EXPECT_TRUE(tied("joint: fixed, break_force: 99").last("crate").held());
  EXPECT_THAT(event_lines(tied("joint: fixed, break_force: 97"), EventType::released),
              ElementsAre("1 released crate ann overload"));
  // Held 0.2 m from its center, which lies at the hold point.
  const std::string aside = "bodies.crate.position=[-0.2, 1.5, -1.5]";
  EXPECT_TRUE(tied("joint: fixed, grip: [0.2, 0, 0], break_torque: 20", {aside}).last("crate").held());
  EXPECT_FALSE(tied("joint: fixed, grip: [0.2, 0, 0], break_torque: 19", {aside}).last("crate").held());
}

TEST(JointModel, ASpringThatIsSnaggedBreaksWhereItsStretchSays) {
  const Recording run = tied("joint_stiffness: 1000, joint_damping: 100, break_force: 600",
                             {"world.gravity=[0, 0, 0]", static_box("post", {1, 2, 1}, {0.7, 1.5, -1.5}),
                              "players.ann.script=[{grab: crate}, {walk: [0.5, 0], for: 2}]"});
  ASSERT_EQ(run.events_of(EventType::released).size(), 1U);
  // 1000 × 0.5 t + 100 × 0.5 = 600.
  EXPECT_NEAR(static_cast<double>(run.events_of(EventType::released)[0].tick), 66, 3);
}

TEST(KinematicModel, SlidesAlongAWallAndPushesNothing) {
  const Recording run = simulate(
      crate_at_hand, {"players.ann.carry.model=kinematic", "world.gravity=[0, 0, 0]",
                      "bodies.wall={box: [9, 4, 0.01], mass: 0.1, position: [0, 1.5, -2.005]}",
                      "players.ann.script=[{grab: crate}, {hold_distance: 3}, {walk: [1, 0], for: 1}]"});
  EXPECT_THAT(position(run, "crate"), is_near({1, 1.5, -1.799}, 1.1e-3));
  EXPECT_TRUE(run.last("ann").blocked);
  EXPECT_LT(wander(run, "wall"), 1e-4);
}

TEST(KinematicModel, KeepsAnyPropInAClosedRoom) {
  for (int i = 0; i < 40; ++i) {
    PropDraws draws(1, fmt::format("kinematic {}", i));
    const DrawnProp prop = draws.prop();
    std::string script = "{grab: prop}, {hold_distance: 6}";
    for (int flick = 0; flick < 4; ++flick)
      script += fmt::format(", {{look: {{yaw: {}, pitch: {}}}, over: 0.2}}", draws.number(-180, 180),
                            draws.number(-80, 80));
    const std::string yaml = fmt::format(
        "duration: 1\nworld: {{tick_rate: {}}}\nlimits: {{jitter: off}}\nbodies:\n{}  prop: {}\nplayers: "
        "{{ann: {{bodiless: true, position: [0, -1, 0], "
        "carry: {{model: kinematic, orientation: follow_view, max_hold_distance: 99}}, script: [{}]}}}}",
        draws.tick_rate(), draws.room(), prop.at({}, draws.angles(), ", carryable: true"), script);
    const Recording run = simulate(yaml);
    const Vec3 end = abs(position(run, "prop"));
    EXPECT_LT(std::max({end.x, end.y, end.z}), 3) << yaml;
    EXPECT_LT(run.metrics("prop").peak_penetration, 0.002) << yaml;
    EXPECT_THAT(failure_messages(run), IsEmpty()) << yaml;
  }
}

TEST(SharedVelocity, TwoHandsHoldABeamBetweenThemAndTiltIt) {
  for (const std::string model : {"velocity_spring", "spring_raycast"}) {
    const Recording run = simulate(R"(
duration: 3
bodies:
  beam: {box: [2, 0.1, 0.1], position: [0, 1, -1.5], carryable: true}
players:
  ann: {bodiless: true, position: [-0.8, 0, 0], carry: {grip: [-1, 0, 0]}, script: [{grab: beam}]}
  bob: {bodiless: true, position: [0.8, 1.2, 0], carry: {grip: [1, 0, 0]}, script: [{grab: beam}]}
)",
                                   {"players.*.carry.model=" + model});
    EXPECT_EQ(run.last("beam").carriers.size(), 2U);
    EXPECT_THAT(position(run, "beam"), is_near({0, 2.1, -1.5}, 1e-3)) << model;
    EXPECT_THAT(attitude(run, "beam"), is_near({0, 0, degrees(std::atan2(1.2, 1.6))}, 0.1)) << model;
    EXPECT_THAT(failure_messages(run), IsEmpty());
  }
}

}  // namespace
}  // namespace carrysim::test
