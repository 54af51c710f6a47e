#include "support/matchers.hpp"
#include "support/puppet.hpp"

namespace carrysim::test {
namespace {

// Both ends start turned, so that a mix-up of frames would show.
constexpr const char* hinged_gate = R"(
duration: 2
bodies:
  post: {type: static, box: [0.1, 0.1, 0.1], position: [0, 3, 0], rotation: [20, 50, 10]}
  gate: {box: [1, 1, 0.1], position: [0.6, 1, 0], rotation: [0, 0, 30]}
joints:
  pin: {type: hinge, body: gate, other: post, anchor: [0, 1, 0], range: [-10, 90]}
)";

/// Turns the gate about its anchor and shifts it, steadily over the first second.
Recording strain_gate(Vec3 turn, Vec3 shift = {}, const Overrides& overrides = {}) {
  std::optional<Pose> start;
  const auto pull = [&](Puppets& p) {
    if (!start) start = p["gate"].pose;
    const double share = std::min(p.time(), 1.0);
    p["gate"].joined = {p.id("post")};
    p["gate"].pose =
        Pose{up + shift * share, from_rotation_vector(turn * radians(share))} * Pose{-up} * *start;
  };
  return puppeteer(hinged_gate, pull, overrides);
}

TEST(JointCheck, FiresWhenAJointStaysApart) {
  const Recording run = strain_gate({}, {0.06, 0, 0});
  ASSERT_THAT(run.failed_checks(), ElementsAre("joint"));
  EXPECT_EQ(run.findings.failures[0].message, "joint pin of gate to post is 60 mm apart (limit 50 mm)");
  EXPECT_EQ(run.findings.failures[0].where.line, 7);
  EXPECT_THAT(strain_gate({}, {0.04, 0, 0}).failed_checks(), IsEmpty());
}

TEST(JointCheck, ASliderKeepsToItsRailAndAFixedJointToItsPlace) {
  const Overrides slider{"joints.pin.type=slider", "joints.pin.range=[-0.1, 0.5]"};
  EXPECT_THAT(strain_gate({}, up * 0.54, slider).failed_checks(), IsEmpty());
  for (const Vec3 shift : {up * 0.56, up * -0.16, Vec3{0.06, 0.3, 0}})
    EXPECT_THAT(strain_gate({}, shift, slider).failed_checks(), ElementsAre("joint"));
  for (const Overrides& rigid : {slider, Overrides{"joints.pin.type=fixed", "joints.pin.range=null"}}) {
    EXPECT_THAT(strain_gate(up * 14, {}, rigid).failed_checks(), IsEmpty());
    EXPECT_THAT(strain_gate(up * 16, {}, rigid).failed_checks(), ElementsAre("joint"));
  }
}

TEST(JointCheck, IsQuietWhenAJointGivesForAMoment) {
  const auto jolt = [](Puppets& p) {
    p["gate"].joined = {p.id("post")};
    p["gate"].pose.position.z = p.tick() >= 30 && p.tick() < 42 ? 0.2 : 0;
  };
  EXPECT_THAT(puppeteer(hinged_gate, jolt).failed_checks(), IsEmpty());
}

TEST(JointCheck, AHingeKeepsToItsRangeAndItsAxis) {
  EXPECT_THAT(strain_gate(up * 100).failed_checks(), IsEmpty());
  EXPECT_THAT(strain_gate(up * -20).failed_checks(), IsEmpty());
  EXPECT_THAT(strain_gate(up * 110).findings.failures.at(0).message,
              HasSubstr("is 20° past its range (limit 15°)"));
  EXPECT_THAT(strain_gate(up * -30).failed_checks(), ElementsAre("joint"));
  EXPECT_THAT(strain_gate({17, 0, 0}).findings.failures.at(0).message, HasSubstr("is 17° off its axis"));
}

TEST(JointCheck, FiresWhenAHingeGoesThroughItsStopAndRoundAgain) {
  EXPECT_THAT(strain_gate(up * 400, {}, {"joints.pin.range=[-170, 170]"}).failed_checks(),
              ElementsAre("joint"));
  EXPECT_THAT(strain_gate(up * 900, {}, {"joints.pin.range=null"}).failed_checks(), IsEmpty());
}

TEST(JointCheck, AConeKeepsToItsSwingAndTwistAndABallToNeither) {
  const Overrides cone{"joints.pin={type: cone, range: null, swing: 30, twist: 60}"};
  EXPECT_THAT(strain_gate({40, 0, 0}, {}, cone).failed_checks(), IsEmpty());
  EXPECT_THAT(strain_gate({0, 70, 0}, {}, cone).failed_checks(), IsEmpty());
  EXPECT_THAT(strain_gate({0, 0, 50}, {}, cone).failed_checks(), ElementsAre("joint"));
  EXPECT_THAT(strain_gate({0, -80, 0}, {}, cone).failed_checks(), ElementsAre("joint"));
  EXPECT_THAT(strain_gate({100, 100, 0}, {}, {"joints.pin={type: ball, range: null}"}).failed_checks(),
              IsEmpty());
}

TEST(JointCheck, IsQuietOnceTheJointIsDetached) {
  EXPECT_THAT(strain_gate({}, {1, 0, 0}, {"timeline=[{at: 0.1, detach: pin}]"}).failed_checks(), IsEmpty());
  EXPECT_THAT(strain_gate({}, {1, 0, 0}, {"timeline=[{at: 1, detach: pin}]"}).failed_checks(),
              ElementsAre("joint"));
}

TEST(JointCheck, TheDefaultGapScalesDownAndAWrittenOneDoesNot) {
  const std::string small = "bodies.gate.box=[0.04, 0.04, 0.02]";
  EXPECT_THAT(strain_gate({}, {0.02, 0, 0}, {small}).failed_checks(), ElementsAre("joint"));
  EXPECT_THAT(strain_gate({}, {0.02, 0, 0}, {small, "limits.joint=0.05"}).failed_checks(), IsEmpty());
}

TEST(JointCheck, CanBeLoosenedOrSwitchedOff) {
  EXPECT_THAT(strain_gate(up * 120, {}, {"limits.joint_angle=40"}).failed_checks(), IsEmpty());
  EXPECT_THAT(strain_gate(up * 120, {1, 0, 0}, {"bodies.gate.limits.joint=off"}).failed_checks(), IsEmpty());
}

}  // namespace
}  // namespace carrysim::test
